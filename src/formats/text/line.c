/* Replaces look-alike characters and strips styling, keeping a map back to the raw line. */
#include "text/line.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>

enum {
    FULL_WIDTH_SHIFT = 0xFF01 - '!', /* from ASCII to its wide forms */
    LONGEST_TAG = 32,                /* a longer one is more likely text in brackets */
};

/* The first range that holds a character wins. */
static const struct {
    uint32_t first, last;
    const char *plain;
} look_alikes[] = {
    {0x00A0, 0x00A0, " "},   {0x00A6, 0x00A6, "|"}, {0x00AD, 0x00AD, ""},  {0x00AF, 0x00AF, "-"},
    {0x00B7, 0x00B7, "."},   {0x00D7, 0x00D7, "x"}, {0x01C0, 0x01C1, "|"}, {0x2000, 0x200A, " "},
    {0x200B, 0x200F, ""},    {0x2010, 0x2015, "-"}, {0x2016, 0x2016, "|"}, {0x2018, 0x201B, "'"},
    {0x201C, 0x201F, "\""},  {0x2022, 0x2022, "."}, {0x2024, 0x2024, "."}, {0x2025, 0x2025, ".."},
    {0x2026, 0x2026, "..."}, {0x2027, 0x2027, "."}, {0x2028, 0x2029, " "}, {0x202A, 0x202E, ""},
    {0x202F, 0x202F, " "},   {0x203E, 0x203E, "-"}, {0x205F, 0x205F, " "}, {0x2060, 0x2069, ""},
    {0x20E3, 0x20E3, ""},    {0x2212, 0x2212, "-"}, {0x2217, 0x2217, "*"}, {0x2218, 0x2219, "."},
    {0x2223, 0x2225, "|"},   {0x22C5, 0x22C5, "."}, {0x2423, 0x2423, "_"}, {0x2500, 0x2501, "="},
    {0x2502, 0x2503, "|"},   {0x2504, 0x2505, "="}, {0x2506, 0x2507, "|"}, {0x2508, 0x2509, "="},
    {0x250A, 0x250B, "|"},   {0x254C, 0x254D, "="}, {0x254E, 0x254F, "|"}, {0x2550, 0x2550, "="},
    {0x2551, 0x2551, "|"},   {0x2500, 0x257F, "+"}, {0x25A0, 0x25AB, "."}, {0x25CB, 0x25CF, "."},
    {0x25E6, 0x25E6, "."},   {0x25FB, 0x25FE, "."}, {0x2610, 0x2610, "."}, {0x2B1B, 0x2B1C, "."},
    {0x3000, 0x3000, " "},   {0x3001, 0x3001, ","}, {0x3007, 0x3007, "0"}, {0x30FB, 0x30FB, "."},
    {0xFE00, 0xFE0F, ""},    {0xFEFF, 0xFEFF, ""},
};

/* Returns 0 unless it is ASCII, the wide form of that, or a digit of any script. */
static char counterpart(uint32_t code_point) {
    if (code_point <= LINE_FOREIGN) {
        return (char)(code_point >= ' ' || code_point == '\t' ? code_point : ' ');
    }
    if (code_point > FULL_WIDTH_SHIFT + ' ' && code_point <= FULL_WIDTH_SHIFT + '~') {
        return (char)(code_point - FULL_WIDTH_SHIFT);
    }
    return (char)(g_unichar_isdigit(code_point) ? '0' + g_unichar_digit_value(code_point) : 0);
}

static void append_plain(uint32_t code_point, GString *out) {
    const char character = counterpart(code_point);
    if (character != '\0') {
        g_string_append_c(out, character);
        return;
    }
    for (size_t index = 0; index < COUNT_OF(look_alikes); index++) {
        if (code_point >= look_alikes[index].first && code_point <= look_alikes[index].last) {
            g_string_append(out, look_alikes[index].plain);
            return;
        }
    }
    g_string_append_c(out, LINE_FOREIGN);
}

