/* Tracing a set of cells with the cursor. The cells so far are the selection, and the draft lists
 * them in the order that they were taken, for Backspace to retrace. */
#ifndef SUDOKU_EDITOR_TOOLS_TRACING_H
#define SUDOKU_EDITOR_TOOLS_TRACING_H

#include "tools/draft.h"

/* Puts the pen down at the cursor. */
void tracing_start(Draft *draft);
/* Brings the draft's cells into line with the selection. */
void tracing_follow(Draft *draft);
/* Takes back the last cell. */
void tracing_retract(Draft *draft);
/* Lifted, the cursor moves without taking cells. */
void tracing_lift_or_lower(Draft *draft);
/* Adds the keys for those two. */
void tracing_list_keys(const Draft *draft, ToolKeys *keys);

#endif
