/* Flattens the data of an SVG path into straight pieces. */
#ifndef FORMATS_SUDOKUPAD_PARTS_SVG_PATH_H
#define FORMATS_SUDOKUPAD_PARTS_SVG_PATH_H

#include "sudoku/base/text.h"
#include "sudoku/figure/figure.h"

/* Is given each unbroken stroke, as an array of two or more FigurePoints that it may change. */
typedef void TakeStroke(GArray *points, void *context);

/* As a browser does, it draws up to the first fault in the data. It also stops after `limit`
 * points. */
void svg_path_flatten(const char *data, size_t limit, TakeStroke *take, void *context);

#endif