/* The length of a terminal's colour code, or of an HTML or forum tag that only styles text. */
static size_t styling_length(const char *bytes, size_t length) {
    length = MIN(length, LONGEST_TAG);
    const char *end = NULL;
    if (bytes[0] == '\x1B' && bytes[1] == '[') {
        end = memchr(bytes, 'm', length);
    } else if (bytes[0] == '[' || bytes[0] == '<') {
        const bool is_html = bytes[0] == '<';
        const char *name = bytes + 1 + (bytes[1] == '/');
        const char *tags =
            is_html ? "pre code br p b tt div span td tr" : "code quote color font pre";
        end = memchr(bytes, is_html ? '>' : ']', length);
        end = end != NULL && scan_is_listed(name, strcspn(name, "]> =/"), tags) ? end : NULL;
    }
    return end != NULL ? (size_t)(end - bytes) + 1 : 0;
}

/* Appends what the bytes start with, and returns how many that took. */
static size_t take_character(const char *bytes, size_t length, GString *out) {
    /* The last is what a forum puts before a block of code. */
    static const struct {
        const char *markup, *plain;
    } replacements[] = {
        {"&nbsp;", " "}, {"&gt;", ">"},  {"&quot;", "\""},         {"&amp;", "&"},
        {"<tr>", "|"},   {"</td>", "|"}, {"Code: Select all", ""},
    };
    for (size_t index = 0; char_is_among(*bytes, "&<C") && index < COUNT_OF(replacements);
         index++) {
        const size_t size = strlen(replacements[index].markup);
        if (size <= length && memcmp(bytes, replacements[index].markup, size) == 0) {
            g_string_append(out, replacements[index].plain);
            return size;
        }
    }
    const size_t size = styling_length(bytes, length);
    if (size > 0) {
        return size;
    }
    append_plain(g_utf8_get_char(bytes), out);
    return (size_t)(g_utf8_next_char(bytes) - bytes);
}

/* Whether take_character would change nothing. It has no branches, so that it is vectorised. */
static bool is_already_plain(const RawLine *raw) {
    bool is_plain = raw->length == 0 || raw->bytes[0] != 'C';
    for (size_t at = 0; at < raw->length; at++) {
        const uint8_t byte = (uint8_t)raw->bytes[at];
        is_plain &= (byte < LINE_FOREIGN) & ((byte >= ' ') | (byte == '\t')) & (byte != '[') &
                    (byte != '<') & (byte != '&');
    }
    return is_plain;
}

static void translate(Line *line) {
    const RawLine *raw = &line->raw;
    line->offsets =
        memory_reserve(line->offsets, &line->offset_capacity, raw->length + 1, sizeof(uint32_t));
    for (size_t at = 0; at < raw->length;) {
        const size_t before = line->plain->len;
        const size_t size = take_character(raw->bytes + at, raw->length - at, line->plain);
        for (size_t index = before; index < line->plain->len; index++) {
            line->offsets[index] = (uint32_t)at;
        }
        at += size;
    }
    line->offsets[line->plain->len] = (uint32_t)raw->length;
}

void line_load(Line *line, const RawLine *raw) {
    line->raw = *raw;
    line->has_offsets = !is_already_plain(raw);
    line->plain = line->plain != NULL ? g_string_truncate(line->plain, 0) : g_string_new(NULL);
    if (line->has_offsets) {
        translate(line);
    } else {
        g_string_append_len(line->plain, raw->bytes, (gssize)raw->length);
    }
    for (char *at = line->plain->str; *at == '>' || *at == ' '; at++) {
        *at = ' ';
    }
}

void line_free(Line *line) {
    text_free(line->plain);
    free(line->offsets);
}

size_t line_raw_offset(const Line *line, const char *at) {
    const size_t index = (size_t)(at - line->plain->str);
    return line->has_offsets ? line->offsets[index] : index;
}

Place line_place(const Line *line, const char *at) {
    return (Place){line->raw.number, (uint32_t)(at - line->plain->str) + 1};
}

const char *line_plain_at(const Line *line, const char *from, size_t offset) {
    from = line->has_offsets ? from : line->plain->str + offset;
    while (line_raw_offset(line, from) < offset) {
        from++;
    }
    return from;
}

char *line_copy_raw(const Line *line, const char *start, const char *end) {
    const size_t offset = line_raw_offset(line, start);
    return g_strndup(line->raw.bytes + offset, line_raw_offset(line, end) - offset);
}

void line_set_caption(const Line *line, const char *start, const char *end, Captions *captions,
                      CaptionKind kind) {
    g_autofree char *text = line_copy_raw(line, start, end);
    captions_set(captions, kind, text);
}
