/* Finds what follows from the way that regions lie across the rows and columns. */
#ifndef SOLVER_LAW_OF_LEFTOVERS_H
#define SOLVER_LAW_OF_LEFTOVERS_H

#include "propagator.h"

/* Returns an array of House: the rules' full houses, then those that follow from them. Appends what
 * else follows to an array of Propagator. */
GArray *law_of_leftovers_apply(const Rules *rules, GArray *propagators);

#endif
