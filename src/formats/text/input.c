/* Reads blocks from a source, decodes them and cuts them into lines. */
#include "text/input.h"

#include <string.h>

enum {
    BLOCK_SIZE = 1 << 16,
    SIGNATURE_SIZE = 4,
    MOST_CONTINUATION_BYTES = 3, /* of one character in UTF-8 */
};

static const struct {
    const char *signature, *message;
} binary_kinds[] = {
    {"\x1F\x8B", "this binary file is packed twice over; unpack it first"},
    {"\3757zX", "this binary file is compressed with xz; unpack it first"},
    {"PK\x03\x04", "this binary file is a zip archive inside gzip; unpack it first"},
    {"\xD0\xCF\x11\xE0",
     "this binary file is an Office document; save it as .xlsx or CSV, without a password"},
    {"\x28\xB5\x2F\xFD", "this binary file is compressed with zstd; unpack it first"},
    {"BZh9", "this binary file is compressed with bzip2; unpack it first"},
    {"%PDF", "this binary file is a PDF document, not text"},
    {"\x89PNG", "this binary file is a PNG picture, not text"},
    {"\xFF\xD8\xFF", "this binary file is a JPEG picture, not text"},
};

/* The encodings that docs/formats.md promises, by their first bytes. No detector in a library tells
 * all of these apart. '?' is any byte but zero: Latin text without a byte order mark. */
static const struct {
    char pattern[SIGNATURE_SIZE + 1];
    uint8_t length, mark_length;
    Encoding encoding;
} encodings[] = {
    {"\xFF\xFE\0\0", 4, 4, {"UTF-32LE", 4, NULL}},
    {"\0\0\xFE\xFF", 4, 4, {"UTF-32BE", 4, NULL}},
    {"\xFF\xFE", 2, 2, {"UTF-16LE", 2, NULL}},
    {"\xFE\xFF", 2, 2, {"UTF-16BE", 2, NULL}},
    {"?\0?\0", 4, 0, {"UTF-16LE", 2, NULL}},
    {"\0?\0?", 4, 0, {"UTF-16BE", 2, NULL}},
    {"\xEF\xBB\xBF", 3, 3, {0}},
    {"", 0, 0, {0}},
};

Input input_make(ByteSource source, void *context) {
    return (Input){source,
                   context,
                   .buffer = g_string_new(NULL),
                   .undecoded = g_string_new(NULL),
                   .windows = {"CP1252", 1, NULL},
                   .repaired = g_string_new(NULL)};
}

void input_free(Input *input) {
    text_free(input->buffer);
    text_free(input->undecoded);
    text_free(input->repaired);
    encoding_free(&input->wide);
    encoding_free(&input->windows);
}

static void decode_wide(Input *input) {
    GString *bytes = input->undecoded;
    const size_t taken = encoding_decode(&input->wide, bytes->str, bytes->len, input->buffer);
    g_string_erase(bytes, 0, (gssize)taken);
}

static bool refill(Input *input, Error *error) {
    g_string_erase(input->buffer, 0, (gssize)input->start);
    input->start = 0;
    GString *into = input->wide.name != NULL ? input->undecoded : input->buffer;
    const size_t kept = into->len;
    size_t length = 0;
    const bool is_read =
        input->source(input->context, text_extend(into, BLOCK_SIZE), BLOCK_SIZE, &length, error);
    g_string_truncate(into, kept + (is_read ? length : 0));
    input->source_offset += into->len - kept;
    input->is_at_end = !is_read || length == 0;
    if (input->wide.name != NULL) {
        decode_wide(input);
    }
    return is_read;
}

bool input_require(Input *input, size_t length, Error *error) {
    bool is_read = true;
    while (input->buffer->len < length && !input->is_at_end) {
        is_read = refill(input, error);
    }
    return is_read;
}

static bool starts_like(const GString *text, const char *pattern, size_t length) {
    bool is_alike = length <= text->len;
    for (size_t at = 0; is_alike && at < length; at++) {
        is_alike = pattern[at] == '?' ? text->str[at] != '\0' : text->str[at] == pattern[at];
    }
    return is_alike;
}

