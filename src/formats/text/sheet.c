#include "text/sheet.h"

#include "ascii.h"

#include <string.h>

static const char formula_starts[] = "=+-@'";

/* Works on the raw line, since a caption may hold the look-alike of a quote or a comma. */
static Span next_field(const char *start, const char *line_end, char separator) {
    const char *end = start + strspn(start, " ");
    const bool has_quotes = end < line_end && *end == '"';
    for (bool is_quoted = false; end < line_end && (is_quoted || *end != separator); end++) {
        is_quoted ^= has_quotes && *end == '"';
    }
    return (Span){start, end < line_end ? end : line_end};
}

static Span raw_field(const SheetHeader *header, const Line *line, unsigned number) {
    const char *line_end = line->raw.bytes + line->raw.length;
    Span field = next_field(line->raw.bytes, line_end, header->separator);
    for (; number > 1 && field.end < line_end; number--) {
        field = next_field(field.end + 1, line_end, header->separator);
    }
    return number == 1 ? field : (Span){0};
}

static const char *plain_at(const Line *line, const char *raw) {
    const size_t offset = (size_t)(raw - line->raw.bytes);
    const char *at = line->plain->str + (line->has_offsets ? 0 : offset);
    while (line_raw_offset(line, at) < offset) {
        at++;
    }
    return at;
}

Span sheet_field(const SheetHeader *header, const Line *line, unsigned number) {
    const Span raw = raw_field(header, line, number);
    return raw.start == NULL ? raw : (Span){plain_at(line, raw.start), plain_at(line, raw.end)};
}

static Span trim(Span field, const char *set) {
    while (field.start < field.end && ascii_is_among(*field.start, set)) {
        field.start++;
    }
    while (field.start < field.end && ascii_is_among(field.end[-1], set)) {
        field.end--;
    }
    return field;
}

static void name_field(SheetHeader *header, Span field, unsigned number) {
    static const char *const caption_names[CAPTION_COUNT] = {
        "title name", "author setter creator", "notes note comment description source"};
    field = trim(field, " \t\"#");
    const size_t length = (size_t)(field.end - field.start);
    if (header->puzzle_field == 0 &&
        ascii_is_listed(field.start, length,
                        "puzzle puzzles quiz quizzes quizstring sudoku question board grid")) {
        header->puzzle_field = number;
    }
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        if (header->caption_fields[kind] == 0 &&
            ascii_is_listed(field.start, length, caption_names[kind])) {
            header->caption_fields[kind] = number;
        }
    }
}

bool sheet_read_header(SheetHeader *header, const Line *line) {
    enum {
        MOST_FIELDS = 64
    };
    SheetHeader found = {.separator = *(line->plain->str + strcspn(line->plain->str, ",;\t|"))};
    for (unsigned number = 1; found.separator != '\0' && number <= MOST_FIELDS; number++) {
        const Span field = sheet_field(&found, line, number);
        if (field.start == NULL) {
            break;
        }
        name_field(&found, field, number);
    }
    if (found.puzzle_field != 0) {
        *header = found;
    }
    return found.puzzle_field != 0;
}

static void append_unquoted(Span field, GString *out) {
    const bool has_quotes = field.end - field.start >= 2 && *field.start == '"';
    const char *at = field.start + has_quotes;
    const char *end = field.end - (has_quotes && field.end[-1] == '"');
    at += end - at >= 2 && *at == '\'' && ascii_is_among(at[1], formula_starts);
    for (; at < end; at++) {
        g_string_append_c(out, *at);
        at += has_quotes && *at == '"';
    }
}

void sheet_take_captions(const SheetHeader *header, const Line *line, Captions *captions) {
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        const unsigned number = header->caption_fields[kind];
        const Span field = number != 0 ? raw_field(header, line, number) : (Span){0};
        if (field.start != NULL) {
            g_autoptr(GString) text = g_string_new(NULL);
            append_unquoted(trim(field, " "), text);
            captions_set(captions, kind, text->str);
        }
    }
}

void sheet_append_caption(const char *caption, GString *out) {
    if (*caption == '\0') {
        return;
    }
    g_string_append(out, ascii_is_among(*caption, formula_starts) ? "\"'" : "\"");
    for (; *caption != '\0'; caption++) {
        g_string_append_len(out, *caption == '"' ? "\"\"" : caption,
                            (gssize)(*caption == '"' ? 2 : 1));
    }
    g_string_append_c(out, '"');
}
