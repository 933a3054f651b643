/* "Digging" is taking givens out of a full grid. This digs a draft until it has the recipe's level,
 * while it keeps its one solution. */
#ifndef SUDOKU_COMPOSE_DIGGING_H
#define SUDOKU_COMPOSE_DIGGING_H

#include "draft.h"

/* Sets the givens of a filled draft, and may loosen its rules. Returns false if this grid did not
 * give the level. */
bool digging_reach_level(Draft *draft);
/* Gives the whole solution, and takes what singles bring back. */
void digging_take_singles(Draft *draft);

#endif
