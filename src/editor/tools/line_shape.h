/* The geometry of a line that is being drawn. None of this moves the cursor. */
#ifndef SUDOKU_EDITOR_TOOLS_LINE_SHAPE_H
#define SUDOKU_EDITOR_TOOLS_LINE_SHAPE_H

#include "tools/draft.h"

/* Whether it has a head, which is a circle or a pill. */
bool line_shape_is_arrow(const Draft *draft);
/* Whether two different cells share a side or a corner. */
bool line_shape_touch(unsigned size, CellIndex a, CellIndex b);

/* Takes the pen from the line's end to a cell that touches it: back along the line, within a pill
 * that has no line yet, or onwards. */
void line_shape_step(Draft *draft, CellIndex from, CellIndex to);
/* Takes the pen there along a row, column or diagonal. Returns false if none leads there. */
bool line_shape_reach(Draft *draft, CellIndex cell);
/* Takes off the last cell of several. */
void line_shape_shorten(Draft *draft);
/* Swaps its ends. Returns false if it starts from a pill. */
bool line_shape_reverse(Draft *draft);
/* Whether it is an arrow with no line yet but for cells that make a pill. */
bool line_shape_can_be_pill(const Draft *draft);
/* Makes it the line through the selected cells that ends at the cursor, if there is one. */
void line_shape_from_selection(Draft *draft);

#endif
