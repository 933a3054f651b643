#include "input.h"

#include "sudoku/base/memory.h"

#include <string.h>

enum {
    BLOCK_SIZE = 1 << 16,
    SIGNATURE_SIZE = 4
};

static bool read_block(Input *input, GString *into, Error *error) {
    const size_t kept = into->len;
    size_t length = 0;
    const bool is_read =
        input->source(input->context, text_extend(into, BLOCK_SIZE), BLOCK_SIZE, &length, error);
    g_string_truncate(into, kept + (is_read ? length : 0));
    input->is_at_end = !is_read || length == 0;
    return is_read;
}

static void drop_front(GString *text, size_t length) {
    if (length > 0) {
        memmove(text->str, text->str + length, text->len - length);
        g_string_truncate(text, text->len - length);
    }
}

static uint32_t unit_at(const Input *input, size_t offset) {
    uint32_t unit = 0;
    for (unsigned at = 0; at < input->unit_size; at++) {
        const unsigned index = input->is_big_endian ? at : input->unit_size - 1 - at;
        unit = unit << 8 | (uint8_t)input->wide->str[offset + index];
    }
    return unit;
}

static bool is_high_surrogate(uint32_t unit) {
    return unit >> 10 == 0xD800 >> 10;
}

bool input_append_unit(uint32_t unit, uint32_t next, GString *out) {
    const bool is_pair = is_high_surrogate(unit) && next >> 10 == 0xDC00 >> 10;
    const uint32_t code_point = is_pair ? 0x10000 + ((unit & 0x3FF) << 10) + (next & 0x3FF) : unit;
    const bool is_valid = code_point <= 0x10FFFF && code_point >> 11 != 0xD800 >> 11;
    g_string_append_unichar(out, is_valid ? code_point : UNICODE_REPLACEMENT);
    return is_pair;
}

static void decode_wide(Input *input) {
    const size_t step = input->unit_size;
    size_t at = 0;
    for (; at + step <= input->wide->len; at += step) {
        const uint32_t unit = unit_at(input, at);
        const bool has_next = at + 2 * step <= input->wide->len;
        if (is_high_surrogate(unit) && !has_next) {
            break;
        }
        if (input_append_unit(unit, has_next ? unit_at(input, at + step) : 0, input->buffer)) {
            at += step;
        }
    }
    drop_front(input->wide, at);
}

static bool refill(Input *input, Error *error) {
    drop_front(input->buffer, input->start);
    input->start = 0;
    if (input->unit_size <= 1) {
        return read_block(input, input->buffer, error);
    }
    const bool is_read = read_block(input, input->wide, error);
    decode_wide(input);
    return is_read;
}

bool input_require(Input *input, size_t length, Error *error) {
    while (input->buffer->len < length && !input->is_at_end) {
        if (!refill(input, error)) {
            return false;
        }
    }
    return true;
}

/* In a pattern, '?' is any byte but zero: Latin text without a byte order mark. */
static bool starts_like(const GString *text, const char *pattern, size_t length) {
    for (size_t at = 0; at < length; at++) {
        if (at >= text->len ||
            (pattern[at] == '?' ? text->str[at] == '\0' : text->str[at] != pattern[at])) {
            return false;
        }
    }
    return true;
}

static bool check_signature(const GString *start, Error *error) {
    static const struct {
        const char *signature, *what;
    } kinds[] = {
        {"\x1F\x8B", "compressed with gzip; unpack it first"},
        {"\xFD"
         "7zX",
         "compressed with xz; unpack it first"},
        {"PK\x03\x04", "a zip archive; unpack it, or save a spreadsheet as CSV"},
        {"\xD0\xCF\x11\xE0", "an Office document; save it as CSV or plain text"},
        {"%PDF", "a PDF document, not text"},
        {"\x89PNG", "a PNG picture, not text"},
        {"\xFF\xD8\xFF", "a JPEG picture, not text"},
    };
    for (size_t index = 0; index < COUNT_OF(kinds); index++) {
        if (starts_like(start, kinds[index].signature, strlen(kinds[index].signature))) {
            return error_set(error, "this binary file is %s", kinds[index].what);
        }
    }
    return true;
}

bool input_begin(Input *input, Error *error) {
    static const struct {
        char pattern[SIGNATURE_SIZE + 1];
        uint8_t length, mark_length, unit_size;
        bool is_big_endian;
    } encodings[] = {
        {"\xFF\xFE\0\0", 4, 4, 4, false}, {"\0\0\xFE\xFF", 4, 4, 4, true},
        {"\xFF\xFE", 2, 2, 2, false},     {"\xFE\xFF", 2, 2, 2, true},
        {"?\0?\0", 4, 0, 2, false},       {"\0?\0?", 4, 0, 2, true},
        {"\xEF\xBB\xBF", 3, 3, 1, false}, {"", 0, 0, 1, false},
    };
    if (!input_require(input, SIGNATURE_SIZE, error) || !check_signature(input->buffer, error)) {
        return false;
    }
    size_t index = 0;
    while (!starts_like(input->buffer, encodings[index].pattern, encodings[index].length)) {
        index++;
    }
    input->unit_size = encodings[index].unit_size;
    input->is_big_endian = encodings[index].is_big_endian;
    drop_front(input->buffer, encodings[index].mark_length);
    if (input->unit_size > 1) {
        input->wide = input->buffer;
        input->buffer = g_string_new(NULL);
        decode_wide(input);
    }
    return true;
}

void input_free(Input *input) {
    text_free(input->buffer);
    text_free(input->wide);
    text_free(input->repaired);
}

static InputStatus take_piece(Input *input, RawLine *line) {
    const char *bytes = input->buffer->str + input->start;
    size_t length = READER_MAX_LINE_BYTES;
    while (length > READER_MAX_LINE_BYTES - 3 && ((uint8_t)bytes[length] & 0xC0) == 0x80) {
        length--;
    }
    *line = (RawLine){bytes, length, input->line_count + 1, true};
    input->start += length;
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

static uint32_t from_windows_1252(uint8_t byte) {
    static const uint16_t differences[] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
    };
    return byte < 0xA0 ? differences[byte - 0x80] : byte;
}

void input_repair(Input *input, RawLine *line) {
    size_t copied = 0;
    g_string_truncate(input->repaired, 0);
    for (size_t at = 0; at < line->length;) {
        const uint8_t byte = (uint8_t)line->bytes[at];
        uint32_t code_point = 0;
        const size_t size =
            byte < 0x80 ? 1 : utf8_decode(line->bytes + at, line->length - at, &code_point);
        if (byte >= 0x80 && size == 1) {
            g_string_append_len(input->repaired, line->bytes + copied, (gssize)(at - copied));
            g_string_append_unichar(input->repaired, from_windows_1252(byte));
            copied = at + 1;
        }
        at += size;
    }
    if (copied > 0) {
        g_string_append_len(input->repaired, line->bytes + copied, (gssize)(line->length - copied));
        line->bytes = input->repaired->str;
        line->length = input->repaired->len;
    }
}
