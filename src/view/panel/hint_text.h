/* A hint's words on the canvas, with each cell's name in the colour that the cell has on the grid.
 * A NULL canvas only measures. */
#ifndef SUDOKU_VIEW_PANEL_HINT_TEXT_H
#define SUDOKU_VIEW_PANEL_HINT_TEXT_H

#include "paint.h"
#include "sudoku/editor/editor.h"

/* These wrap like paint_wrapped, and return how many rows they take. */

/* Words of the frame on show. Several lines are set as a list. */
int hint_text_draw(Canvas *canvas, const Editor *editor, Area area, const char *text);
/* The conclusion of the step on show. */
int hint_text_draw_conclusion(Canvas *canvas, const Editor *editor, Area area);

#endif
