/* Draws a figure through Cairo. */
#ifndef SUDOKU_RENDER_CAIRO_SHAPES_H
#define SUDOKU_RENDER_CAIRO_SHAPES_H

#include "surface.h"

/* Draws every shape, and no background. */
void shapes_draw(const Surface *surface);

#endif
