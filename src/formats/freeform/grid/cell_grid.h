/* The cells of one grid, cut out of its rows, and the puzzle that they make. */
#ifndef FORMATS_FREEFORM_GRID_CELL_GRID_H
#define FORMATS_FREEFORM_GRID_CELL_GRID_H

#include "freeform/grid/row.h"

typedef struct {
    unsigned size;
    const Row *rows[GRID_MAX_SIZE];
    Token cells[GRID_MAX_CELLS];
} CellGrid;

/* Makes the puzzle, or fails with the place of a cell that is none. `*format` becomes FORMAT_GRID,
 * or one of those with candidates. */
bool cell_grid_read(Results *results, const CellGrid *grid, Puzzle *puzzle, FormatId *format,
                    Error *error);
/* Whether it reads as plain values, none of which repeats in a column or a box. */
bool cell_grid_is_consistent(const CellGrid *grid);

#endif
