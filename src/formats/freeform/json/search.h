/* Finds puzzles anywhere in JSON of no particular format, by their shape and by the keys' names. */
#ifndef FORMATS_FREEFORM_JSON_SEARCH_H
#define FORMATS_FREEFORM_JSON_SEARCH_H

#include "containers/json_stream.h"

/* Adds them, whole or damaged, and returns whether there were any. What is named as a solution
 * counts only if the input has held nothing else. It uses the value up. */
bool json_search(Results *results, const JsonPiece *piece, json_t *value,
                 TryJsonFormats *read_specified);
/* For objects whose last members lead to a long list: returns whether its items can be read one by
 * one. If so, it adds the puzzles before the list, keeps the rest in the piece's surroundings, and
 * appends the keys and brackets that lead to the list. */
bool json_search_before_list(Results *results, const JsonPiece *start, json_t *root,
                             TryJsonFormats *read_specified, GString *opening);

#endif
