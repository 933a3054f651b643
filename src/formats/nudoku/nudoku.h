/* nudoku's saved game: the player's board and then the givens, each as 81 characters and a zero. */
#ifndef FORMATS_NUDOKU_NUDOKU_H
#define FORMATS_NUDOKU_NUDOKU_H

#include "common/results.h"
#include "text/input.h"

/* Returns whether the whole input was such a game. Otherwise none of it has been taken. */
bool nudoku_read(Results *results, Input *input);

#endif
