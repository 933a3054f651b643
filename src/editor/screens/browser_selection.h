/* Selecting a row of the browser, which reads the rows around it: at once if that is quick, and
 * otherwise by a task, while the list is waiting. */
#ifndef SUDOKU_EDITOR_SCREENS_BROWSER_SELECTION_H
#define SUDOKU_EDITOR_SCREENS_BROWSER_SELECTION_H

#include "screens/browser_state.h"

/* Selects the row, or the last if there are fewer. */
void browser_select(Browser *browser, uint64_t row);
/* Stays on the row that is selected now. */
void browser_stop_waiting(Browser *browser);
/* A collection that is still being counted may have any number of rows. */
uint64_t browser_last_row(const Browser *browser);
/* Whether all of the collection can be read between two keys. */
bool browser_has_small_collection(const Browser *browser);

#endif
