#include "write/markup.h"

#include <string.h>

void markup_append_escaped(const char *text, GString *out) {
    static const char special[] = "&<>\"";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    for (; *text != '\0'; text++) {
        const char *found = strchr(special, *text);
        if (found != NULL) {
            g_string_append(out, entities[found - special]);
        } else {
            g_string_append_c(out, *text);
        }
    }
}
