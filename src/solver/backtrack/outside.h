/* Narrows a full house by a clue that splits it into two cages, in one of several ways. */
#ifndef SOLVER_BACKTRACK_OUTSIDE_H
#define SOLVER_BACKTRACK_OUTSIDE_H

#include "backtrack/lane_board.h"

/* These return false if the constraint cannot be met. */
bool outside_narrow_x_sum(LaneBoard *board, const Constraint *x_sum);
bool outside_narrow_sandwich(LaneBoard *board, const Constraint *sandwich);

#endif
