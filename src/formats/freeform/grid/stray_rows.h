/* Rows that are no part of a grid: a whole puzzle spelled out on one line, a line that mail has
 * wrapped, a line of the wrong length, or mere numbers. */
#ifndef FORMATS_FREEFORM_GRID_STRAY_ROWS_H
#define FORMATS_FREEFORM_GRID_STRAY_ROWS_H

#include "freeform/grid/rows.h"

/* Whether the row is a whole puzzle that needs no look at its neighbours. */
bool stray_row_is_puzzle(const Row *row);
/* Adds the puzzle, whole or damaged, that the first rows spell out. Returns how many they are. */
unsigned stray_rows_read(Results *results, Rows rows);
/* Reports a row that nothing could read, if it looks like a damaged puzzle. `last_size` is that of
 * the grid before, or 0. */
void stray_row_report(Results *results, const Row *row, unsigned last_size);

#endif
