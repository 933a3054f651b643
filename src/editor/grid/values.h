/* Placing values in the document's open transaction, for all the commands that do. */
#ifndef SUDOKU_EDITOR_GRID_VALUES_H
#define SUDOKU_EDITOR_GRID_VALUES_H

#include "sudoku/core/document.h"

/* The cell's marks stay, hidden under the value. */
void values_set(Document *document, CellIndex cell, Digit digit, bool is_given);
/* Removes the cell's value from its peers' marks. A value in conflict is probably a slip and must
 * not cost the player any marks, so it removes none. */
void values_tidy_marks(Document *document, CellIndex cell);

#endif
