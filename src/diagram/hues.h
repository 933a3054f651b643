/* The names of colours. */
#ifndef SUDOKU_DIAGRAM_HUES_H
#define SUDOKU_DIAGRAM_HUES_H

#include "sudoku/figure/role.h"

/* The hue that a person would call the colour. */
FigureRole hue_nearest(Rgba colour);
/* "green", for a role that is a hue. */
const char *hue_name(FigureRole hue);
/* Whether the colour does not show on white paper. */
bool colour_is_blank(Rgba colour);
/* Whether it is black, or a grey that would pass for it. */
bool colour_is_black(Rgba colour);

#endif
