/* The autosaves of a home, read while the program may be writing them. Any that is there must be
 * whole, or the test fails. */
#ifndef TESTS_TERMINAL_AUTOSAVES_H
#define TESTS_TERMINAL_AUTOSAVES_H

#include "terminal.h"

#define AUTOSAVE_FOLDER ".local/state/sudoku-tui"

typedef struct {
    size_t count;
    /* Of the newest. */
    Line values;
    Session session;
    char name[256];
} AutosaveSummary;

/* How many there are, and what the newest holds. */
AutosaveSummary autosaves_read(const char *home);
/* Whether one of them has these givens and entries; see line_starting. */
bool autosaves_have(const char *home, const char *start, const char *base);

#endif
