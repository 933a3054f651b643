/* Finds puzzles anywhere in JSON of no particular format, by their shape and by the keys' names. */
#ifndef FORMATS_FREEFORM_JSON_SEARCH_H
#define FORMATS_FREEFORM_JSON_SEARCH_H

#include "containers/json.h"

/* Adds them, whole or damaged, and returns whether there were any. What is named as a solution
 * counts only if the input has held nothing else. */
bool json_search(Results *results, Place place, json_t *value, TryJsonFormats *read_specified);

#endif
