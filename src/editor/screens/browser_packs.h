/* Counts the puzzles of the packs in the background. */
#ifndef SUDOKU_EDITOR_SCREENS_BROWSER_PACKS_H
#define SUDOKU_EDITOR_SCREENS_BROWSER_PACKS_H

#include "screens/browser_state.h"

/* Has a task count each file that is listed. Leaving the folder drops the task. */
void browser_packs_count(Browser *browser);

#endif
