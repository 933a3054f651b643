/* Finds a grid's end from the gaps, or without any, from where the values make sense. */
#include "freeform/grid/extent.h"

enum {
    /* One at each end. With more, the rows may be the top of a larger grid with empty columns. */
    MOST_SETTLED_MARGINS = 2,
};

/* Whether the widest gaps divide the grid into bands of one height. */
static bool has_even_bands(Rows rows, unsigned size, unsigned widest) {
    unsigned height = 1;
    while (rows_gap(rows, height) != widest) {
        height++;
    }
    bool is_even = size % height == 0;
    for (unsigned index = height; is_even && index < size; index++) {
        is_even = (rows_gap(rows, index) == widest) == (index % height == 0);
    }
    return is_even;
}

/* The row nearest to `size` with a gap of this weight before it. There must be one above. */
static unsigned nearest_gap(Rows rows, unsigned size, unsigned weight) {
    unsigned distance = 1;
    while (rows_gap(rows, size - distance) < weight && rows_gap(rows, size + distance) < weight) {
        distance++;
    }
    return rows_gap(rows, size - distance) >= weight ? size - distance : size + distance;
}

static bool starts_grid(const Fit *fit, Rows rows, unsigned first) {
    return fit_is_consistent(fit, rows_from(rows, first));
}

/* Nothing divides the grids. A row is missing or doubled if that puts the later ones right. */
static unsigned find_in_stack(const Fit *fit, Rows rows, unsigned band_gap) {
    const unsigned size = fit->size;
    unsigned end = size; /* of the stack */
    while (end < rows.count && rows_gap(rows, end) <= band_gap &&
           (end > size || fit_matches(fit, rows.rows[end]))) {
        end++;
    }
    if (end < size + size / 2) {
        return end; /* too few for a second grid, so they are extra rows of this one */
    }
    if (end % size == 0 || starts_grid(fit, rows, size)) {
        return size;
    }
    if (starts_grid(fit, rows, size - 1)) {
        const bool fault_is_later =
            starts_grid(fit, rows, 0) && !starts_grid(fit, rows, 2 * size - 1) && end > 2 * size;
        return fault_is_later ? size : size - 1;
    }
    return starts_grid(fit, rows, size + 1) ? size + 1 : size;
}

unsigned extent_find(const Fit *fit, Rows rows) {
    const unsigned size = fit->size;
    const unsigned widest = rows_widest_gap(rows, size);
    if (rows_end_clearly(rows, size)) {
        return size;
    }
    if (widest > 0 && (rows.count < size || !has_even_bands(rows, size, widest))) {
        return nearest_gap(rows, size, widest);
    }
    const Row *next = rows.count > size ? rows.rows[size] : NULL;
    if (next == NULL || next->kind == ROW_VOID ||
        (next->counts_up && rows_gap(rows, size + 1) > 0)) {
        return MIN(rows.count, size);
    }
    const bool last_band_is_long = widest > 0 && next->gap == 0 &&
                                   rows_gap(rows, size + 1) >= widest && fit_matches(fit, next);
    return last_band_is_long ? size + 1 : find_in_stack(fit, rows, widest);
}

bool extent_is_settled(const Fit *fit, Rows rows) {
    const Row *first = rows.rows[0];
    /* Such as the four rows of four groups of four that top a 16x16. */
    const bool may_be_band =
        first->counts[CUT_CHARACTERS] > 2 * fit->size && fit->size < CLASSIC_SIZE;
    return fit->skip == 0 && rows.count == fit->size && fit->matches == fit->size &&
           fit->width <= fit->size + MOST_SETTLED_MARGINS && !first->counts_up &&
           first->kind != ROW_VOID && !may_be_band &&
           rows_widest_gap(rows, fit->size) < rows.last_gap;
}

void extent_describe_damage(const Fit *fit, Rows rows, unsigned extent, Error *error) {
    const unsigned margins = fit->width - fit->size;
    for (unsigned index = 0; index < extent; index++) {
        const Row *row = rows.rows[index];
        if (!fit_matches(fit, row)) {
            const unsigned cells = MAX(row->counts[fit->cut], margins) - margins;
            error_set_at(error, row_start(row), "row %u has %u cell%s, not %u", index + 1, cells,
                         plural(cells), fit->size);
            return;
        }
    }
    error_set_at(error, row_start(rows.rows[0]), "the grid has %u row%s, not %u", extent,
                 plural(extent), fit->size);
}
