/* Reads and writes the moves of Simple Sudoku. */
#include "ss/ss.h"

#include "text/scan.h"

enum {
    ENTRY_PREFIX = 3,   /* the letter and the cell */
    REMOVAL_PREFIX = 5, /* those, and a count of the cells in this step */
    BOX_SIDE = 3,
};

bool ss_is_move(const char *text) {
    if (*text != 'I' && *text != 'E') {
        return false;
    }
    const size_t length = 1 + strspn(text + 1, DIGITS);
    const size_t prefix = *text == 'I' ? ENTRY_PREFIX : REMOVAL_PREFIX;
    return length > prefix && length <= prefix + (*text == 'I' ? 1 : CLASSIC_SIZE) &&
           *scan_past_spaces(text + length) == '\0';
}

bool ss_read_move(const char *text, Cell *cells, DigitSet *removed, Error *error) {
    const unsigned cell = char_base_36(text[1]) * 10 + char_base_36(text[2]);
    if (cell >= CLASSIC_CELLS) {
        return error_set(error, "this move names cell %u, and the last is %d", cell,
                         CLASSIC_CELLS - 1);
    }
    if (*text == 'I' && !cells[cell].is_given) {
        cells[cell].value = digit_from_symbol(text[ENTRY_PREFIX]);
    }
    for (size_t at = REMOVAL_PREFIX; *text == 'E' && g_ascii_isdigit(text[at]); at++) {
        removed[cell] |= digit_set_of(digit_from_symbol(text[at]));
    }
    return true;
}

void ss_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    g_string_append(out, writer->count > 0 ? "\n" : "");
    for (unsigned cell = 0; cell < CLASSIC_CELLS; cell++) {
        if (cell > 0 && cell % (CLASSIC_SIZE * BOX_SIDE) == 0) {
            g_string_append(out, "-----------\n");
        }
        g_string_append_c(out, digit_symbol(cell_clue(puzzle->cells[cell]).value));
        if ((cell + 1) % BOX_SIDE == 0) {
            g_string_append_c(out, (cell + 1) % CLASSIC_SIZE == 0 ? '\n' : '|');
        }
    }
    const char *separator = "\n";
    for (unsigned cell = 0; cell < CLASSIC_CELLS; cell++) {
        if (puzzle->cells[cell].value != 0 && !puzzle->cells[cell].is_given) {
            g_string_append_printf(out, "%sI%02u%u\n", separator, cell, puzzle->cells[cell].value);
            separator = "";
        }
    }
}
