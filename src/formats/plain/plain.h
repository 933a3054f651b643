/* The formats without a specification, in the one form in which they are written. People type them
 * in many forms, so freeform/ reads them. */
#ifndef FORMATS_PLAIN_PLAIN_H
#define FORMATS_PLAIN_PLAIN_H

#include "common/results.h"

/* "line" and "sdm": one puzzle a line, with dots or zeros for empty cells. */
WritePuzzle line_write, sdm_write;
/* Appends the givens with zeros for empty cells, and no line end. */
void line_append_with_zeros(const Puzzle *puzzle, GString *out);
/* "grid" and "pencilmarks": givens or candidates between borders. */
WritePuzzle grid_write, pencilmarks_write;
/* "json": an array of rows for a lone puzzle, and a list of those for several. */
WritePuzzle json_write;
/* Appends the end of a "json" file, and the first puzzle if it was the only one. */
void json_end(const Writer *writer, GString *out);

#endif
