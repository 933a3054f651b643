#include "links/links.h"

#include "ascii.h"
#include "games/solo.h"
#include "links/lz_string.h"
#include "links/sudokuwiki.h"
#include "symbols.h"
#include "text/runs.h"
#include "json/fpuzzles.h"

#include <string.h>

#define LINK_ENDS " \t\"'<>()[]`"

enum {
    SIZE = 9,
    CELLS = SIZE * SIZE,
    SHORTEST_LINK = 16,
};

typedef struct Link Link;
typedef void ReadLink(Findings *findings, Place place, const Link *link);

struct Link {
    const char *start, *data, *end;
    ReadLink *read;
    const char *refusal; /* names what is not supported */
};

static void append_unescaped(const char *start, const char *end, GString *out) {
    for (const char *at = start; at < end; at++) {
        const bool is_escape =
            *at == '%' && end - at > 2 && ascii_base_36(at[1]) < 16 && ascii_base_36(at[2]) < 16;
        const unsigned byte =
            is_escape ? ascii_base_36(at[1]) * 16 + ascii_base_36(at[2]) : (uint8_t)*at;
        g_string_append_c(out, (char)(byte > 0 && byte < SYMBOL_NUMBER ? byte : LINE_FOREIGN));
        at += is_escape ? 2 : 0;
    }
}

/* The parameter's value, without the full stop of a sentence that ends with it. */
static GString *take_data(const Link *link) {
    GString *data = g_string_new(NULL);
    const char *end = link->data + strcspn(link->data, LINK_ENDS "&#");
    append_unescaped(link->data, end, data);
    if (data->len > 1 && data->len != CELLS && ascii_is_among(data->str[data->len - 1], ".,;:!?")) {
        g_string_truncate(data, data->len - 1);
    }
    return data;
}

static void read_fpuzzles(Findings *findings, Place place, const Link *link) {
    g_autoptr(GString) packed = g_string_new(NULL);
    g_autoptr(GString) json = g_string_new(NULL);
    Error error;
    append_unescaped(link->data, link->end, packed);
    const bool is_unpacked = lz_string_unpack(packed->str, json, &error);
    json_t *object = json_loadb(json->str, json->len, 0, NULL);
    if (fpuzzles_is_puzzle(object)) {
        fpuzzles_read(findings, place, object);
    } else {
        if (is_unpacked) {
            error_set(&error, "this link does not hold a puzzle of f-puzzles");
        }
        findings_add_damage(findings, FORMAT_FPUZZLES, place, &error);
    }
    json_decref(object);
}

static void read_sudokuwiki(Findings *findings, Place place, const Link *link) {
    g_autoptr(GString) page = g_string_new(NULL);
    g_autoptr(GString) data = take_data(link);
    Puzzle puzzle = {0};
    Error error;
    g_string_append_len(page, link->start, (gssize)(link->data - link->start));
    const bool is_whole = sudokuwiki_decode(findings, page->str, data->str, &puzzle, &error);
    findings_add_result(findings, FORMAT_SUDOKUWIKI, place, is_whole, &puzzle, &error);
}

/* In the short form each character is a digit and the number of empty cells after it. */
static void expand_exchange(const char *packed, GString *out) {
    static const char alphabet[] =
        ASCII_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    for (; *packed != '\0'; packed++) {
        const char *found = strchr(alphabet, *packed);
        const size_t number = found != NULL ? (size_t)(found - alphabet) : 0;
        g_string_append_len(out, found != NULL ? &alphabet[number % 10] : packed, 1);
        memset(text_extend(out, number / 10), '0', number / 10);
    }
}

static void read_exchange(Findings *findings, Place place, const Link *link) {
    g_autoptr(GString) data = take_data(link);
    g_autoptr(GString) cells = g_string_new(NULL);
    Puzzle puzzle = {0};
    Error error;
    expand_exchange(data->str, cells);
    for (char *at = cells->str; at != NULL && (at = strpbrk(at, "_-")) != NULL;) {
        *at = '0';
    }
    runs_describe_length(cells->len, &error);
    const bool is_whole =
        cells->len == CELLS &&
        symbols_make_puzzle(findings,
                            &(SymbolGrid){.size = SIZE, .symbols = (const Symbol *)cells->str},
                            &puzzle, &error);
    findings_add_result(findings, FORMAT_SUDOKUEXCHANGE, place, is_whole, &puzzle, &error);
}

static void read_solo(Findings *findings, Place place, const Link *link) {
    g_autoptr(GString) id = g_string_new(NULL);
    append_unescaped(link->data, link->end, id);
    solo_read_id(findings, place, id->str);
}

static void refuse(Findings *findings, Place place, const Link *link) {
    Error error;
    error_set(&error, "%s", link->refusal);
    findings_add_damage(findings, FORMAT_FPUZZLES, place, &error);
}

