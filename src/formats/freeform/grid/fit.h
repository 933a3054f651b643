/* A fit is one way in which a grid may lie in some rows: its size, how its rows are cut, and which
 * labels or empty fields surround its cells. */
#ifndef FORMATS_FREEFORM_GRID_FIT_H
#define FORMATS_FREEFORM_GRID_FIT_H

#include "freeform/grid/cell_grid.h"
#include "freeform/grid/rows.h"

enum {
    FIT_MOST_PIECES = 64, /* in a row: a 25x25 with wide margins */
};

typedef struct {
    unsigned score; /* see best_fit.h */
    unsigned skip;  /* rows before the grid */
    unsigned size;
    Cut cut;
    unsigned width;   /* pieces in a row */
    unsigned left;    /* of them before its first cell */
    bool is_ragged;   /* empty fields at the ends of rows have been dropped */
    unsigned matches; /* rows that have that width */
} Fit;

/* What a column of pieces holds in every row, if that is something other than cells. */
typedef enum {
    MARGIN_NONE,
    MARGIN_EMPTY,
    MARGIN_DOTS,
    MARGIN_SIGNS, /* a list's bullets, or the plus signs that join strings */
    MARGIN_LABELS,
} Margin;

/* Whether the row has the fit's width. */
static inline bool fit_matches(const Fit *fit, const Row *row) {
    const unsigned count = row->counts[fit->cut];
    return count == fit->width || (fit->is_ragged && count < fit->width);
}

/* These three take the grid to start with the first of `rows`, whatever the fit's `skip`. */

/* Fills the grid. False if the rows are too few or one does not match. */
bool fit_cut_out(const Fit *fit, Rows rows, CellGrid *grid);
/* Whether they cut out as plain values, none of which repeats in a column or a box. */
bool fit_is_consistent(const Fit *fit, Rows rows);
/* Sets a margin for each piece of the fit's width, from the rows that match. They start as none. */
void fit_find_margins(const Fit *fit, Rows rows, Margin *margins);

#endif
