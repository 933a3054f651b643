/* Changing the shape of a jigsaw region, in trade with its neighbours. */
#ifndef SUDOKU_EDITOR_TOOLS_RESHAPING_H
#define SUDOKU_EDITOR_TOOLS_RESHAPING_H

#include "status/message.h"
#include "sudoku/core/document.h"

/* Gives the region at that index the cells of `shape`, as one undo step. A region that loses cells
 * to it gets those that it drops, if they lie beside it; any others are left in no region. */
bool reshape_region(Document *document, Messages *messages, uint16_t index, const Clue *shape);
/* Has two cells change regions. Boxes become regions for that. */
bool trade_cells(Document *document, Messages *messages, CellIndex a, CellIndex b);

#endif
