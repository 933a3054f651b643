#include "json/block.h"

#include "native/native.h"
#include "json/value.h"

#include <string.h>

void json_block_free(JsonBlock *block) {
    text_free(block->text);
}

bool json_block_is_open(const JsonBlock *block) {
    return block->depth > 0;
}

static void close_block(JsonBlock *block) {
    g_string_truncate(block->text, 0);
    *block = (JsonBlock){.text = block->text};
}

static bool is_space(char character) {
    return character == ' ' || character == '\t' || character == '\n';
}

static void read_item(JsonBlock *block, Findings *findings) {
    const char *text = block->text->str + block->item_start;
    const size_t length = block->text->len - block->item_start;
    if (block->item_place.line > 0) {
        const JsonRole role = block->is_native ? JSON_NATIVE_ITEM : JSON_ITEM;
        json_read_text(findings, role, block->item_place, text, length);
        block->item_count++;
    }
    if (block->item_count > READER_MAX_GAP_LINES && findings_progress(findings) == 0) {
        Error error;
        error_set_at(&error, block->place,
                     "no puzzle found within the limit of %d items of this list",
                     READER_MAX_GAP_LINES);
        findings_fail(findings, &error);
    }
    g_string_truncate(block->text, block->item_start);
    block->item_place = (Place){0};
    block->value_count = block->line_count = 0;
}

/* At the first comma of an outermost array: whether what came before is a whole puzzle, not a row
 * or a cell. */
static bool first_item_is_puzzle(const JsonBlock *block) {
    enum {
        SHORTEST_PUZZLE_STRING = 81
    };
    const char *item = block->text->str + block->item_start;
    const size_t run = strcspn(item + 1, " ,|\"'");
    return block->text->str[0] == '[' && block->item_place.line > 0 &&
           (*item == '{' || block->deepest > 2 || (*item == '"' && run >= SHORTEST_PUZZLE_STRING));
}

/* After an array opens inside the outermost object: whether it is our own list of puzzles. */
static bool opens_native_list(JsonBlock *block, Findings *findings) {
    enum {
        LONGEST_HEADER = 1000
    };
    const size_t length = block->text->len;
    if (length > LONGEST_HEADER || strstr(block->text->str, "\"puzzles\"") == NULL) {
        return false;
    }
    g_string_append(block->text, "]}");
    json_t *header = json_loadb(block->text->str, block->text->len, 0, NULL);
    g_string_truncate(block->text, length);
    const bool is_native = native_is_file(header) && json_object_get(header, "version") != NULL &&
                           native_check_header(findings, block->place, header) &&
                           json_object_size(header) == 3 && block->item_count == 0;
    json_decref(header);
    return is_native;
}

static void check_limits(const JsonBlock *block, Findings *findings, Place place) {
    Error error;
    if (block->depth > READER_MAX_NESTING) {
        error_set_at(&error, place, "brackets are nested more than %d deep", READER_MAX_NESTING);
    } else if (block->text->len > READER_MAX_DOCUMENT_BYTES) {
        error_set_at(&error, block->place, "this JSON value is larger than the limit of %d MB",
                     READER_MAX_DOCUMENT_BYTES >> 20);
    } else if (block->value_count > READER_MAX_DOCUMENT_VALUES ||
               block->line_count > READER_MAX_DOCUMENT_VALUES) {
        error_set_at(&error, block->place,
                     "this JSON value has more than the limit of %d parts or lines",
                     READER_MAX_DOCUMENT_VALUES);
    } else {
        return;
    }
    findings_fail(findings, &error);
}

static void take_opening(JsonBlock *block, Findings *findings, char bracket) {
    block->depth++;
    block->value_count++;
    block->deepest = block->depth > block->deepest ? block->depth : block->deepest;
    if (bracket == '[' && block->depth == 2 && block->list_depth == 0 &&
        block->text->str[0] == '{' && opens_native_list(block, findings)) {
        block->is_native = true;
        block->list_depth = block->depth;
        block->item_start = block->text->len;
        block->item_place = (Place){0};
    }
}

static void take_closing(JsonBlock *block, Findings *findings) {
    if (--block->depth > 0) {
        return;
    }
    if (block->item_count == 0 || block->is_native) {
        json_read_text(findings, block->item_count > 0 ? JSON_NATIVE_SHELL : JSON_WHOLE,
                       block->place, block->text->str, block->text->len);
    }
    close_block(block);
}

