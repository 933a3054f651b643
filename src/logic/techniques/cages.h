/* What the techniques for cages share with their wording. */
#ifndef LOGIC_CAGES_H
#define LOGIC_CAGES_H

#include "board.h"

/* The open part of a clue whose cells hold different digits with a known sum. */
typedef struct {
    unsigned count, sum;
    DigitSet usable; /* the digits not placed in it yet */
} OpenSum;

/* Works out what the empty cells must still make. Returns false if the clue has no sum, or is
 * already over it. */
bool clue_open_sum(const Board *board, const Clue *clue, OpenSum *open);

#endif
