/* The part of a cell's annotation that comes from a hint. */
#ifndef SUDOKU_EDITOR_QUERIES_HINT_H
#define SUDOKU_EDITOR_QUERIES_HINT_H

#include "sudoku/editor/queries.h"

/* What the hint on show, of which there is one, draws in the cell. */
Annotation hint_annotation(const Editor *editor, CellIndex cell);

#endif
