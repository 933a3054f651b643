/* The glyphs that differ from the frame before, in an order that is cheap to send. A change of
 * style costs more than moving the cursor, so a style that is wanted in many places gets a batch of
 * its own. */
#ifndef SUDOKU_TERM_CHANGES_H
#define SUDOKU_TERM_CHANGES_H

#include "glyph_row.h"

typedef struct {
    int column, row;
    Glyph glyph;
} Change;

/* Moves the next batch to the start of the changes, which are in reading order, and returns its
 * length. Both parts keep their order. */
size_t changes_take_batch(Change *changes, size_t count);

#endif
