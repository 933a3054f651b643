/* The terminal's screen and modes. This is the one module that uses curses, and only for output. */
#ifndef SUDOKU_TERM_SCREEN_H
#define SUDOKU_TERM_SCREEN_H

#include "sudoku/view/theme.h"

typedef struct Terminal Terminal;

/* Takes over the terminal. If standard input is not one, keys come from /dev/tty. */
Terminal *terminal_open(Display *display, Error *error);
void terminal_close(Terminal *terminal);
/* The descriptor that keys are read from. */
int terminal_input(const Terminal *terminal);

/* Whether a shell has given the terminal to another job, or taken it for itself. */
bool terminal_is_taken(void);
/* Stays stopped while that is so. */
void terminal_await_turn(void);
/* Gives the terminal back as it was found, and takes it again. */
void terminal_leave(Terminal *terminal);
void terminal_enter(Terminal *terminal);
/* Reads the size again, and makes the next drawing a full one. */
void terminal_refresh(Terminal *terminal, Display *display);

/* Sends what differs from the drawing before. */
void terminal_draw(Terminal *terminal, const Canvas *canvas, const Theme *theme);
/* Asks for mouse reports, or stops them. */
void terminal_set_mouse(Terminal *terminal, bool is_on);
/* By OSC 52, which a terminal may ignore without a word. */
void terminal_copy(const char *text);
/* The answer, if any, arrives as an EVENT_BACKGROUND. The terminal is then asked what it is, which
 * nearly all of them answer, so that the end of the answers can be known. */
void terminal_ask_background(void);

#endif
