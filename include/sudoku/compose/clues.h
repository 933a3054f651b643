/* Adding clues until a puzzle is unique, and taking them away while it stays so, under any rules.
 * `allowed` is as in solver.h. Both change it only if they return VERDICT_ONE: an added clue
 * becomes a set of one digit, and one taken away the set of all digits. A cell and its partners
 * under `symmetry` come and go together. */
#ifndef SUDOKU_COMPOSE_CLUES_H
#define SUDOKU_COMPOSE_CLUES_H

#include "sudoku/core/symmetry.h"
#include "sudoku/solver/solver.h"

/* Adds few clues, though not always the fewest, until there is one solution. Returns the verdict on
 * the result, which is never VERDICT_SEVERAL. */
Verdict clues_make_unique(Solver *solver, DigitSet *allowed, Symmetry symmetry, Random *random,
                          Budget *budget);

/* Takes clues away in random order until each that is left is needed. Returns the verdict on the
 * puzzle as it was. If the budget runs out once that is known, the puzzle is still unique but
 * `*is_minimal` is false. */
Verdict clues_minimise(Solver *solver, DigitSet *allowed, Symmetry symmetry, Random *random,
                       Budget *budget, bool *is_minimal);

#endif
