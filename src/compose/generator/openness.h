/* A quick measure of how far a draft is from solving itself, for searches to go downhill on. */
#ifndef SUDOKU_COMPOSE_OPENNESS_H
#define SUDOKU_COMPOSE_OPENNESS_H

#include "draft.h"

enum {
    OPENNESS_OF_CONTRADICTION = GRID_MAX_CELLS * GRID_MAX_SIZE * 2
};

/* Applies singles, locked candidates, each relation by itself and, for a hard recipe, naked sets.
 * It weighs the candidates that are left in `candidates`. It is 0 only if they fill the grid, which
 * then has one solution. */
unsigned openness_measure(Draft *draft, DigitSet *candidates);

#endif
