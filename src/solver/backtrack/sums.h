/* Narrows cages, and sums of groups of cells that each have a weight. */
#ifndef SOLVER_BACKTRACK_SUMS_H
#define SOLVER_BACKTRACK_SUMS_H

#include "backtrack/lane_board.h"

/* These return false if the total cannot be met. For a sum, no cell may be empty. */
bool sums_narrow_cage(LaneBoard *board, const Constraint *cage);
bool sums_narrow(LaneBoard *board, const Constraint *sum);

#endif