/* Returns whether the comma ended an item, and so is not kept. */
static bool take_comma(JsonBlock *block, Findings *findings) {
    block->value_count++;
    if (block->depth == 1 && !block->has_passed_first_item) {
        block->has_passed_first_item = true;
        block->list_depth = first_item_is_puzzle(block) ? 1 : 0;
    }
    if (block->depth != block->list_depth) {
        return false;
    }
    read_item(block, findings);
    return true;
}

static void take_outside_string(JsonBlock *block, Findings *findings, char character, Place place) {
    const bool closes = character == ']' || character == '}' || character == ')';
    if (character == ',' && take_comma(block, findings)) {
        return;
    }
    if (closes && block->depth == block->list_depth) {
        read_item(block, findings);
        block->list_depth = 0;
    } else if (block->depth > 0 && block->item_place.line == 0 && !is_space(character)) {
        block->item_place = place;
        block->item_start = block->text->len;
    } else if (block->depth == block->list_depth && block->depth > 0 &&
               block->item_place.line == 0) {
        block->value_count++; /* so that endless space meets a limit */
        return;
    }
    g_string_append_c(block->text, character);
    if (character == '"' || character == '\'') {
        block->quote = character;
    } else if (character == '[' || character == '{' || character == '(') {
        take_opening(block, findings, character);
    } else if (closes) {
        take_closing(block, findings);
    }
}

static void take(JsonBlock *block, Findings *findings, char character, Place place) {
    if (block->quote == '\0') {
        take_outside_string(block, findings, character, place);
        return;
    }
    g_string_append_c(block->text, character);
    if (character == '\n' || (character == block->quote && !block->is_escaped)) {
        block->quote = '\0';
    }
    block->is_escaped = character == '\\' && !block->is_escaped;
}

static bool starts_comment(const RawLine *line, size_t at) {
    return !line->is_cut &&
           (line->bytes[at] == '#' ||
            (line->bytes[at] == '/' && at + 1 < line->length && line->bytes[at + 1] == '/'));
}

/* Takes in one move the characters of a string that need no look, and returns how many. */
static size_t take_plain_run(JsonBlock *block, const RawLine *line, size_t start) {
    size_t end = start;
    while (block->quote != '\0' && !block->is_escaped && end + 1 < line->length &&
           line->bytes[end] != block->quote && line->bytes[end] != '\\') {
        end++;
    }
    g_string_append_len(block->text, line->bytes + start, (gssize)(end - start));
    return end - start;
}

size_t json_block_feed(JsonBlock *block, Findings *findings, const RawLine *line, size_t offset) {
    if (block->depth == 0) {
        block->place = (Place){line->number, (uint32_t)offset + 1};
    }
    Place place = {line->number, 0};
    for (size_t at = offset; at < line->length && !findings->has_failed; at++) {
        if (block->quote == '\0' && starts_comment(line, at)) {
            block->value_count += line->length / 64 + 1;
            break;
        }
        at += take_plain_run(block, line, at);
        place.column = (uint32_t)at + 1;
        take(block, findings, line->bytes[at], place);
        if (block->depth == 0) {
            return at + 1;
        }
        check_limits(block, findings, place);
    }
    if (!line->is_cut) {
        block->line_count++;
        take(block, findings, '\n', place);
        check_limits(block, findings, place);
    }
    return line->length;
}

bool json_block_gives_way(JsonBlock *block, Findings *findings, const RawLine *line) {
    enum {
        SHORTEST_RECORD = 40,
        KEY_LENGTH = 6,
        MOST_LINES = 8
    };
    const char *text = block->text->str;
    const size_t opening = *text == '{' ? KEY_LENGTH : strspn(text, "[");
    if (line->number == block->place.line || line->number > block->place.line + MOST_LINES ||
        block->list_depth > 0 || opening < 2 || line->length <= opening ||
        memcmp(line->bytes, text, opening < block->text->len ? opening : 1) != 0 ||
        (*text == '[' && line->bytes[opening] == '[') || strcspn(text, "\n") < SHORTEST_RECORD) {
        return false;
    }
    Error error;
    error_set(&error, "the JSON is damaged: this bracket is never closed");
    findings_add_damage(findings, FORMAT_JSON, block->place, &error);
    close_block(block);
    return true;
}

void json_block_finish(JsonBlock *block, Findings *findings) {
    if (block->depth == 0) {
        return;
    }
    const bool is_in_item = block->list_depth > 0 && block->item_place.line > 0;
    Error error;
    error_set_at(&error, is_in_item ? block->item_place : block->place,
                 "the input ends before this bracket is closed");
    if (is_in_item && block->depth == block->list_depth) {
        read_item(block, findings);
        error.place = block->place;
    }
    findings_fail(findings, &error);
    close_block(block);
}
