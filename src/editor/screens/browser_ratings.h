/* Rates the puzzles around the browser's selection in the background. */
#ifndef SUDOKU_EDITOR_SCREENS_BROWSER_RATINGS_H
#define SUDOKU_EDITOR_SCREENS_BROWSER_RATINGS_H

#include "screens/browser_state.h"

/* Gives those rows the ratings that are known, and has a task find the rest, nearest first. */
void browser_ratings_update(Browser *browser);

#endif
