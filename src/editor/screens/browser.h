/* The browser that `o` opens: moving through its tabs and lists, and opening what is chosen. */
#ifndef SUDOKU_EDITOR_SCREENS_BROWSER_H
#define SUDOKU_EDITOR_SCREENS_BROWSER_H

#include "files/workspace.h"
#include "sudoku/editor/browser.h"

typedef struct Browser Browser;

/* The arguments outlive it. */
Browser *browser_create(Workspace *workspace, Messages *messages, const Viewport *viewport);
void browser_free(Browser *browser);
/* What there is to draw. */
const BrowserList *browser_list(const Browser *browser);

/* Shows a folder; with NULL, the saved work, or else the packs. */
void browser_start(Browser *browser, const char *folder);
/* These return "" once the browser is closed, or a command line to run after that; NULL while it
 * stays open. */
const char *browser_press(Browser *browser, Key key);
const char *browser_click(Browser *browser, Target target);

#endif
