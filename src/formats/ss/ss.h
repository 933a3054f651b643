/* Simple Sudoku's files: a grid with bars, then one move a line. "I265" enters 5 in cell 26, and
 * "E450023" removes 2 and 3 from cell 45. freeform/ reads the grid, and calls these for the moves.
 */
#ifndef FORMATS_SS_SS_H
#define FORMATS_SS_SS_H

#include "common/format_id.h"

/* Whether the text is one move and nothing else. */
bool ss_is_move(const char *text);
/* Plays a move on a 9x9: an entry goes into `cells`, and removals into `removed`. Fails if there is
 * no such cell. */
bool ss_read_move(const char *text, Cell *cells, DigitSet *removed, Error *error);
/* Writes the givens, and the entries as moves. */
WritePuzzle ss_write;

#endif
