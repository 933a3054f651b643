/* The sizes of cell, and where each puts cells and lines. */
#include "metrics.h"

#include "sudoku/editor/settings.h"

/* From the smallest. The 5x2 shows nine marks in 24 rows, but sets a value off its middle. */
static const CellShape shapes[CELL_SIZE_COUNT] = {
    {2, 1, RULING_BOXES, false}, {3, 1, RULING_BOXES, false},     {3, 1, RULING_FULL, false},
    {5, 1, RULING_FULL, false},  {5, 2, RULING_UNDERLINED, true}, {7, 3, RULING_UNDERLINED, false},
    {7, 3, RULING_FULL, false},  {9, 3, RULING_FULL, false},      {11, 5, RULING_FULL, false},
};

static void find_outlines(Metrics *metrics) {
    const Layout *layout = &metrics->rules->layout;
    metrics->has_outlines = false;
    for (unsigned cell = 0; cell < metrics->rules->cell_count; cell++) {
        metrics->outline_of[cell] = NO_CONSTRAINT;
    }
    for (size_t index = 0; index < layout->constraint_count; index++) {
        const Constraint *constraint = &layout->constraints[index];
        for (unsigned at = 0;
             rule_type(constraint->kind)->look == LOOK_OUTLINE && at < constraint->cell_count;
             at++) {
            metrics->outline_of[constraint->cells[at]] = (uint16_t)index;
            metrics->has_outlines = true;
        }
    }
}

/* Returns the whole length. The narrowest cells need a space before the line that follows them. */
static int lay_out(int *starts, bool *has_line, unsigned size, int cell_length, unsigned box_length,
                   int padding) {
    int at = 0;
    for (unsigned index = 0; index <= size; index++) {
        has_line[index] = index % box_length == 0;
        at += has_line[index] ? 1 + (index > 0 ? padding : 0) : 0;
        starts[index] = at;
        at += cell_length;
    }
    return starts[size];
}

bool metrics_make(Metrics *metrics, const Rules *rules, unsigned cell_size) {
    const BoxShape box = rules->layout.box;
    const CellShape shape = shapes[cell_size - 1];
    metrics->rules = rules;
    metrics->shape = shape;
    find_outlines(metrics);
    if (shape.ruling != RULING_FULL && (box.height == 0 || metrics->has_outlines)) {
        return false;
    }
    metrics->height = lay_out(metrics->tops, metrics->has_line_above, rules->size, shape.height,
                              shape.ruling == RULING_FULL ? 1 : box.height, 0);
    metrics->width = lay_out(metrics->lefts, metrics->has_line_before, rules->size, shape.width,
                             shape.ruling == RULING_BOXES ? box.width : 1, shape.width % 2 == 0);
    return true;
}

Area metrics_cell_area(const Metrics *metrics, CellIndex cell) {
    const unsigned size = metrics->rules->size;
    return (Area){metrics->lefts[cell % size], metrics->tops[cell / size], metrics->shape.width,
                  metrics->shape.height};
}

/* -1 outside the grid. */
static int cell_or_outside(const Metrics *metrics, int row, int column) {
    const int size = (int)metrics->rules->size;
    return row < 0 || column < 0 || row >= size || column >= size ? -1 : row * size + column;
}

/* Cages are drawn by leaving out the lines inside them. */
static Edge edge_between(const Metrics *metrics, int a, int b) {
    if (a < 0 || b < 0) {
        return a == b ? EDGE_NONE : EDGE_HEAVY;
    }
    const bool share_outline = metrics->outline_of[a] == metrics->outline_of[b];
    const bool is_inside = share_outline && metrics->outline_of[a] != NO_CONSTRAINT;
    if (metrics->rules->region_of[a] != metrics->rules->region_of[b]) {
        return is_inside ? EDGE_HEAVY_OPEN : EDGE_HEAVY;
    }
    if (is_inside) {
        return EDGE_NONE;
    }
    const bool is_unfinished = metrics->rules->region_of[a] == NO_REGION;
    return share_outline && (metrics->has_outlines || is_unfinished) ? EDGE_FAINT : EDGE_THIN;
}

Edge metrics_edge_above(const Metrics *metrics, int row, int column) {
    return edge_between(metrics, cell_or_outside(metrics, row - 1, column),
                        cell_or_outside(metrics, row, column));
}

Edge metrics_edge_before(const Metrics *metrics, int row, int column) {
    return edge_between(metrics, cell_or_outside(metrics, row, column - 1),
                        cell_or_outside(metrics, row, column));
}
