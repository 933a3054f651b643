#include "text/heading.h"

#include "ascii.h"

#include <string.h>

enum {
    LONGEST_GUESSED_TITLE = 72
};

bool heading_is_comment(const char *text) {
    text += strspn(text, " \t");
    const size_t number = *text == '#' ? strspn(text + 1, ASCII_DIGITS) : 0;
    if (number > 0 && number < 8) { /* "#12: " numbers a puzzle, and "#367 " marks a cell */
        const char *after = text + 1 + number;
        return !ascii_is_among(after[ascii_is_among(*after, ":.)")], " \t");
    }
    return *text == '#' || *text == '%' || (text[0] == '/' && text[1] == '/');
}

void heading_clear(Heading *heading) {
    captions_free(&heading->captions);
    *heading = (Heading){0};
}

static void set(Heading *heading, const Line *line, const char *start, CaptionKind kind) {
    g_autoptr(GString) text = g_string_new(NULL);
    if (kind == CAPTION_NOTES && heading->captions.texts[kind] != NULL) {
        g_string_append_printf(text, "%s; ", heading->captions.texts[kind]);
    }
    line_append_raw(line, start, line->plain->str + line->plain->len, text);
    captions_set(&heading->captions, kind, text->str);
    heading->has_named_title |= kind == CAPTION_TITLE;
}

/* "#ARuud", but not "#Another one". The raw line is used, since the text may look like markup. */
static bool read_sdk_field(Heading *heading, const Line *line, const char *text) {
    if (text[0] != '#' || !ascii_is_among(text[1], "ADCBSLUNHT") ||
        (ascii_is_lower(text[2]) && text[1] != 'U' && !heading->has_sdk_fields)) {
        return false;
    }
    if (!heading->has_named_title) {
        captions_set(&heading->captions, CAPTION_TITLE, NULL);
    }
    heading->has_sdk_fields = true;
    if (!ascii_is_among(text[1], "NHT")) {
        const CaptionKind kind = text[1] == 'A'   ? CAPTION_AUTHOR
                                 : text[1] == 'D' ? CAPTION_TITLE
                                                  : CAPTION_NOTES;
        set(heading, line, text + 2, kind);
    }
    return true;
}

static bool read_labelled(Heading *heading, const Line *line, const char *text) {
    static const char *const labels[CAPTION_COUNT] = {"title name", "author by setter",
                                                      "notes source description comment"};
    const size_t length = strcspn(text, ":= ");
    const char *after = text + length + strspn(text + length, " ");
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        const bool is_byline = length == 2 && text[length] == ' ';
        if ((ascii_is_among(*after, ":=") || is_byline) &&
            ascii_is_listed(text, length, labels[kind])) {
            set(heading, line, after + strspn(after, ":= "), kind);
            return true;
        }
    }
    return false;
}

/* Sentences and "key: value" lines are no titles. */
static void guess_title(Heading *heading, const Line *line, const char *start) {
    const char *end = start + strlen(start);
    while (end > start && ascii_is_among(end[-1], " \t,;\"*#")) {
        end--;
    }
    if (end == start || *start == '`' || heading->has_named_title || heading->has_sdk_fields) {
        return;
    }
    const bool is_title = end - start <= LONGEST_GUESSED_TITLE && !ascii_is_among(end[-1], ".?!") &&
                          strcspn(start, ":=,;\t{}[]<") >= (size_t)(end - start) &&
                          !ascii_starts_with(start, "boardsize");
    line_set_caption(line, start, is_title ? end : start, &heading->captions, CAPTION_TITLE);
}

void heading_add_line(Heading *heading, const Line *line) {
    const char *text = line->plain->str + strspn(line->plain->str, " \t");
    if (read_sdk_field(heading, line, text)) {
        return;
    }
    if (*text == '%') {
        heading_clear(heading);
        set(heading, line, text + 1, CAPTION_TITLE);
        return;
    }
    text += strspn(text, "#/*\" ");
    if (!read_labelled(heading, line, text)) {
        guess_title(heading, line, text);
    }
}
