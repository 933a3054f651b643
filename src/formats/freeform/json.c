/* Decides where JSON starts among other text, and whether JSON without a puzzle is damage. */
#include "freeform/freeform.h"

#include "freeform/json/loosen.h"
#include "freeform/json/search.h"
#include "native/native.h"

#define OPENINGS "[{("

enum {
    MOST_BRACKETS_TRIED = 100, /* each try may read the rest of the line */
};

/* As after "board =" or "solve(", and unlike the brace of a function's body. */
static bool stands_as_value(const char *line, const char *at) {
    while (at > line && char_is_among(at[-1], " \t")) {
        at--;
    }
    return at == line || char_is_among(at[-1], "=(:!]");
}

static bool starts_member(const char *text) {
    const char *end = text;
    while (g_ascii_isalnum(*end) || *end == '_') {
        end++;
    }
    return *text == '"' || (end > text && *scan_past_spaces(end) == ':') ||
           (*text == '\'' && strchr(text, ':') != NULL);
}

/* A list of cells that is longer than a row or goes on below, or a list of rows as strings. */
static bool starts_flat_list(const char *text) {
    if (char_is_among(*text, "\"'") && strcspn(text + 1, "\"'") >= GRID_MIN_SIZE) {
        return true;
    }
    const size_t length = strcspn(text, "]})");
    size_t items = 0;
    for (size_t at = 0; at < length; at++) {
        items += char_is_among(text[at], ", ") && !char_is_among(text[at + 1], ", ");
    }
    return char_is_among(*text, DIGITS "\"'") &&
           items > (text[length] == '\0' ? GRID_MIN_SIZE : GRID_MAX_SIZE) &&
           strspn(text, DIGITS " \t,;.\"'nulNoe-") >= length; /* with null and None */
}

static bool is_start(const char *line, const char *at) {
    if (at > line && !char_is_among(at[-1], " \t=:(,;\"'`!]}")) {
        return false;
    }
    const char *next = scan_past_spaces(at + 1);
    if (*next == '\0' || (next[0] == '/' && next[1] == '/')) {
        return *at != '(' && stands_as_value(line, at);
    }
    if (*at == '(') {
        return *next == '(' && g_ascii_isdigit(next[1]) && strchr(next, ',') != NULL;
    }
    return char_is_among(*next, OPENINGS) || scan_starts_with(next, "vec![") ||
           (*at == '{' && starts_member(next)) || starts_flat_list(next);
}

const char *freeform_find_json(const char *line, const char *from) {
    for (unsigned tries = 0;
         tries < MOST_BRACKETS_TRIED && (from = strpbrk(from, OPENINGS)) != NULL; tries++, from++) {
        if (is_start(line, from)) {
            return from;
        }
    }
    return NULL;
}

/* Unlike a block of some program's code, it opens with data and has digits enough for a grid. */
static bool may_have_held_puzzle(const char *text) {
    size_t digits = 0;
    for (const char *at = text; *at != '\0' && digits < SMALLEST_CELLS; at++) {
        digits += g_ascii_isdigit(*at);
    }
    return digits >= SMALLEST_CELLS && char_is_among(text[1 + strspn(text + 1, " \t\n")], "\"[{");
}

static json_t *parse(const JsonPiece *piece, Error *error) {
    json_t *value = json_piece_parse(piece, error);
    /* A guess at one of our own files could lose a part of the work in it. */
    if (value == NULL && strstr(piece->text, "\"" NATIVE_NAME "\"") == NULL) {
        value = json_parse_loosely(piece->text, piece->length);
    }
    return value;
}

bool freeform_open_long_list(Results *results, const JsonPiece *start, const JsonPiece *first,
                             TryJsonFormats *read_specified, GString *opening) {
    Results trial = {.readers = results->readers};
    json_auto_t *item = parse(first, NULL);
    const bool has_puzzles = item != NULL && json_search(&trial, first, item, read_specified);
    results_free(&trial);
    if (!has_puzzles) {
        return false;
    }
    g_autoptr(GString) closed = g_string_append_c(g_string_new(start->text), ']');
    memset(text_extend(closed, start->depth), '}', start->depth);
    json_auto_t *root = parse(&(JsonPiece){.text = closed->str, .length = closed->len}, NULL);
    return json_search_before_list(results, start, root, read_specified, opening);
}

void freeform_read_json(Results *results, const JsonPiece *piece, TryJsonFormats *read_specified) {
    if (piece->around->has_solutions) {
        return;
    }
    Error error;
    json_auto_t *value = parse(piece, &error);
    if (value != NULL && json_search(results, piece, value, read_specified)) {
        return;
    }
    /* Among other puzzles, an item of a list that holds none keeps its place. */
    const bool is_item = piece->role == JSON_ITEM;
    const bool is_damage = value != NULL ? is_item && results->total > 0
                                         : is_item || may_have_held_puzzle(piece->text);
    if (value != NULL) {
        error_set_at(&error, piece->place,
                     "no puzzle found in this JSON: expected rows of cells or a line of them");
    }
    if (is_damage) {
        results_add_damage(results, FORMAT_JSON, piece->place, &error);
    } else {
        results_suggest_cause(results, &error);
    }
}
