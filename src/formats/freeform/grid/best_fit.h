/* Tries every plausible fit and scores it, so that a grid with one bad row is still recognised and
 * that row can be named. */
#ifndef FORMATS_FREEFORM_GRID_BEST_FIT_H
#define FORMATS_FREEFORM_GRID_BEST_FIT_H

#include "freeform/grid/fit.h"

/* A score is the percentage of the grid's rows that fit, with bonuses and penalties. */
enum {
    /* Every row has the width, and all of its pieces could be cells. */
    SCORE_WHOLE = 100,
    /* With one row in four bad it is still a grid, and other readings of the rows are not tried. */
    SCORE_LIKELY = 75,
};

/* The best fit for a grid that starts within the first few rows. Its score is 0 if nothing fits. */
Fit best_fit(Rows rows);

#endif
