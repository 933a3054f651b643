/* The values that a clue could be given, for a setter who is placing it. */
#ifndef SUDOKU_COMPOSE_CLUE_VALUES_H
#define SUDOKU_COMPOSE_CLUE_VALUES_H

#include "sudoku/base/budget.h"
#include "sudoku/core/puzzle.h"

enum {
    CLUE_VALUE_LIMIT = 999
};

typedef struct {
    /* Ascending. For a clue that has digits instead of a value, each is a digit that it may have.
     */
    uint16_t values[CLUE_VALUE_LIMIT + 1];
    unsigned count;
    /* The grid leaves no choice: there is one value, or these are all the clue's digits, with any
     * repeats. */
    bool is_settled;
} ClueValues;

/* Finds the values with which the clue, added to the position's rules, leaves a way to complete its
 * givens and entries. If there is none even without the clue, or once the budget is spent, a value
 * need only suit the clue's own cells: too many may be listed, but never too few. A cancelled call
 * lists what it had found. A clue without a value has the one value 0, if it is possible. */
void clue_values_find(const Puzzle *position, const Clue *clue, Budget *budget, ClueValues *found);

#endif
