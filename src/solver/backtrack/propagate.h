/* Draws what follows from the candidates that a board has lost. */
#ifndef SOLVER_BACKTRACK_PROPAGATE_H
#define SOLVER_BACKTRACK_PROPAGATE_H

#include "backtrack/lane_board.h"

/* Returns false at a dead end, and also if the budget runs out. Either way it leaves no constraint
 * waiting. */
bool lane_board_propagate(LaneBoard *board);

#endif
