/* Grids whose empty cells are spaces, so that only their columns tell the cells apart. */
#ifndef FORMATS_FREEFORM_GRID_COLUMNS_H
#define FORMATS_FREEFORM_GRID_COLUMNS_H

#include "freeform/grid/cell_grid.h"
#include "freeform/grid/rows.h"

/* Cuts out such a grid from the first rows, and returns how many it has; 0 if there is none. If it
 * is damaged, the grid's size is 0 and the error says why. */
unsigned columns_cut_out(Rows rows, CellGrid *grid, Error *error);

#endif
