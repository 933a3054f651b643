/* The lines between a grid's cells. */
#ifndef SUDOKU_VIEW_BOARD_LINES_H
#define SUDOKU_VIEW_BOARD_LINES_H

#include "grid.h"

/* Call it after drawing the cells, since an underline that stands for a line lies within them. */
void lines_draw(const Scene *scene, const Grid *grid, Ink box_ink);

#endif
