/* The collection that the browser is inside: entering it, arranging it, and following its file. */
#ifndef SUDOKU_EDITOR_SCREENS_BROWSER_COLLECTION_H
#define SUDOKU_EDITOR_SCREENS_BROWSER_COLLECTION_H

#include "screens/browser_state.h"

/* Lists its puzzles. False, with a message, if it cannot be opened. */
bool browser_collection_enter(Browser *browser, const char *path);
/* Does nothing outside a collection. */
void browser_collection_close(Browser *browser);

/* Brings the list to `browser->coming`. The old rows stay in use while a task finds the new. */
void browser_collection_arrange(Browser *browser);
/* Gives that up. Returns false if it was not under way. */
bool browser_collection_stop_arranging(Browser *browser);

/* If another program has changed the file, lists it afresh, says so and returns true. */
bool browser_collection_refresh(Browser *browser);
/* The same after a change of our own. The context is the browser. */
ChangeListener browser_collection_follow;

#endif
