/* Parses a piece with Jansson, and puts its complaints into a user's words. */
#include "containers/json_stream.h"

static const char *describe_fault(const json_error_t *fault) {
    static const char *const causes[] = {
        [json_error_stack_overflow] = "its brackets are nested too deep",
        [json_error_invalid_utf8] = "this character is not valid UTF-8",
        [json_error_premature_end_of_input] = "it ends in the middle of a value",
        [json_error_end_of_input_expected] =
            "more follows the end of a value; a comma may be missing",
        [json_error_null_character] = "this text holds the zero character, \\u0000",
        [json_error_null_byte_in_key] = "this key holds the zero character, \\u0000",
        [json_error_duplicate_key] = "this object has the same key twice",
        [json_error_numeric_overflow] = "this number is too large; put it in quotes",
    };
    /* All faults of syntax share one code, and differ only in how their text starts. */
    static const char *const syntax[][2] = {
        {"':' expected", "a colon is missing after a key"},
        {"'}' expected", "a comma or a closing brace is missing"},
        {"']' expected", "a comma or a closing bracket is missing"},
        {"string or", "a key in double quotes is missing"},
        {"unexpected newline", "the line ends before this text's closing quote"},
        {"control character", "this text holds a tab or another control character"},
        {"invalid escape", "a backslash in this text starts no known escape"},
        {"invalid Unicode", "an escape in this text stands for only half of a character"},
    };
    const enum json_error_code code = json_error_code(fault);
    if (code < G_N_ELEMENTS(causes) && causes[code] != NULL) {
        return causes[code];
    }
    for (size_t index = 0; index < G_N_ELEMENTS(syntax); index++) {
        if (g_str_has_prefix(fault->text, syntax[index][0])) {
            return syntax[index][1];
        }
    }
    return "a number, a text in double quotes, a list or an object should stand here";
}

json_t *json_piece_parse(const JsonPiece *piece, Error *error) {
    json_error_t fault;
    json_t *value =
        json_loadb(piece->text, piece->length, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &fault);
    if (value == NULL) {
        const Place start = piece->place;
        const uint32_t column = (uint32_t)MAX(fault.column, 1);
        const Place place = fault.line > 1 ? (Place){start.line + (uint64_t)fault.line - 1, column}
                                           : (Place){start.line, start.column + column - 1};
        error_set_at(error, place, "the JSON is damaged: %s", describe_fault(&fault));
    }
    return value;
}
