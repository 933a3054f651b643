/* Arrays as people and programming languages write them, turned into JSON: any brackets and quotes,
 * bare words, and commas that are missing or left over. */
#ifndef FORMATS_JSON_LOOSEN_H
#define FORMATS_JSON_LOOSEN_H

#include "sudoku/base/text.h"

/* The brackets in `text` are nested no deeper than the reader's limit. */
void json_loosen(const char *text, size_t length, GString *out);

#endif
