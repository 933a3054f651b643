/* Draws the text of a figure. */
#ifndef SUDOKU_RENDER_CAIRO_TEXT_H
#define SUDOKU_RENDER_CAIRO_TEXT_H

#include "surface.h"

/* Draws one text shape. */
void text_draw(const Surface *surface, const FigureShape *shape);

#endif
