/* Analyses the clues of a puzzle, under any rules: its true candidates, its redundant clues and its
 * likely typos. `allowed` is as in solver.h; a clue is a cell that does not allow every digit.
 *
 * Each call returns whether it finished. If the budget ran out first, what it reports is still
 * true, and any `undecided` has the rest. Quick questions are settled before slow ones. */
#ifndef SUDOKU_COMPOSE_ANALYSIS_H
#define SUDOKU_COMPOSE_ANALYSIS_H

#include "sudoku/solver/solver.h"

/* The digits that each cell has in the puzzle's solutions. */
typedef struct {
    DigitSet possible[GRID_MAX_CELLS];  /* some solution has the digit there */
    DigitSet deciding[GRID_MAX_CELLS];  /* exactly one of several solutions has it there */
    DigitSet undecided[GRID_MAX_CELLS]; /* not in `possible`, but not ruled out either */
} TrueCandidates;

/* Finds the true candidates, and leaves `deciding` empty. */
bool analysis_candidates(Solver *solver, const DigitSet *allowed, Budget *budget,
                         TrueCandidates *candidates);
/* Fills `deciding` as well, at two or three times the cost. */
bool analysis_deciding_candidates(Solver *solver, const DigitSet *allowed, Budget *budget,
                                  TrueCandidates *candidates);

typedef struct {
    CellSet redundant; /* taking any one of these away adds no solution */
    CellSet undecided;
} Redundancy;

/* Finds the redundant clues. A puzzle without a solution has none. */
bool analysis_redundancy(Solver *solver, const DigitSet *allowed, Budget *budget,
                         Redundancy *redundancy);

/* A clue without which an unsolvable puzzle has a solution. */
typedef struct {
    CellIndex cell;
    bool leaves_one; /* taking it away leaves exactly one solution */
    DigitSet fixes;  /* the digits that, in its place, give exactly one */
} Typo;

/* The likeliest first: those that leave one solution, then those with fixes, then the rest. */
typedef struct {
    Typo items[GRID_MAX_CELLS];
    unsigned count;
} Typos;

/* Finds the typos. A puzzle with a solution has none, nor has one in which no single clue is at
 * fault. */
bool analysis_typos(Solver *solver, const DigitSet *allowed, Budget *budget, Typos *typos);

#endif
