/* Keeps the lines of a row with an open quote. */
#include "csv/open_record.h"

#include <string.h>

enum {
    MOST_LINES = 200,
    MOST_BYTES = 1 << 16,
};

bool open_record_flips_quote(const RawLine *line) {
    const char *end = line->bytes + line->length;
    bool is_odd = false;
    for (const char *at = line->bytes; (at = memchr(at, '"', (size_t)(end - at))) != NULL; at++) {
        is_odd = !is_odd;
    }
    return is_odd;
}

bool open_record_add(OpenRecord *record, const RawLine *line) {
    if (record->text == NULL) {
        *record = (OpenRecord){g_string_new(NULL), .first_number = line->number};
    }
    g_string_append_c(g_string_append_len(record->text, line->bytes, (gssize)line->length), '\n');
    return ++record->line_count < MOST_LINES && record->text->len < MOST_BYTES;
}

RawLine open_record_join(const OpenRecord *record, GString *joined) {
    g_string_append_len(joined, record->text->str, (gssize)record->text->len - 1);
    return (RawLine){g_strdelimit(joined->str, "\n", ' '), joined->len, record->first_number,
                     false};
}

bool open_record_next(const OpenRecord *record, RawLine *line) {
    const bool is_first = line->bytes == NULL;
    const char *start = is_first ? record->text->str : line->bytes + line->length + 1;
    *line = (RawLine){start, strcspn(start, "\n"),
                      is_first ? record->first_number : line->number + 1, false};
    return *start != '\0';
}

void open_record_clear(OpenRecord *record) {
    text_free(record->text);
    *record = (OpenRecord){0};
}
