/* Where a grid's cells and lines lie, for one size of cell. Positions count from the grid's top
 * left corner, without its labels. */
#ifndef SUDOKU_VIEW_METRICS_H
#define SUDOKU_VIEW_METRICS_H

#include "glyphs.h"
#include "sudoku/core/rules.h"
#include "sudoku/view/canvas.h"

typedef enum {
    RULING_BOXES,      /* lines only around boxes */
    RULING_UNDERLINED, /* rows are parted by underlining, which takes no room */
    RULING_FULL,
} Ruling;

typedef struct {
    int width, height;
    Ruling ruling;
    bool is_on_request; /* never chosen automatically */
} CellShape;

typedef struct {
    const Rules *rules;
    CellShape shape;
    bool has_outlines;
    uint16_t
        outline_of[GRID_MAX_CELLS]; /* the constraint outlined around each cell, or NO_CONSTRAINT */
    /* For each row and column and one past the last: where it starts, and if a line precedes it. */
    int tops[GRID_MAX_SIZE + 1], lefts[GRID_MAX_SIZE + 1];
    bool has_line_above[GRID_MAX_SIZE + 1], has_line_before[GRID_MAX_SIZE + 1];
    int width, height;
} Metrics;

/* `cell_size` runs from 1 to CELL_SIZE_COUNT. Returns false if that size cannot show these rules.
 */
bool metrics_make(Metrics *metrics, const Rules *rules, unsigned cell_size);
/* Without the lines around it. */
Area metrics_cell_area(const Metrics *metrics, CellIndex cell);
/* The line above or before the cell at this row and column, either of which may be just outside. */
Edge metrics_edge_above(const Metrics *metrics, int row, int column);
Edge metrics_edge_before(const Metrics *metrics, int row, int column);

#endif
