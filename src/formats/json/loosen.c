#include "json/loosen.h"

#include "ascii.h"
#include "sudoku/formats/reader.h"

#include <string.h>

typedef struct {
    const char *at, *end;
    GString *out;
    bool is_object[READER_MAX_NESTING + 2];
    unsigned depth;
    bool follows_value;
    bool doubles_quotes; /* as inside a field of CSV */
} Loosener;

static bool ends_word(char character) {
    return (uint8_t)character <= ' ' || (uint8_t)character >= 0x7F ||
           ascii_is_among(character, ",;:=[]{}()\"'>\\");
}

static bool opens_object(const Loosener *loosener) {
    const char *at = loosener->at + 1;
    while (at < loosener->end && !ascii_is_among(*at, ":,[]{}")) {
        const char *closing =
            *at == '"' ? memchr(at + 1, '"', (size_t)(loosener->end - at - 1)) : NULL;
        at = (closing != NULL ? closing : at) + 1;
    }
    return *loosener->at == '{' && at < loosener->end && ascii_is_among(*at, ":}") &&
           (*at == ':' || at == loosener->at + 1);
}

static void begin_value(Loosener *loosener) {
    g_string_append(loosener->out, loosener->follows_value ? "," : "");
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
        if (*at == '"' || *at == '\\' || (is_escape && ascii_is_among(*at, "ntu"))) {
            g_string_append_c(loosener->out, '\\');
        }
        g_string_append_len(loosener->out, (uint8_t)*at < ' ' ? " " : at, 1);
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
    const bool names_type = ascii_is_letter(*start) && loosener->at < loosener->end &&
                            ascii_is_among(*loosener->at, "[(");
    if (names_type || ascii_is_listed(start, length, "new")) {
        loosener->at +=
            loosener->end - loosener->at > 2 && strncmp(loosener->at, "[]", 2) == 0 ? 2 : 0;
        return;
    }
    begin_value(loosener);
    if (ascii_is_listed(start, length, "true false")) {
        g_string_append(loosener->out, length == 4 ? "true" : "false");
    } else {
        g_string_append_printf(loosener->out, "\"%.*s\"", (int)length, start);
    }
}

static void take_punctuation(Loosener *loosener, char character) {
    const bool is_in_object = loosener->is_object[loosener->depth];
    if (ascii_is_among(character, "[{(") && loosener->depth <= READER_MAX_NESTING) {
        begin_value(loosener);
        loosener->is_object[++loosener->depth] = opens_object(loosener);
        g_string_append_c(loosener->out, loosener->is_object[loosener->depth] ? '{' : '[');
        loosener->follows_value = false;
    } else if (ascii_is_among(character, "]})") && loosener->depth > 0) {
        g_string_append_c(loosener->out, is_in_object ? '}' : ']');
        loosener->depth--;
        loosener->follows_value = true;
    } else if (ascii_is_among(character, ":=") && is_in_object) {
        g_string_append_c(loosener->out, ':');
        loosener->follows_value = false;
    }
    loosener->at++;
}

void json_loosen(const char *text, size_t length, GString *out) {
    Loosener loosener = {.at = text, .end = text + length, .out = out};
    const size_t opening = strspn(text, "[ ");
    loosener.doubles_quotes = opening + 2 < length && strncmp(text + opening, "\"\"", 2) == 0 &&
                              !ascii_is_among(text[opening + 2], ", ]");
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
        pending = (char)(character == ',' || character == '[' ? character
                         : out->len > before                  ? '\0'
                                                              : pending);
    }
}
