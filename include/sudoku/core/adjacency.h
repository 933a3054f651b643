/* Which cells lie next to each other. */
#ifndef SUDOKU_CORE_ADJACENCY_H
#define SUDOKU_CORE_ADJACENCY_H

#include "sudoku/core/grid.h"

/* Lists the cells that share a side with this one, in reading order. Returns how many. */
static inline unsigned side_neighbours(unsigned size, unsigned cell, CellIndex neighbours[4]) {
    const unsigned column = cell % size;
    unsigned count = 0;
    if (cell >= size) {
        neighbours[count++] = (CellIndex)(cell - size);
    }
    if (column > 0) {
        neighbours[count++] = (CellIndex)(cell - 1);
    }
    if (column + 1 < size) {
        neighbours[count++] = (CellIndex)(cell + 1);
    }
    if (cell + size < size * size) {
        neighbours[count++] = (CellIndex)(cell + size);
    }
    return count;
}

/* Whether the cell shares a side with one of the others. */
bool cell_borders(unsigned size, CellIndex cell, const CellIndex *others, unsigned count);
/* Whether they are one piece, joined by their sides. There are at most GRID_MAX_CELLS. */
bool cells_are_connected(unsigned size, const CellIndex *cells, unsigned count);

#endif
