/* Changes to the layout. Each is one undo step, and returns false after saying why it cannot be. */
#ifndef SUDOKU_EDITOR_TOOLS_LAYOUT_EDITS_H
#define SUDOKU_EDITOR_TOOLS_LAYOUT_EDITS_H

#include "status/message.h"
#include "sudoku/core/document.h"

/* Commits a changed layout and frees it. */
bool layout_edit_commit(Document *document, Messages *messages, Layout *layout, const char *label);
/* Adds a cage or region, which replaces what it overlaps where that makes sense. */
bool layout_edit_add_area(Document *document, Messages *messages, const Clue *area);
/* Removes the areas of one kind that touch the cells. RULE_KIND_COUNT takes the first kind that is
 * there, from the smallest. */
bool layout_edit_remove_areas(Document *document, Messages *messages, RuleKind kind,
                              const CellSet *cells);

#endif
