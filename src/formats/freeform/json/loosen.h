/* Arrays as people and programming languages write them: any brackets and quotes, bare words, and
 * commas that are missing or left over. */
#ifndef FORMATS_FREEFORM_JSON_LOOSEN_H
#define FORMATS_FREEFORM_JSON_LOOSEN_H

#include <jansson.h>

/* Rewrites the text as JSON and parses that. The caller frees the value; NULL if there is none. */
json_t *json_parse_loosely(const char *text, size_t length);

#endif
