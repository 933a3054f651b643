/* The characters on the terminal's screen. This is the one module that uses curses, and only for
 * output, which goes to a stream: curses never touches the terminal itself. */
#ifndef SUDOKU_TERM_SCREEN_H
#define SUDOKU_TERM_SCREEN_H

#include "sudoku/view/theme.h"

#include <stdio.h>

typedef struct Screen Screen;

/* Starts curses, and says in `display` what it can show. Fails if TERM is of no use. */
Screen *screen_open(FILE *stream, FILE *input, Display *display, Error *error);
void screen_close(Screen *screen);

/* Goes to an empty alternate screen, and back. */
void screen_enter(void);
void screen_leave(void);
/* Append what makes the pen plain, and what leaves as screen_leave does, whatever the state. */
void screen_append_plain_pen(GString *out);
void screen_append_reset(GString *out);

/* Takes the display's size, and makes the next drawing a full one. A size that is too large is
 * lowered, and 0 is replaced by a guess. */
void screen_resize(Screen *screen, Display *display);
/* Writes what differs from the drawing before. */
void screen_draw(Screen *screen, const Canvas *canvas, const Theme *theme);

#endif