/* Where the value of a parameter starts within the word; NULL if it has none. */
static const char *find_parameter(const char *word, const char *name) {
    for (const char *at = word; (at = ascii_find(at, name)) != NULL; at++) {
        if (at == word || ascii_is_among(at[-1], "?&")) {
            return at + strlen(name);
        }
    }
    return NULL;
}

static bool is_packed_wiki(const char *word) {
    enum {
        PAIRS = 2 * CELLS
    };
    size_t length = 0;
    while (ascii_is_alphanumeric(word[length])) {
        length++;
    }
    const bool has_header = length > 3 && ascii_is_upper(word[0]) && word[2] == 'B' &&
                            (word[1] == '9' ? length > CELLS + 20
                                            : word[0] == 'S' && ascii_is_among(word[1], "4GP") &&
                                                  length > SHORTEST_LINK);
    return (has_header &&
            strspn(word + 3, ASCII_DIGITS "abcdefghijklmnopqrstuvwxyz") == length - 3) ||
           (length == PAIRS && strspn(word, ASCII_DIGITS "abcdefghijklmnopqrstuv") == PAIRS &&
            strspn(word, ASCII_DIGITS) < PAIRS);
}

/* `word` is a copy of the text between two of LINK_ENDS. Returns where its data starts, or NULL. */
static const char *recognise(const char *word, Link *link) {
    static const struct {
        const char *site, *parameter;
        ReadLink *read;
        const char *refusal;
    } sites[] = {
        {"sudokuwiki", "bd=", read_sudokuwiki, NULL},
        {"sudokuwiki", "shape=", read_sudokuwiki, NULL},
        {"scanraid", "bd=", read_sudokuwiki, NULL},
        {"sudokuexchange", "s=", read_exchange, NULL},
        {"f-puzzles", "load=", read_fpuzzles, NULL},
        {"f-puzzles", "id=", refuse,
         "this short link only names a puzzle on the web; open it and export the full link"},
        {"sudokupad.app/scl", NULL, refuse,
         "SudokuPad's own links are not supported; export the puzzle from f-puzzles"},
        {"SumoCueV1", NULL, refuse, "SumoCue's killer and jigsaw strings are not supported"},
        {"3x3::k:", NULL, refuse, "killer strings in the PS format are not supported"},
        {"3x3:d:k:", NULL, refuse, "killer strings in the PS format are not supported"},
        {"solo.html#", NULL, read_solo, NULL},
    };
    const char *data = strstr(word, "N4Ig");
    if (data != NULL &&
        (data == word || !ascii_is_alphanumeric(data[-1]) || ascii_find(word, "fpuz") != NULL)) {
        link->read = read_fpuzzles;
        return data;
    }
    for (size_t index = 0; index < sizeof sites / sizeof *sites && strpbrk(word, "/:=") != NULL;
         index++) {
        const char *site = ascii_find(word, sites[index].site);
        if (site != NULL) {
            data = sites[index].parameter != NULL ? find_parameter(site, sites[index].parameter)
                                                  : site + strlen(sites[index].site);
            link->read = sites[index].read;
            link->refusal = sites[index].refusal;
            if (data != NULL) {
                return data;
            }
        }
    }
    link->read = read_sudokuwiki;
    return is_packed_wiki(word) ? word : NULL;
}

static bool find_link(const char *text, Link *link) {
    const char *data = NULL;
    g_autoptr(GString) word = g_string_new(NULL);
    for (size_t length = 0; data == NULL && *(text += strspn(text, LINK_ENDS)) != '\0';
         text += length) {
        length = strcspn(text, LINK_ENDS);
        if (length >= SHORTEST_LINK && strspn(text, ASCII_DIGITS ".,;:") < length) {
            g_string_truncate(word, 0);
            g_string_append_len(word, text, (gssize)length);
            data = recognise(word->str, link);
        }
        link->start = text;
        link->end = text + length;
    }
    if (data != NULL) {
        link->data = link->start + (data - word->str);
    }
    /* A form or a mailer may have turned its plus signs into spaces. */
    while (data != NULL && link->read == read_fpuzzles && *link->end == ' ' &&
           !ascii_starts_with(link->end + 1, "http") && !ascii_starts_with(link->end + 1, "N4Ig")) {
        link->end += 1 + strcspn(link->end + 1, LINK_ENDS);
    }
    return data != NULL;
}

bool links_are_in(const char *text) {
    Link link;
    return find_link(text, &link);
}

bool links_read(Findings *findings, Place place, const char *text) {
    Link link;
    const char *at = text;
    for (; !findings->has_failed && find_link(at, &link); at = link.end) {
        link.read(findings, (Place){place.line, place.column + (uint32_t)(link.start - text)},
                  &link);
    }
    return at > text;
}
