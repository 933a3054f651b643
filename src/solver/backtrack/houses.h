/* Draws what follows from a full house holding every digit. */
#ifndef SOLVER_BACKTRACK_HOUSES_H
#define SOLVER_BACKTRACK_HOUSES_H

#include "backtrack/lane_board.h"

/* Places the hidden singles, and finds the scarce digits. False if a house cannot be filled. */
bool houses_place_singles(LaneBoard *board);
/* Confines the digits that have newly become scarce. In a classic grid that is pointing and
 * claiming. */
void houses_confine_scarce(LaneBoard *board);

#endif
