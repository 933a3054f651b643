/* The keys that search, sort and change the collection that the browser is inside. */
#ifndef SUDOKU_EDITOR_SCREENS_BROWSER_KEYS_H
#define SUDOKU_EDITOR_SCREENS_BROWSER_KEYS_H

#include "screens/browser_state.h"

/* Each returns false if it leaves the key or the text to the rest of the browser. */
bool browser_keys_press(Browser *browser, Key key);
bool browser_keys_paste(Browser *browser, const char *text, size_t length);

#endif
