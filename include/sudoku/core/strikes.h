/* The combinations of digits that the player has struck out for killer cages. A cage is known by
 * its place in a layout's list, so a set of strikes means nothing apart from that layout. */
#ifndef SUDOKU_CORE_STRIKES_H
#define SUDOKU_CORE_STRIKES_H

#include "sudoku/core/layout.h"

typedef struct {
    uint32_t cage; /* index in the layout's clues */
    DigitSet digits;
} Strike;

/* A set that owns its items, in order of cage and then digits. A zeroed one is empty. */
typedef struct {
    Strike *items;
    size_t count;
} Strikes;

/* A copy with items of its own. */
Strikes strikes_copy(const Strikes *strikes);
/* Leaves the set empty. */
void strikes_free(Strikes *strikes);

/* Whether the set has it. */
bool strikes_has(const Strikes *strikes, Strike strike);
/* Whether each names a cage of the layout, the first of any that are equal, and digits of its size.
 */
bool strikes_fit(const Strikes *strikes, const Layout *layout);
/* Adds the strike, or removes it if it is there. */
void strikes_toggle(Strikes *strikes, Strike strike);
/* A new set of those that only one of the two has: toggling them turns either into the other. */
Strikes strikes_difference(const Strikes *a, const Strikes *b);
/* A new set for the layout `to`, with the strikes of those cages of `from` that it has too. */
Strikes strikes_carry_over(const Strikes *strikes, const Layout *from, const Layout *to);

#endif
