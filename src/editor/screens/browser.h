/* The browser that `o` opens: moving through its tabs and lists, and opening what is chosen. */
#ifndef SUDOKU_EDITOR_SCREENS_BROWSER_H
#define SUDOKU_EDITOR_SCREENS_BROWSER_H

#include "files/workspace.h"
#include "sudoku/editor/browser.h"

typedef struct Browser Browser;

/* The arguments outlive it. */
Browser *browser_create(Workspace *workspace, Messages *messages, const Viewport *viewport,
                        const char *state_folder);
/* Gives what it is writing a few seconds to end, and tells `farewell`, unless NULL, of what does
 * not. */
void browser_conclude(Browser *browser, GString *farewell);
void browser_free(Browser *browser);
/* What there is to draw. */
const BrowserList *browser_list(const Browser *browser);

/* Shows a folder; with NULL, the saved work, or else the packs. */
void browser_start(Browser *browser, const char *folder);
/* Shows the puzzles of a collection. False, with a message, if it cannot be opened. */
bool browser_start_in_collection(Browser *browser, const char *path);
/* Whether it took the text, into a line that is being typed. If not, it is closed. */
bool browser_paste(Browser *browser, const char *text, size_t length);
/* These return "" once the browser is closed, or a command line to run after that; NULL while it
 * stays open. */
const char *browser_press(Browser *browser, Key key);
const char *browser_click(Browser *browser, Target target);

#endif
