/* Putting a puzzle's rows and columns in another order, where that leaves it the same puzzle. */
#ifndef SUDOKU_CORE_LINE_ORDER_H
#define SUDOKU_CORE_LINE_ORDER_H

#include "sudoku/base/random.h"
#include "sudoku/core/puzzle.h"

typedef enum {
    LINES_ROWS,
    LINES_COLUMNS,
    LINES_BANDS,  /* rows of boxes */
    LINES_STACKS, /* columns of boxes */
    LINES_KIND_COUNT,
} LinesKind;

/* Where each row and each column goes. */
typedef struct {
    uint8_t rows[GRID_MAX_SIZE], columns[GRID_MAX_SIZE];
} LineOrder;

/* How many of that kind the grid has. Without boxes there are no bands or stacks. */
unsigned lines_count(const Layout *layout, LinesKind kind);
/* The order in which two of them, counted from 0, change places. */
LineOrder line_order_swap(const Layout *layout, LinesKind kind, unsigned a, unsigned b);
/* Any order that keeps the boxes whole. */
LineOrder line_order_random(const Layout *layout, Random *random);

/* Makes a new position with the cells and the clues moved. Fails, naming the cause, if a clue would
 * come apart or say something else. */
bool line_order_apply(const LineOrder *order, const Puzzle *puzzle, Puzzle *moved, Error *error);

#endif
