/* Draws the text of a figure. */
#ifndef SUDOKU_RENDER_CAIRO_TEXT_H
#define SUDOKU_RENDER_CAIRO_TEXT_H

#include "surface.h"

/* Draws all the text of one layer. */
void text_draw_layer(const Surface *surface, FigureLayer layer);

#endif
