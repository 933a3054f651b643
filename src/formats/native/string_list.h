/* The long list of plain strings that holds a history's steps. As JSON values its strings would
 * take several times the time and memory of all else, so it is written and read as text. */
#ifndef FORMATS_NATIVE_STRING_LIST_H
#define FORMATS_NATIVE_STRING_LIST_H

#include "native/fields.h"

/* Strings that belong to a text or to a JSON array, and are taken one by one. */
typedef struct {
    const char *text;    /* inside the brackets; NULL if they are in `array` */
    const json_t *array; /* NULL counts as empty */
    size_t index;
} StringList;

/* Parses a puzzle's text, but leaves the array of this key empty and points `list` at its strings.
 * Returns NULL unless the text is sound, and has such an array with only plain strings. */
json_t *string_list_parse_around(const char *text, size_t length, const char *key,
                                 StringList *list);
/* Takes the next string, which a quote or a terminator follows. False at the end. */
bool string_list_next(StringList *list, const char **string, size_t *length);

/* Appends a string that needs no escape, as an item on a line of its own. */
void string_list_append(const char *string, size_t length, GString *items);
/* Puts the items into the empty array of this key, which `out` has somewhere after `start`. */
void string_list_insert(const GString *items, const char *key, size_t start, GString *out);

#endif
