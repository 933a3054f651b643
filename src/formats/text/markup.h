/* Users' text inside XML or HTML. */
#ifndef FORMATS_TEXT_MARKUP_H
#define FORMATS_TEXT_MARKUP_H

#include "sudoku/base/text.h"

/* Appends the text, safe both as content and within double quotes. Apostrophes stay as they are,
 * since HTML 4 has no entity for them. */
static inline void markup_append_escaped(const char *text, GString *out) {
    g_autofree char *apostrophe = g_markup_escape_text("'", -1);
    g_autofree char *markup = g_markup_escape_text(text, -1);
    g_autoptr(GString) escaped = g_string_new(markup);
    g_string_replace(escaped, apostrophe, "'", 0);
    g_string_append(out, escaped->str);
}

#endif
