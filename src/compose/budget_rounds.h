/* Asks one question about many cells on a shared budget. Each gets a few nodes at first and more in
 * every round, so that one hard cell cannot leave the easy ones unanswered. */
#ifndef COMPOSE_BUDGET_ROUNDS_H
#define COMPOSE_BUDGET_ROUNDS_H

#include "sudoku/base/budget.h"
#include "sudoku/core/rules.h"

/* Returns whether it is done with the cell. */
typedef bool CellQuestion(void *context, CellIndex cell, Budget *budget);

typedef struct {
    CellIndex cells[GRID_MAX_CELLS];
    unsigned count;
} CellList;

/* Every cell, in reading order. */
CellList cell_list_all(const Rules *rules);
/* The cells that do not allow every digit. */
CellList cell_list_clues(const Rules *rules, const DigitSet *allowed);

/* One round, with at most `nodes` for each cell. It leaves the unanswered cells in `open`, and
 * returns whether there are none. */
bool rounds_ask_once(CellList *open, CellQuestion *ask, void *context, uint64_t nodes,
                     Budget *budget);
/* The same, in ever larger rounds until no cell is left or the budget is spent. */
bool rounds_ask_all(CellList *open, CellQuestion *ask, void *context, Budget *budget);

#endif
