/* The help that a player has had with a puzzle. Undoing takes none of it back. */
#ifndef SUDOKU_CORE_HELP_TAKEN_H
#define SUDOKU_CORE_HELP_TAKEN_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    HELP_HINTS,
    HELP_SINGLES, /* cells filled in */
    HELP_REVEALS, /* likewise */
    HELP_CHECKS,
    HELP_PATH,     /* looks at the solve path */
    HELP_SOLUTION, /* times that it was filled in */
    HELP_KIND_COUNT,
} HelpKind;

/* As files spell them. */
extern const char *const help_names[HELP_KIND_COUNT];

typedef struct {
    uint32_t counts[HELP_KIND_COUNT];
} HelpTaken;

/* Whether there was any. */
bool help_is_taken(const HelpTaken *help);

#endif
