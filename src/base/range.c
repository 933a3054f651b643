/* Reads ranges of whole numbers and of tenths. */
#include "sudoku/base/range.h"

#include <glib.h>
#include <string.h>

typedef bool NumberParser(const char *text, uint64_t *number);

static bool parse_whole(const char *text, uint64_t *number) {
    guint64 parsed = 0;
    const bool is_number = g_ascii_string_to_unsigned(text, 10, 0, INT64_MAX, &parsed, NULL);
    *number = parsed;
    return is_number;
}

static bool parse_tenths(const char *text, uint64_t *number) {
    const char *point = strchr(text, '.');
    if (point != NULL && strlen(point) != strlen(".5")) {
        return false;
    }
    g_autofree char *digits =
        g_strdup_printf("%.*s%c", (int)strcspn(text, "."), text, point != NULL ? point[1] : '0');
    return parse_whole(digits, number);
}

static bool parse_with(NumberParser *parse, const char *text, Range *range) {
    g_auto(GStrv) ends = g_strsplit(text, "-", 2);
    if (ends[0] == NULL) {
        return false;
    }
    const char *least = g_strstrip(ends[0]);
    const char *most = ends[1] != NULL ? g_strstrip(ends[1]) : least;
    *range = (Range){0, UINT64_MAX};
    return (*least != '\0' || *most != '\0') && (*least == '\0' || parse(least, &range->least)) &&
           (*most == '\0' || parse(most, &range->most)) && range->least <= range->most;
}

bool range_parse(const char *text, Range *range) {
    return parse_with(parse_whole, text, range);
}

bool range_parse_tenths(const char *text, Range *range) {
    return parse_with(parse_tenths, text, range);
}
