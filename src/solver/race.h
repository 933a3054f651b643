/* Runs the backtracking and the clause-learning search in turns, on one thread. */
#ifndef SOLVER_RACE_H
#define SOLVER_RACE_H

#include "query.h"

enum {
    LARGEST_SMALL_GRID = 9 /* up to which backtracking nearly always wins */
};

/* Adds each solution to the query once, and returns whether it saw them all. It creates the
 * solver's searches as it needs them. */
bool race_search(Solver *solver, const DigitSet *allowed, Query *query);

#endif
