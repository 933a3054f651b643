/* How likely each explanation of a typed grid is. The numbers mean something only in comparison
 * with each other. */
#ifndef SUDOKU_COMPOSE_REPAIRS_LIKELIHOOD_H
#define SUDOKU_COMPOSE_REPAIRS_LIKELIHOOD_H

#include "slips.h"

/* That the puzzle was printed as it is with the slip undone, and that the slip was then made. A
 * lost digit that is not yet found counts as an ordinary one. */
double likelihood_of_slip(const Slip *slip, const TypedGrid *typed);
/* That no single slip is to blame, though the givens are in the cells where they were printed. */
double likelihood_of_other_causes(const TypedGrid *typed);

#endif
