/* Finds a puzzle's level afresh, with none of the generator's short cuts. */
#ifndef TESTS_TRUE_LEVEL_H
#define TESTS_TRUE_LEVEL_H

#include "testing.h"

#include "sudoku/logic/rating.h"

/* The level of its rating. Fails the test unless the puzzle has exactly one solution. */
Level true_level(const Puzzle *puzzle);

#endif
