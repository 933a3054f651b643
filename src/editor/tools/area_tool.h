/* The tool that draws cages and regions: the cursor traces them one after another, without leaving
 * the keyboard. The cells traced so far are the selection. */
#ifndef SUDOKU_EDITOR_TOOLS_AREA_TOOL_H
#define SUDOKU_EDITOR_TOOLS_AREA_TOOL_H

#include "grid/cursor.h"
#include "status/message.h"
#include "sudoku/core/document.h"

enum {
    AREA_VALUE_LIMIT = 999
};

typedef struct AreaTool AreaTool;

/* The arguments outlive it. It is released with free(). */
AreaTool *area_tool_create(Document *document, Cursor *cursor, Messages *messages);
/* Whether something is being drawn. */
bool area_tool_is_active(const AreaTool *tool);
/* Appends what is being drawn, and what to do next. */
void area_tool_describe(const AreaTool *tool, GString *out);

/* Starts from the selection, or from the area under the cursor, or from the cursor. */
void area_tool_start(AreaTool *tool, RuleKind kind);
/* Starts again, with the same kind, at the first cell that is in none. */
void area_tool_start_next(AreaTool *tool);
/* These do nothing unless it is active. The selection outlives a tool that stops; after the cursor
 * or the selection has changed, the tool must follow. */
void area_tool_stop(AreaTool *tool);
void area_tool_follow_cursor(AreaTool *tool);
/* While it is active. Returns whether the key was one of its own. */
bool area_tool_press(AreaTool *tool, Key key);
/* While it is active: the next figure of the area's value. */
void area_tool_type(AreaTool *tool, char symbol);

/* These act on the selection, or on the cursor's cell, as layout_edits.h says. */
bool area_tool_add(AreaTool *tool, RuleKind kind, unsigned value);
bool area_tool_remove(AreaTool *tool, RuleKind kind);

#endif
