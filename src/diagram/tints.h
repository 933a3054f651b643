/* Fills whole cells: with the player's colours, and to point cells out. */
#ifndef SUDOKU_DIAGRAM_TINTS_H
#define SUDOKU_DIAGRAM_TINTS_H

#include "marks.h"

/* Draws all that lies behind the cell's digits. */
void diagram_draw_tints(const CellView *cell, Figure *figure);

#endif
