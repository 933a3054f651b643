/* Traces the edge of a set of cells. */
#ifndef SUDOKU_FIGURE_OUTLINE_H
#define SUDOKU_FIGURE_OUTLINE_H

#include "sudoku/figure/figure.h"

enum {
    OUTLINE_SIDE_COUNT = 4
};

/* Fills `corners`, which has room for one for each side of each cell, and returns how many. */
size_t outline_find_corners(unsigned size, const uint16_t *cells, size_t count,
                            FigureCorner *corners);

#endif
