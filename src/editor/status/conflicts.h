/* The conflicts of a position, in words for the status line. */
#ifndef SUDOKU_EDITOR_STATUS_CONFLICTS_H
#define SUDOKU_EDITOR_STATUS_CONFLICTS_H

#include "sudoku/core/document.h"

/* Appends as many as fit in `width` columns, and how many more there are. Those at the cursor come
 * first, or else those of the cell written last. `symbols` are how digits are shown. */
void conflicts_describe(const Document *document, const char *symbols, int width, GString *out);

#endif
