/* Checks that a hint can be followed. */
#ifndef TESTS_LOGIC_WALK_CHECKS_H
#define TESTS_LOGIC_WALK_CHECKS_H

#include "sudoku/logic/hint.h"

/* Fails unless every frame has words, every arrow is a link of the grid, and every true candidate
 * of a chain follows from what the grid has shown by then. */
void check_walk(const Hint *hint, const Rules *rules);

#endif
