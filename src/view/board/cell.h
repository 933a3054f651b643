/* The inside of one cell of the character board. */
#ifndef SUDOKU_VIEW_BOARD_CELL_H
#define SUDOKU_VIEW_BOARD_CELL_H

#include "grid.h"

/* Draws its tint, its value or marks, and its signs. */
void cell_draw(const Scene *scene, const Grid *grid, CellIndex cell);

#endif
