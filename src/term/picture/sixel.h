/* Pictures as sixel images. The terminal paints them into its characters, so text that is written
 * there erases them, and nothing needs deleting. */
#ifndef SUDOKU_TERM_PICTURE_SIXEL_H
#define SUDOKU_TERM_PICTURE_SIXEL_H

#include "tiling.h"

/* Appends images that cover just the characters for which `is_stale` holds, and clears it. That has
 * a value for each character of the picture, row after row. It moves the cursor. Returns how many
 * images it took. */
unsigned sixel_update(Bitmap bitmap, bool *is_stale, unsigned most_colours, GString *out);

#endif
