/* Changing a killer's cages until it is unique, and for as long as it stays so. Other rules and the
 * givens are left alone, and so are cages that overlap, are switched off, or came with drawings.
 * Cages that have `symmetry` keep it wherever the digits allow. */
#ifndef SUDOKU_COMPOSE_CAGES_H
#define SUDOKU_COMPOSE_CAGES_H

#include "sudoku/core/symmetry.h"
#include "sudoku/solver/solver.h"

/* Adds, splits and redraws cages, and gives sums to those without. Where the setter's cages are
 * only a beginning, it fills the grid. `allowed` is as in solver.h. The layout changes only for
 * VERDICT_ONE; VERDICT_SEVERAL means that no cage can tell the solutions apart. */
Verdict cages_make_unique(Layout *layout, const DigitSet *allowed, Symmetry symmetry,
                          Random *random, Budget *budget);

/* Merges neighbouring cages of a puzzle that has one solution. If they do not fill the grid, it
 * first takes away those that are not needed. Returns false if some change was too hard to judge.
 */
bool cages_minimise(Layout *layout, const DigitSet *allowed, Symmetry symmetry, Random *random,
                    Budget *budget);

#endif
