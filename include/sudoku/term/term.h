/* The terminal front: runs an editor on the user's terminal until it quits. */
#ifndef SUDOKU_TERM_TERM_H
#define SUDOKU_TERM_TERM_H

#include "sudoku/base/error.h"
#include "sudoku/editor/command.h"

/* Makes the pipe through which signals and threads wake the loop, and returns its writing end for
 * the editor's Environment; -1 on failure. */
int term_prepare(Error *error);

/* However it ends, the terminal is left as it was found. Fails, saying what to do, if there is no
 * usable terminal. `*ending_signal` is the signal that ended it, or 0. */
bool term_run(Editor *editor, int *ending_signal, Error *error);
/* Writes to standard output, but does not wait long for a terminal that has stopped reading. */
void term_say(const char *text);
/* Ends the process by that signal, so that the parent sees why. */
void term_raise(int signal_number);

#endif
