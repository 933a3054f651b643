/* Finds the sums that follow from the stated ones and the totals of full houses. */
#ifndef SOLVER_BACKTRACK_DERIVED_SUMS_H
#define SOLVER_BACKTRACK_DERIVED_SUMS_H

#include "backtrack/network.h"

/* Appends to an array of Constraint those that promise to rule out the most. */
void derived_sums_add(const Network *network, GArray *constraints);

#endif
