/* What the editor picks out in each cell, for any board to draw in its own way. */
#ifndef SUDOKU_VIEW_EMPHASIS_H
#define SUDOKU_VIEW_EMPHASIS_H

#include "sudoku/diagram/diagram.h"
#include "sudoku/editor/analysis.h"
#include "sudoku/editor/editor.h"

/* Fills one for each cell of the open puzzle. The cursor's cell counts as in its houses. */
void emphasis_gather(const Editor *editor, CellEmphasis *emphases);
/* Which clues are broken or hidden. The result points to `is_broken`, which this fills. */
ClueView emphasis_of_clues(const Editor *editor, Medium medium, bool is_broken[LAYOUT_MAX_CLUES]);
/* The part of a cell's emphasis that comes from a hint, a check or an overlay. */
CellEmphasis emphasis_of_annotation(Annotation annotation);

#endif
