/* Asks one question about many cells, or placed clues, on a shared budget. Each gets a few nodes
 * at first and more in every round, so that a hard one cannot leave the easy ones unanswered. */
#ifndef COMPOSE_BUDGET_ROUNDS_H
#define COMPOSE_BUDGET_ROUNDS_H

#include "sudoku/base/budget.h"
#include "sudoku/core/rules.h"

/* Returns whether it is done with the item, which is a cell or the index of a clue. */
typedef bool Question(void *context, uint16_t item, Budget *budget);

typedef struct {
    uint16_t items[MAX((int)GRID_MAX_CELLS, (int)LAYOUT_MAX_CLUES)];
    unsigned count;
} QuestionList;

/* Every cell, in reading order. */
QuestionList questions_of_cells(const Rules *rules);
/* The cells that do not allow every digit. */
QuestionList questions_of_givens(const Rules *rules, const DigitSet *allowed);

/* One round, with at most `nodes` for each item. It leaves the unanswered ones in `open`, and
 * returns whether there are none. */
bool rounds_ask_once(QuestionList *open, Question *ask, void *context, uint64_t nodes,
                     Budget *budget);
/* The same, in ever larger rounds until no item is left or the budget is spent. */
bool rounds_ask_all(QuestionList *open, Question *ask, void *context, Budget *budget);

#endif
