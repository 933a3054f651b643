/* Searches for givens that meet a goal, under rules that stay as they are but for loosening. */
#ifndef SUDOKU_COMPOSE_GIVEN_SEARCH_H
#define SUDOKU_COMPOSE_GIVEN_SEARCH_H

#include "draft.h"

/* Sets the givens of a filled draft, and may change its solution. Returns false when it has
 * stopped getting nearer, and a new grid would do better. */
bool given_search_run(Draft *draft);

#endif
