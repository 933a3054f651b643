/* Analyses the clues of a layout, such as cages, lines and whole-grid rules, as analysis.h does the
 * givens. A jigsaw's regions and clues that are switched off are left alone.
 *
 * Each call returns whether it finished. If the budget ran out first, what it lists is still true.
 */
#ifndef SUDOKU_COMPOSE_PLACED_CLUES_H
#define SUDOKU_COMPOSE_PLACED_CLUES_H

#include "sudoku/solver/solver.h"

typedef struct {
    uint16_t clues[LAYOUT_MAX_CLUES]; /* indexes in the layout, ascending */
    unsigned count;
} RedundantClues;

/* Finds the clues of which any one can go and leave the same solutions. A puzzle without a solution
 * has none. */
bool placed_clues_redundant(const Rules *rules, const DigitSet *allowed, Budget *budget,
                            RedundantClues *redundant);

enum {
    CLUE_TYPOS_MAX = 64
};

/* A clue without which an unsolvable puzzle has a solution. */
typedef struct {
    uint16_t clue;
    bool has_value; /* with `value` in place of its own it has one too */
    uint16_t value;
    bool leaves_one; /* there is then exactly one solution */
    CellSet cells;   /* to point at. For a whole-grid rule, those where that one breaks it */
} ClueTypo;

/* Those that leave one solution come first. */
typedef struct {
    ClueTypo items[CLUE_TYPOS_MAX];
    unsigned count;
} ClueTypos;

/* Finds the clues that may be wrong. A puzzle with a solution has none. */
bool placed_clues_typos(const Rules *rules, const DigitSet *allowed, Budget *budget,
                        ClueTypos *typos);

#endif
