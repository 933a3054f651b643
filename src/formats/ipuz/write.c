/* Writes a classic puzzle as ipuz, with a row of cells on each line. */
#include "ipuz/ipuz.h"

#include "text/markup.h"

/* Large grids name their symbols in "charset"; in the others a value is its number. */
static json_t *write_value(unsigned size, Digit value) {
    return size > CLASSIC_SIZE && value != 0 ? json_sprintf("%c", digit_symbol(value))
                                             : json_integer(value);
}

static json_t *write_saved(unsigned size, Cell cell) {
    if (cell.value != 0 || cell.centre == 0) {
        return write_value(size, cell.value);
    }
    json_t *marks = json_array();
    while (cell.centre != 0) {
        json_array_append_new(marks, write_value(size, digit_set_pop(&cell.centre)));
    }
    return marks;
}

static json_t *write_given(unsigned size, Cell cell) {
    return write_value(size, cell.is_given ? cell.value : 0);
}

static void append_member(const char *key, json_t *value, GString *out) {
    g_string_append_printf(out, ",\n  \"%s\": ", key);
    json_append_and_free(value, 0, 0, out);
}

static void append_rows(const char *key, const Puzzle *puzzle, json_t *(*write)(unsigned, Cell),
                        GString *out) {
    const unsigned size = puzzle->rules->size;
    g_string_append_printf(out, ",\n  \"%s\": [", key);
    for (unsigned row = 0; row < size; row++) {
        json_t *cells = json_array();
        for (unsigned column = 0; column < size; column++) {
            json_array_append_new(cells, write(size, puzzle->cells[cell_at(size, row, column)]));
        }
        g_string_append(out, row > 0 ? ",\n    " : "\n    ");
        json_append_and_free(cells, 0, 0, out);
    }
    g_string_append(out, "\n  ]");
}

void ipuz_write(Writer *writer G_GNUC_UNUSED, const Puzzle *puzzle, GString *out) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append(out, "{\n  \"version\": \"http://ipuz.org/v2\",\n"
                         "  \"kind\": [\"http://ipuz.org/sudoku#1\"]");
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        if (puzzle->captions.texts[kind] != NULL) {
            markup_append_escaped(puzzle->captions.texts[kind], text);
            append_member(ipuz_caption_keys[kind], json_take_text(text), out);
        }
    }
    digit_set_append(digit_set_all(puzzle->rules->size), text);
    append_member("charset", json_take_text(text), out);
    append_member("boxes", json_true(), out);
    append_member("empty", json_integer(0), out);
    append_rows("puzzle", puzzle, write_given, out);
    if ((puzzle_parts(puzzle) & (PART_ENTRIES | PART_CENTRE_MARKS)) != 0) {
        append_rows("saved", puzzle, write_saved, out);
    }
    g_string_append(out, "\n}\n");
}
