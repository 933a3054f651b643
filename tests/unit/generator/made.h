/* Generates puzzles for the tests, which fail if one cannot be made. */
#ifndef TESTS_MADE_H
#define TESTS_MADE_H

#include "testing.h"

#include "sudoku/compose/generator.h"

Puzzle make_with(Generator *generator, uint64_t index);
/* With a generator of its own. It checks the level that the generator reports. */
Puzzle make(Recipe recipe, uint64_t index);
/* Fails unless the puzzle has a second solution without any one of its givens or other clues. */
void assert_nothing_redundant(const Puzzle *puzzle);

#endif
