/* Tells the user what the reader passed over, once for a whole run and not for each puzzle. */
#ifndef CLI_BATCH_WARNINGS_H
#define CLI_BATCH_WARNINGS_H

#include "sudoku/core/puzzle.h"

/* A zeroed one has said nothing. */
typedef struct {
    GHashTable *said;
    bool has_mentioned_sukaku;
} Warnings;

/* Whether these names of Puzzle.unread, which may be NULL, are still to be reported. If so, it
 * fills in the warning. After a score of different ones, a last warning says that there are more.
 */
bool warnings_take_unread(Warnings *warnings, const char *names, Error *warning);
/* The same for all that leaves a puzzle partly understood. */
bool warnings_take_unknowns(Warnings *warnings, const Puzzle *puzzle, Error *warning);
/* The same for candidates that were not taken as clues. */
bool warnings_take_candidates(Warnings *warnings, Error *warning);
void warnings_free(Warnings *warnings);

#endif
