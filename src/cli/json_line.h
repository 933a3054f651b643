/* The results of --json: one object a line. */
#ifndef CLI_JSON_LINE_H
#define CLI_JSON_LINE_H

#include "sudoku/core/cell_set.h"

#include <jansson.h>

/* Appends the object and a line end, and frees the object. */
void json_line_append(json_t *object, GString *out);
/* Adds the fields of a second object, which it frees, to the one that `out` ends with. */
void json_line_extend(json_t *more, GString *out);
/* ["r1c1", "r3c3"]. */
json_t *json_line_cells(unsigned size, const CellSet *cells);

#endif
