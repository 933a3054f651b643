/* Finds digits for a fixed number or pattern of givens that leave one solution. */
#ifndef SUDOKU_COMPOSE_FITTING_H
#define SUDOKU_COMPOSE_FITTING_H

#include "draft.h"

/* Changes the digits of a draft's givens, and unless the goal has a pattern their places, until
 * it has one solution, which becomes the draft's. It makes at least one change to a draft that has
 * one already. Returns false after `patience` changes in a row that brought it no nearer. */
bool fitting_find_unique(Draft *draft, unsigned patience);

#endif
