/* Draws a set of cells, or its outline. */
#ifndef SUDOKU_RENDER_CAIRO_AREA_H
#define SUDOKU_RENDER_CAIRO_AREA_H

#include "surface.h"

/* Draws one area shape. */
void area_draw(const Surface *surface, const FigureShape *area);

#endif
