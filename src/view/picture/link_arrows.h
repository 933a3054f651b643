/* Draws a chain's links on the picture board. */
#ifndef SUDOKU_VIEW_PICTURE_LINK_ARROWS_H
#define SUDOKU_VIEW_PICTURE_LINK_ARROWS_H

#include "sudoku/editor/analysis.h"
#include "sudoku/figure/figure.h"

/* Adds to the board's figure the links of the frame on show, and of those beneath it. */
void link_arrows_draw(const ShownHint *shown, Figure *figure);

#endif
