/* Replacing the open document. The one before is autosaved first and never overwritten. */
#ifndef SUDOKU_EDITOR_OPENING_H
#define SUDOKU_EDITOR_OPENING_H

#include "sudoku/editor/editor.h"

/* Whether the open document can be left without losing work. */
bool opening_is_safe(Editor *editor);
/* The same, but if not, it asks the user, whose
 * consent runs the call again, forced. */
bool opening_may_leave(Editor *editor, const Call *call);

/* An empty grid in Edit mode. `path`, unless NULL, is the file that it is meant for. */
void opening_start_blank(Editor *editor, const Layout *layout, const char *path);
/* Takes a puzzle that has no file, such as a generated one. */
void opening_start_puzzle(Editor *editor, Puzzle *puzzle);
/* Takes a puzzle from series_read, and continues the earlier work on it if there is some. */
void opening_continue(Editor *editor, Puzzle *opened);
bool opening_load_saved(Editor *editor, const AutosaveEntry *entry, Error *error);

#endif
