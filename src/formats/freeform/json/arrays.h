/* Grids as JSON arrays: rows of cells, rows as strings, or one flat list of cells. */
#ifndef FORMATS_FREEFORM_JSON_ARRAYS_H
#define FORMATS_FREEFORM_JSON_ARRAYS_H

#include "containers/json.h"

/* Whether the value has the shape of one grid, even a damaged one. */
bool json_is_grid(const json_t *value);
/* Makes the puzzle of a value that has. Cells that are objects or lists bring entries and marks. */
bool json_read_grid(Results *results, const json_t *value, Puzzle *puzzle, Error *error);

#endif
