/* Checks guessed clues against the digits that the puzzle gives. */
#ifndef FORMATS_SUDOKUPAD_INFERENCE_TRIAL_H
#define FORMATS_SUDOKUPAD_INFERENCE_TRIAL_H

#include "sudoku/core/rules.h"

typedef struct {
    unsigned size;
    bool has_solution; /* every cell is filled */
    Cell *grid;        /* the solution, or else the givens and any part of one */
    Cell *shuffled;    /* copies of it, made when first needed */
} Trial;

/* `solution` has 0 for a cell that it does not give. */
Trial trial_make(unsigned size, const Cell *givens, const Digit *solution);
void trial_free(Trial *trial);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trial, trial_free)

/* Whether the layout makes sense, and the digits break none of it. If so, and `chance` is not NULL,
 * it estimates how likely its clues are to hold in a grid that knows nothing of them. */
bool trial_holds(Trial *trial, const Layout *layout, double *chance);

#endif
