/* Users' text inside XML or HTML. */
#ifndef FORMATS_TEXT_MARKUP_H
#define FORMATS_TEXT_MARKUP_H

#include "sudoku/base/text.h"

#include <string.h>

/* Appends the text, safe both as content and within double quotes. Apostrophes stay as they are,
 * since HTML 4 has no entity for them. */
static inline void markup_append_escaped(const char *text, GString *out) {
    for (size_t length = 0; *text != '\0'; text += length) {
        length = MAX(strcspn(text, "'"), 1);
        g_autofree char *escaped = g_markup_escape_text(text, (gssize)length);
        g_string_append(out, *text == '\'' ? "'" : escaped);
    }
}

#endif
