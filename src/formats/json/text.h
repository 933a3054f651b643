/* Between Jansson's values and our own text. */
#ifndef FORMATS_JSON_TEXT_H
#define FORMATS_JSON_TEXT_H

#include "sudoku/base/text.h"

#include <jansson.h>

/* Makes a string of valid UTF-8, and empties `text` for its next use. */
json_t *json_take_text(GString *text);
/* Appends the value with Jansson's `flags` and `margin` more spaces on each line, and frees it. */
void json_append_and_free(json_t *value, size_t flags, unsigned margin, GString *out);
/* Adds a new array or object to `object`, unless it is empty. */
void json_set_unless_empty(json_t *object, const char *key, json_t *value);
/* "" for anything but a string. */
const char *json_text_of(const json_t *value);

#endif
