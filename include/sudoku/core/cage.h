/* The sets of distinct digits that add up to a cage's sum. */
#ifndef SUDOKU_CORE_CAGE_H
#define SUDOKU_CORE_CAGE_H

#include "sudoku/core/grid.h"

/* Lists the sets of `count` digits from `usable` that add up to `sum`, smallest digits first. It
 * stops at `capacity` and returns how many it stored. */
size_t cage_combinations(DigitSet usable, unsigned count, unsigned sum, DigitSet *sets,
                         size_t capacity);

/* The digits that each cell takes in some filling of `set` into the cells, one digit a cell. It
 * may keep too much, but never too little; false means that `set` cannot fit. */
bool cage_fit(DigitSet set, const DigitSet *candidates, unsigned count, DigitSet *fitted);
/* As relation_narrow, for `count` distinct digits that add up to `sum`. The count may be 0. */
bool cage_narrow(unsigned count, unsigned sum, DigitSet *candidates);

enum {
    CAGE_MOST_TRIED = 128
};

typedef struct {
    DigitSet sets[CAGE_MOST_TRIED];
    size_t count;
    bool is_cut_short; /* the limit was reached, so other sets may fit too */
} CageSets;

/* The sets that add up to `sum` and still fit `count` cells with these candidates, smallest digits
 * first. `placed` has the digits of the filled cells, whose only candidate is their own digit;
 * every set includes them. At most `limit` sets are tried, which is up to CAGE_MOST_TRIED. */
CageSets cage_fitting_sets(const DigitSet *candidates, unsigned count, unsigned sum,
                           DigitSet placed, size_t limit);

#endif
