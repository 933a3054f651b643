/* Drives the real program in a terminal. Tests wait for what they expect and never for a length of
 * time; a frame may arrive in pieces, so even its parts are each waited for. The homes and
 * terminals made here last until the end of the test. */
#ifndef TESTS_TERMINAL_TERMINAL_H
#define TESTS_TERMINAL_TERMINAL_H

#include "board.h"
#include "testing.h"

#define PUZZLE "652..14....1..7..54........83.....2...71......1..6...8...5.4.3..8......9.6....5.1"
#define SOLUTION "652831497391247865478659312836975124947128653215463978129584736583716249764392581"
#define PROGRAM(...) WORDS(TEST_PROGRAM, __VA_ARGS__)
/* A command for sh, in which $PROGRAM is the program. */
#define SCRIPT(command) WORDS("/bin/sh", "-c", command)

#define terminal_test(test) cmocka_unit_test_teardown(test, terminal_clear_up)
/* Kills the programs and deletes the homes that the test made. */
int terminal_clear_up(void **state);

/* A new empty folder to be a home. */
const char *terminal_new_home(void);
/* Gives it a new home, and runs the bare editor, unless the options say otherwise. */
#define START(...) terminal_start((PtyOptions){__VA_ARGS__})
Pty *terminal_start(PtyOptions options);
/* The same, and waits for its 9x9 grid. */
#define OPEN(...) terminal_open((PtyOptions){__VA_ARGS__})
Pty *terminal_open(PtyOptions options);
/* Writes a file under the home. */
void terminal_write_file(const char *home, const char *name, const char *content);

typedef struct {
    char text[GRID_MAX_CELLS + 1];
} Line;

/* A 9x9 line: `base`, or an empty grid for "", with `start` written over its first cells. */
Line line_starting(const char *start, const char *base);

/* Fails, showing the screen, if the condition takes unreasonably long. */
#define AWAIT(pty, condition)                                            \
    for (const int64_t deadline = terminal_deadline(pty); !(condition);) \
    terminal_wait(pty, deadline, #condition, __FILE__, __LINE__)
/* The two halves of AWAIT. */
int64_t terminal_deadline(Pty *pty);
void terminal_wait(Pty *pty, int64_t deadline, const char *what, const char *file, int line);

#define AWAIT_TEXT(pty, part) AWAIT(pty, strstr(pty_text(pty), part) != NULL)
#define AWAIT_GRID(pty, start, base) AWAIT(pty, board_shows(pty, line_starting(start, base).text))
#define AWAIT_EXIT(pty, expected) AWAIT(pty, pty_has_ended(pty) && (pty)->status == (expected))

/* Whether the program last switched a private mode, such as 2004, on or off. */
bool terminal_has_mode(const Pty *pty, int mode);
/* Whether the program last asked for keys to be reported with their modifiers. */
bool terminal_reports_keys(const Pty *pty);
/* Whether termios, the screen, the cursor, the pen, and all input modes are as at first. */
bool terminal_is_restored(const Pty *pty);
/* Sends the keys, and checks that it ends well. */
void terminal_quit(Pty *pty, const char *keys);

#endif
