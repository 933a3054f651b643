/* The shapes of cell, and where each puts cells and lines. */
#include "metrics.h"

/* A sum needs room to stay clear of the value, which in a tall cell reaches the top row. */
enum {
    LABELLED_TALL_WIDTH = 9
};

const CellShape cell_shapes[CELL_SHAPE_COUNT] = {
    {1, 2, 1, RULING_BOXES},      {2, 3, 1, RULING_BOXES},      {3, 3, 1, RULING_FULL},
    {4, 5, 1, RULING_FULL},       {4, 7, 1, RULING_FULL},       {5, 5, 2, RULING_UNDERLINED},
    {5, 7, 2, RULING_UNDERLINED}, {5, 5, 2, RULING_FULL},       {5, 7, 2, RULING_FULL},
    {5, 9, 2, RULING_FULL},       {6, 7, 3, RULING_UNDERLINED}, {7, 7, 3, RULING_FULL},
    {7, 9, 3, RULING_FULL},       {8, 9, 4, RULING_FULL},       {9, 11, 5, RULING_FULL},
};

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

bool metrics_make(Metrics *metrics, const ClueMap *clues, CellShape shape) {
    const Rules *rules = clues->rules;
    const BoxShape box = rules->layout.box;
    if (shape.ruling != RULING_FULL && (box.height == 0 || clues->has_cages)) {
        return false;
    }
    metrics->rules = rules;
    metrics->clues = clues;
    metrics->shape = shape;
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

bool metrics_has_labels_inside(const Metrics *metrics) {
    const CellShape shape = metrics->shape;
    return metrics->clues->has_cages &&
           (shape.height == 2 || (shape_is_tall(shape) && shape.width >= LABELLED_TALL_WIDTH));
}
