/* Places singles in bulk, without making steps, for the rating. A single stays one until it is
 * placed, so the order in which they are taken changes neither where they run out nor the
 * rating. */
#ifndef LOGIC_SINGLES_H
#define LOGIC_SINGLES_H

#include "board.h"

/* Each makes one pass and returns whether it placed a digit. The houses are a range of the scan. */
bool singles_sweep_full_houses(Board *board);
bool singles_sweep_hidden(Board *board, unsigned first_house, unsigned end_house);
bool singles_sweep_naked(Board *board);

enum {
    RATING_OF_SINGLE_IN_LINE = 15 /* in tenths; the table of techniques has that of one in a box */
};

#endif
