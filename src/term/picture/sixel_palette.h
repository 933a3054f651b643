/* The colours of a sixel image. A pixel's colour depends only on the character that it lies in,
 * never on what else is in the image, so parts that were sent at different times match. */
#ifndef SUDOKU_TERM_PICTURE_SIXEL_PALETTE_H
#define SUDOKU_TERM_PICTURE_SIXEL_PALETTE_H

#include "tiling.h"

enum {
    SIXEL_MOST_COLOURS = 256
};

typedef struct {
    uint8_t red, green, blue; /* in percent, as sixel has them */
} SixelColour;

typedef struct {
    SixelColour colours[SIXEL_MOST_COLOURS];
    unsigned count;
    bool is_exact; /* otherwise there were too many colours, and some took the nearest */
} SixelPalette;

/* Chooses at most `most_colours` for an area of the screen, and writes each pixel's index among
 * them, row after row. */
void sixel_palette_make(SixelPalette *palette, Bitmap bitmap, Area area, unsigned most_colours,
                        uint8_t *indexes);

#endif
