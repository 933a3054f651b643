#include "xml/xml.h"

#include "ascii.h"
#include "symbols.h"
#include "text/runs.h"

#include <stdlib.h>
#include <string.h>

enum {
    SIZE = 9,
    CELLS = SIZE * SIZE,
};

/* The app passes over empty fields. */
static bool end_field(const char **text) {
    const size_t length = strspn(*text, "|");
    *text += length;
    return length > 0 || **text == '\0';
}

/* "-" or "1,2," in version 1, and a mask in later ones. */
static bool take_note(const char **text, uint32_t version, DigitSet *note) {
    if (ascii_take(text, '-')) {
        return true;
    }
    if (version > 1) {
        return ascii_take_number(text, digit_set_all(SIZE), note);
    }
    for (uint32_t digit = 0; ascii_take_number(text, SIZE, &digit); ascii_take(text, ',')) {
        *note |= digit_set_of(digit);
    }
    return true;
}

/* "version: N", and then "value|note|editable|" for each cell. */
static bool read_progress(const char *text, Cell *cells, Error *error) {
    enum {
        NEWEST_VERSION = 3
    };
    uint32_t version = 0;
    text += strlen("version:");
    text += strspn(text, " ");
    if (!ascii_take_number(&text, NEWEST_VERSION, &version)) {
        return error_set(error, "this game's data is of a version after %d, which is not supported",
                         NEWEST_VERSION);
    }
    text += strspn(text, " \n\r\t");
    for (unsigned cell = 0; cell < CELLS; cell++) {
        uint32_t value = 0;
        uint32_t is_editable = 0;
        if (!(ascii_take_number(&text, SIZE, &value) && end_field(&text) &&
              take_note(&text, version, &cells[cell].centre) && end_field(&text) &&
              ascii_take_number(&text, 1, &is_editable) && end_field(&text))) {
            return error_set(error, "this game's data is damaged at r%uc%u", cell / SIZE + 1,
                             cell % SIZE + 1);
        }
        cells[cell].value = (Digit)value;
        cells[cell].is_given = value != 0 && is_editable == 0;
    }
    return text[strspn(text, " \n")] == '\0' ||
           error_set(error, "this game has more than %d cells", CELLS);
}

static bool read_data(Findings *findings, const char *data, Puzzle *puzzle, Error *error) {
    if (ascii_starts_with(data, "version:")) {
        *puzzle = puzzle_make(findings_classic_rules(findings, box_shape_usual(SIZE)));
        return read_progress(data, puzzle->cells, error);
    }
    g_autoptr(GString) cells = g_string_new(NULL);
    runs_append_cells(data, cells);
    SymbolGrid grid = {.size = symbols_size_for_cells(cells->len),
                       .symbols = (const Symbol *)cells->str};
    runs_describe_length(cells->len, error);
    const bool is_whole = grid.size > 0 && symbols_make_puzzle(findings, &grid, puzzle, error);
    return is_whole;
}

static void read_game(const Captions *captions, const XmlEvent *event, const char *data) {
    Puzzle puzzle = {0};
    Error error;
    const bool is_whole = read_data(event->findings, data + strspn(data, " "), &puzzle, &error);
    const char *time = xml_attribute(event, "time");
    puzzle.session.elapsed_ms = ascii_is_digit(*time) ? strtoull(time, NULL, 10) : 0;
    puzzle.captions = captions_copy(captions);
    if (*xml_attribute(event, "note") != '\0') {
        captions_set(&puzzle.captions, CAPTION_NOTES, xml_attribute(event, "note"));
    }
    findings_add_result(event->findings, FORMAT_OPENSUDOKU, event->place, is_whole, &puzzle,
                        &error);
}

static void read_if_puzzle(const Captions *captions, const XmlEvent *event, const char *text) {
    g_autoptr(GString) cells = g_string_new(NULL);
    runs_append_cells(text, cells);
    runs_read_one(event->findings, FORMAT_OPENSUDOKU, event->place, cells->str, cells->len,
                  captions);
}

void opensudoku_take(Captions *captions, const XmlEvent *event) {
    static const char *const caption_names[CAPTION_COUNT] = {"name title", "author", "description"};
    const bool is_start = event->attributes != NULL;
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        if (is_start ? xml_is(event, "folder") : xml_is(event, caption_names[kind])) {
            const char *text = is_start ? xml_attribute(event, caption_names[kind]) : event->text;
            const bool is_none = kind == CAPTION_TITLE && strcmp(text, OPENSUDOKU_UNTITLED) == 0;
            captions_set(captions, kind, is_none ? NULL : text);
        }
    }
    if (!is_start) {
        if (xml_is(event, "puzzle sudoku givens grid board data game")) {
            read_if_puzzle(captions, event, event->text);
        }
    } else if (*xml_attribute(event, "data") != '\0' && xml_is(event, "game sudoku puzzle")) {
        read_game(captions, event, xml_attribute(event, "data"));
    } else {
        read_if_puzzle(captions, event, xml_attribute(event, "puzzle givens grid board"));
    }
}
