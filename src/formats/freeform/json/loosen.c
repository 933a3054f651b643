/* Rewrites loosely written arrays and objects as JSON, a token at a time. */
#include "freeform/json/loosen.h"

#include "sudoku/formats/reader.h"
#include "text/scan.h"

typedef struct {
    const char *at, *end;
    GString *out;
    bool is_object[READER_MAX_NESTING + 2];
    unsigned depth;
    bool follows_value;
    bool doubles_quotes; /* as inside a field of CSV */
} Loosener;

static bool ends_word(char character) {
    return !g_ascii_isgraph(character) || char_is_among(character, ",;:=[]{}()\"'>\\");
}

/* Whether the bracket is a brace that is empty or has a key first, unlike that of an array in C. */
static bool opens_object(const Loosener *loosener) {
    const char *at = loosener->at + 1;
    while (at < loosener->end && !char_is_among(*at, ":,[]{}")) {
        const char *closing =
            *at == '"' ? memchr(at + 1, '"', (size_t)(loosener->end - at - 1)) : NULL;
        at = (closing != NULL ? closing : at) + 1;
    }
    return *loosener->at == '{' && at < loosener->end && char_is_among(*at, ":}") &&
           (*at == ':' || at == loosener->at + 1);
}

static void begin_value(Loosener *loosener) {
    if (loosener->follows_value) {
        g_string_append_c(loosener->out, ',');
    }
    loosener->follows_value = true;
}

static void take_string(Loosener *loosener) {
    const char quote = *loosener->at;
    const size_t width = loosener->doubles_quotes && quote == '"' ? 2 : 1;
    const char *at = loosener->at + width;
    begin_value(loosener);
    g_string_append_c(loosener->out, '"');
    for (; at < loosener->end && *at != quote && *at != '\n'; at++) {
        const bool is_escape = *at == '\\' && at + 1 < loosener->end;
        at += is_escape;
        if (*at == '"' || *at == '\\' || (is_escape && char_is_among(*at, "ntu"))) {
            g_string_append_c(loosener->out, '\\');
        }
        g_string_append_c(loosener->out, (char)((uint8_t)*at < ' ' ? ' ' : *at));
    }
    g_string_append_c(loosener->out, '"');
    loosener->at = at + width;
}

/* A word before a bracket, as in "vec![" or "new int[]{", is no value. */
static void take_word(Loosener *loosener) {
    const char *start = loosener->at;
    while (loosener->at < loosener->end && !ends_word(*loosener->at)) {
        loosener->at++;
    }
    const size_t length = (size_t)(loosener->at - start);
    const bool names_type = g_ascii_isalpha(*start) && loosener->at < loosener->end &&
                            char_is_among(*loosener->at, "[(");
    if (names_type || scan_is_listed(start, length, "new")) {
        loosener->at +=
            loosener->end - loosener->at > 2 && strncmp(loosener->at, "[]", 2) == 0 ? 2 : 0;
        return;
    }
    begin_value(loosener);
    if (scan_is_listed(start, length, "true false")) {
        g_string_append(loosener->out, length == strlen("true") ? "true" : "false");
    } else {
        g_string_append_c(loosener->out, '"');
        g_string_append_len(loosener->out, start, (gssize)length);
        g_string_append_c(loosener->out, '"');
    }
}

static void take_punctuation(Loosener *loosener, char character) {
    const bool is_in_object = loosener->is_object[loosener->depth];
    if (char_is_among(character, "[{(") && loosener->depth <= READER_MAX_NESTING) {
        begin_value(loosener);
        loosener->is_object[++loosener->depth] = opens_object(loosener);
        g_string_append_c(loosener->out, loosener->is_object[loosener->depth] ? '{' : '[');
        loosener->follows_value = false;
    } else if (char_is_among(character, "]})") && loosener->depth > 0) {
        g_string_append_c(loosener->out, is_in_object ? '}' : ']');
        loosener->depth--;
        loosener->follows_value = true;
    } else if (char_is_among(character, ":=") && is_in_object) {
        g_string_append_c(loosener->out, ':');
        loosener->follows_value = false;
    }
    loosener->at++;
}

json_t *json_parse_loosely(const char *text, size_t length) {
    g_autoptr(GString) out = g_string_new(NULL);
    Loosener loosener = {.at = text, .end = text + length, .out = out};
    const size_t opening = strspn(text, "[ ");
    loosener.doubles_quotes = opening + 2 < length && strncmp(text + opening, "\"\"", 2) == 0 &&
                              !char_is_among(text[opening + 2], ", ]");
    /* The last comma or bracket, while nothing has followed it. */
    for (char pending = '\0'; loosener.at < loosener.end;) {
        const char character = *loosener.at;
        const size_t before = out->len;
        if (character == ',' && (pending == ',' || pending == '[')) {
            begin_value(&loosener);
            g_string_append(out, "null");
        }
        if (character == '"' || character == '\'') {
            take_string(&loosener);
        } else if (!ends_word(character)) {
            take_word(&loosener);
        } else {
            take_punctuation(&loosener, character);
        }
        if (character == ',' || character == '[') {
            pending = character;
        } else if (out->len > before) {
            pending = '\0';
        }
    }
    return json_loadb(out->str, out->len, JSON_DECODE_ANY, NULL);
}
