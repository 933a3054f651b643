/* What was probably copied wrongly in a puzzle that has no solution: a given, or a cage's sum. */
#ifndef SUDOKU_EDITOR_TYPOS_H
#define SUDOKU_EDITOR_TYPOS_H

#include "sudoku/base/budget.h"
#include "sudoku/core/puzzle.h"

/* Adds the suspects to `cells`, and a sentence about them to `advice`. */
void typos_find(const Puzzle *puzzle, const char *symbols, Budget *budget, CellSet *cells,
                GString *advice);

#endif
