/* Searches for lines or signs that make a puzzle of the recipe's difficulty, with few givens and
 * nothing redundant. */
#ifndef SUDOKU_COMPOSE_CLUE_SEARCH_H
#define SUDOKU_COMPOSE_CLUE_SEARCH_H

#include "draft.h"

/* Sets the layout and the givens of a filled draft. Returns false if its solution gave none. */
bool clue_search_run(Draft *draft);

#endif
