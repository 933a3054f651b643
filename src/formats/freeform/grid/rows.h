/* Consecutive rows, and the gaps that blank lines and borders make between them. */
#ifndef FORMATS_FREEFORM_GRID_ROWS_H
#define FORMATS_FREEFORM_GRID_ROWS_H

#include "freeform/grid/row.h"

/* The weights that add up to a gap. Borders mostly divide bands, and blank lines grids. */
enum {
    GAP_BORDER = 1,
    GAP_BLANK_LINE = 2,
    GAP_END = 1000, /* of the text: wider than any other */
};

/* The borders are left out, and counted in the gap of the row below. */
typedef struct {
    const Row *const *rows;
    unsigned count;
    unsigned last_gap; /* after the last row; 0 if more may follow at once */
} Rows;

/* The gap before a row, which may be one past the last; 0 beyond that. */
static inline unsigned rows_gap(Rows rows, unsigned index) {
    if (index < rows.count) {
        return rows.rows[index]->gap;
    }
    return index == rows.count ? rows.last_gap : 0;
}

/* The widest gap between any two of the first `count`. */
static inline unsigned rows_widest_gap(Rows rows, unsigned count) {
    unsigned widest = 0;
    for (unsigned index = 1; index < count; index++) {
        widest = MAX(widest, rows_gap(rows, index));
    }
    return widest;
}

/* Whether the first `count` are set off from the rest as much as from each other. */
static inline bool rows_end_clearly(Rows rows, unsigned count) {
    const unsigned gap = rows_gap(rows, count);
    const bool is_double_spaced = gap == rows_gap(rows, 1) && gap == rows_gap(rows, 2);
    return gap > 0 && gap >= rows_widest_gap(rows, count) && !is_double_spaced;
}

/* The rows from `index` on, which may be none. */
static inline Rows rows_from(Rows rows, unsigned index) {
    index = MIN(index, rows.count);
    return (Rows){rows.rows + index, rows.count - index, rows.last_gap};
}

#endif
