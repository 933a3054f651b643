/* Fills the browser's list: autosaves, the files of a folder, or the puzzles of a collection. */
#ifndef SUDOKU_EDITOR_SCREENS_BROWSER_ROWS_H
#define SUDOKU_EDITOR_SCREENS_BROWSER_ROWS_H

#include "files/autosave_policy.h"
#include "sudoku/editor/browser.h"
#include "sudoku/store/collection.h"

/* What rows are read from, and where to say that one cannot be. */
typedef struct {
    AutosavePolicy *autosave;
    Messages *messages;
} RowSource;

/* An empty list, and freeing one. */
BrowserList browser_rows_make(BrowserTab tab);
void browser_rows_free(BrowserList *list);

/* Each replaces the rows: with the unfinished and then the solved autosaves, with the entries of
 * `list->folder`, and with a window of `list->file` around the selected puzzle. */
void browser_rows_list_saved(BrowserList *list, RowSource source);
void browser_rows_list_folder(BrowserList *list, RowSource source);
void browser_rows_list_puzzles(BrowserList *list, RowSource source, Collection *collection);
/* Reads what has come into view of a screen with this many rows; 0 if that is not yet known. */
void browser_rows_preview(BrowserList *list, RowSource source, unsigned screen_rows);

#endif
