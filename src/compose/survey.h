/* Putting one question to many cells on a shared budget. Each gets a few nodes at first and more in
 * every round, so that one hard cell cannot leave the easy ones unanswered. */
#ifndef COMPOSE_SURVEY_H
#define COMPOSE_SURVEY_H

#include "sudoku/base/budget.h"
#include "sudoku/core/rules.h"

/* Returns whether it is done with the cell. */
typedef bool CellQuestion(void *context, CellIndex cell, Budget *budget);

typedef struct {
    CellIndex cells[GRID_MAX_CELLS];
    unsigned count;
} CellList;

CellList survey_every_cell(const Rules *rules);
/* The cells that do not allow every digit. */
CellList survey_clues(const Rules *rules, const DigitSet *allowed);

/* One round, with at most `nodes` for each cell. Both leave the unanswered cells in `open`, and
 * return whether there are none. */
bool survey_once(CellList *open, CellQuestion *ask, void *context, uint64_t nodes, Budget *budget);
bool survey_all(CellList *open, CellQuestion *ask, void *context, Budget *budget);

#endif
