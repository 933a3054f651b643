/* A row with a word in one of its cells is taken for prose, which leaves its grid short. This keeps
 * the latest prose, so that the error can name that word and not the missing row. */
#ifndef FORMATS_FREEFORM_GRID_WORDY_ROWS_H
#define FORMATS_FREEFORM_GRID_WORDY_ROWS_H

#include "freeform/grid/fit.h"

/* A zeroed one is ready. */
typedef struct {
    Row lines[2];    /* only their text and number; enough for one above a grid and one below */
    uint64_t blamed; /* the number of the last line that an error named */
} WordyRows;

/* Takes a line of prose, before the rows above it are read. */
void wordy_rows_add(WordyRows *wordy, const Line *line);
/* Rewrites the error for a grid of `extent` rows, if they are too few and such a row touches them.
 * Returns false if that row has been reported already, for the part of the grid above it. */
bool wordy_rows_blame(WordyRows *wordy, const Fit *fit, Rows rows, unsigned extent, Error *error);
/* Frees the lines. */
void wordy_rows_free(WordyRows *wordy);

#endif
