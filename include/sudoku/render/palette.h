/* The colour of each role of a figure. */
#ifndef SUDOKU_RENDER_PALETTE_H
#define SUDOKU_RENDER_PALETTE_H

#include "sudoku/figure/figure.h"

#include <stdbool.h>

typedef enum {
    PALETTE_DARK,
    PALETTE_LIGHT,
    PALETTE_COLOUR_BLIND, /* dark or light, as the background is */
    PALETTE_PAPER,        /* black and grey, but for the hues of clues */
} PaletteKind;

typedef struct {
    Rgba colours[ROLE_COUNT];
} Palette;

/* `background` is the terminal's own as 0xRRGGBB, or NULL if that is not known. It is used unless
 * it is light under a dark palette, or dark under a light one. */
Palette palette_make(PaletteKind kind, const Rgba *background);

/* The colour in which a shape of that style is drawn. */
Rgba palette_colour(const Palette *palette, const FigureStyle *style);

/* Whether light text reads better on the colour than dark. */
bool rgba_is_dark(Rgba colour);

#endif
