#include "json/value.h"

#include "ascii.h"
#include "native/native.h"
#include "json/loosen.h"
#include "json/search.h"

#include <string.h>

static json_t *parse_loosely(const char *text, size_t length) {
    g_autoptr(GString) loose = g_string_new(NULL);
    json_loosen(text, length, loose);
    json_t *value = json_loadb(loose->str, loose->len, JSON_DECODE_ANY, NULL);
    return value;
}

/* Unlike a block of some program's code. */
static bool may_have_held_puzzle(const char *text) {
    enum {
        FEWEST_DIGITS = 16
    };
    size_t digits = 0;
    for (const char *at = text; *at != '\0' && digits < FEWEST_DIGITS; at++) {
        digits += ascii_is_digit(*at);
    }
    return digits >= FEWEST_DIGITS && ascii_is_among(text[1 + strspn(text + 1, " \t\n")], "\"[{");
}

static void report_syntax(Findings *findings, JsonRole role, Place place, const char *text,
                          const json_error_t *fault) {
    const uint32_t column = fault->column > 0 ? (uint32_t)fault->column : 1;
    const Place at = fault->line > 1 ? (Place){place.line + (uint64_t)fault->line - 1, column}
                                     : (Place){place.line, place.column + column - 1};
    Error error;
    error_set_at(&error, at, "the JSON is damaged: %s", fault->text);
    if (role == JSON_NATIVE_SHELL) {
        findings_fail(findings, &error);
    } else if (role != JSON_WHOLE || may_have_held_puzzle(text)) {
        findings_add_damage(findings, FORMAT_JSON, place, &error);
    } else {
        findings_excuse(findings, &error);
    }
}

/* Among other puzzles, an item of a list that holds none keeps its place. */
static void report_absence(Findings *findings, JsonRole role, Place place) {
    Error error;
    error_set_at(&error, place,
                 "no puzzle found in this JSON: expected rows of cells or a line of them");
    if (role == JSON_ITEM && findings->total > 0) {
        findings_add_damage(findings, FORMAT_JSON, place, &error);
    } else {
        findings_excuse(findings, &error);
    }
}

void json_read_text(Findings *findings, JsonRole role, Place place, const char *text,
                    size_t length) {
    const bool is_native = role == JSON_NATIVE_ITEM || role == JSON_NATIVE_SHELL;
    json_error_t fault;
    json_t *value = json_loadb(text, length, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &fault);
    if (value == NULL && !is_native && strstr(text, "\"" NATIVE_NAME "\"") == NULL) {
        value = parse_loosely(text, length);
    }
    if (value == NULL) {
        report_syntax(findings, role, place, text, &fault);
    } else if (role == JSON_NATIVE_ITEM) {
        native_read_puzzle(findings, place, value);
    } else if (role == JSON_NATIVE_SHELL) {
        native_check_header(findings, place, value);
    } else if (!json_search(findings, place, value)) {
        report_absence(findings, role, place);
    }
    json_decref(value);
}
