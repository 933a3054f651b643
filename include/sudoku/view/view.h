/* The screen as a pure function of the editor and the display. */
#ifndef SUDOKU_VIEW_VIEW_H
#define SUDOKU_VIEW_VIEW_H

#include "sudoku/editor/editor.h"
#include "sudoku/view/theme.h"

/* The caller passes the result on to editor_set_viewport. */
Viewport view_draw(const Editor *editor, const Display *display, Canvas *canvas);
/* The theme that the canvas is to be shown in. */
const Theme *view_theme(const Editor *editor, const Display *display);

#endif
