/* The two forms of a history's steps, which docs/sudoku-format.md describes. Version 1 spells each
 * out as a string, with all that each changed cell holds afterwards:
 *
 *     "12 corner-mark r3c5 setup=1 r3c5=x27 r3c6=v4p2"
 *
 * Version 2 packs the history's own deltas into lines of base64. */
#ifndef FORMATS_NATIVE_STEPS_H
#define FORMATS_NATIVE_STEPS_H

#include "native/string_list.h"

#define SPELLED_STEPS_KEY "steps"
#define PACKED_STEPS_KEY "packed"

/* The cells and strikes at one revision. */
typedef struct {
    Cell *cells;
    Strikes strikes;
} Position;

/* Appends the items of the list of steps. `start` is the position at revision 0, and is used up.
 * Fails if a revision has what version 1 cannot hold, or if the items pass `most_bytes`. */
bool spelled_steps_write(const History *history, Cell *start, size_t most_bytes, GString *items);
/* The same, for any history. */
void packed_steps_write(const History *history, GString *items);

/* Add the steps to a history that has only its setups, and check that every revision is sound.
 * `start` is the position at revision 0, and is used up. */
bool spelled_steps_read(StringList list, History *history, Cell *start, Error *error);
bool packed_steps_read(StringList list, History *history, Position *start, Error *error);

#endif
