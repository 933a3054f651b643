/* What the editor picks out in each cell, for any board to draw in its own way. */
#ifndef SUDOKU_VIEW_EMPHASIS_H
#define SUDOKU_VIEW_EMPHASIS_H

#include "sudoku/diagram/diagram.h"
#include "sudoku/editor/analysis.h"
#include "sudoku/editor/editor.h"

/* Fills one for each cell of the open puzzle. The cursor's cell counts as in its houses. */
void emphasis_gather(const Editor *editor, CellEmphasis *emphases);
/* The part of that which comes from a hint, a check or an overlay. */
CellEmphasis emphasis_of_annotation(Annotation annotation);

#endif