bool input_begin(Input *input, Error *error) {
    if (!input_require(input, SIGNATURE_SIZE, error)) {
        return false;
    }
    for (size_t index = 0; index < G_N_ELEMENTS(binary_kinds); index++) {
        if (g_str_has_prefix(input->buffer->str, binary_kinds[index].signature)) {
            return error_set(error, "%s", binary_kinds[index].message);
        }
    }
    size_t index = 0;
    while (!starts_like(input->buffer, encodings[index].pattern, encodings[index].length)) {
        index++;
    }
    input->wide = encodings[index].encoding;
    g_string_erase(input->buffer, 0, encodings[index].mark_length);
    if (input->wide.name != NULL) {
        g_string_append_len(input->undecoded, input->buffer->str, (gssize)input->buffer->len);
        g_string_truncate(input->buffer, 0);
        decode_wide(input);
    }
    return true;
}

/* The start of a line that is too long, cut between two characters. */
static InputStatus take_piece(Input *input, RawLine *line) {
    const char *bytes = input->buffer->str + input->start;
    const char *limit = bytes + READER_MAX_LINE_BYTES;
    const char *earliest = limit - MOST_CONTINUATION_BYTES;
    const char *cut = g_utf8_find_prev_char(earliest, limit + 1);
    *line = (RawLine){bytes, (size_t)((cut != NULL ? cut : earliest) - bytes),
                      input->line_count + 1, true};
    input->start += line->length;
    return INPUT_LINE;
}

InputStatus input_next(Input *input, RawLine *line, Error *error) {
    for (size_t length = 0;;) {
        if (input->follows_return && input->start < input->buffer->len) {
            input->start += input->buffer->str[input->start] == '\n';
            input->follows_return = false;
        }
        const char *bytes = input->buffer->str + input->start;
        length += strcspn(bytes + length, "\r\n");
        const bool has_end = input->start + length < input->buffer->len;
        if (length > READER_MAX_LINE_BYTES) {
            return take_piece(input, line);
        }
        if (has_end && bytes[length] == '\0') {
            error_set_at(error, (Place){input->line_count + 1, (uint32_t)length + 1},
                         "this is binary data, not text: it has a zero byte");
            return INPUT_FAILED;
        }
        if (has_end || (input->is_at_end && length > 0)) {
            *line = (RawLine){bytes, length, ++input->line_count, false};
            input->follows_return = bytes[length] == '\r';
            input->start += length + has_end;
            return INPUT_LINE;
        }
        if (input->is_at_end) {
            return INPUT_END;
        }
        if (!refill(input, error)) {
            return INPUT_FAILED;
        }
    }
}

bool input_tell(const Input *input, uint64_t *offset) {
    const size_t unread = input->buffer->len - input->start;
    const bool is_in_line_end = input->follows_return && input->buffer->str[input->start] == '\n';
    *offset = input->source_offset - unread + is_in_line_end;
    return input->wide.name == NULL && !(input->follows_return && unread == 0);
}

void input_seek(Input *input, uint64_t offset, uint64_t line_count) {
    g_string_truncate(input->buffer, 0);
    input->start = 0;
    input->is_at_end = input->follows_return = false;
    input->source_offset = offset;
    input->line_count = line_count;
}

/* Nearly every line is, and this loop is several times quicker than validating UTF-8. */
static bool is_ascii(const RawLine *line) {
    uint8_t bits = 0;
    for (size_t at = 0; at < line->length; at++) {
        bits |= (uint8_t)line->bytes[at];
    }
    return bits < 0x80;
}

void input_repair(Input *input, RawLine *line) {
    if (is_ascii(line)) {
        return;
    }
    const char *at = line->bytes;
    const char *end = at + line->length;
    g_string_truncate(input->repaired, 0);
    for (const char *stray; !g_utf8_validate(at, end - at, &stray); at = stray + 1) {
        g_string_append_len(input->repaired, at, stray - at);
        encoding_decode(&input->windows, stray, 1, input->repaired);
    }
    if (at > line->bytes) {
        line->bytes = g_string_append_len(input->repaired, at, end - at)->str;
        line->length = input->repaired->len;
    }
}
