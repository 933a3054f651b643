/* Writes the givens as JSON arrays of one-character strings, as on LeetCode. */
#include "plain/plain.h"

/* The first puzzle is held back until it is known whether it is the only one. */
void json_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    const unsigned size = puzzle->rules->size;
    if (writer->count == 0) {
        out = writer->held = g_string_new(NULL);
    } else if (writer->count == 1) {
        g_string_append_printf(out, "[\n%s", writer->held->str);
    }
    g_string_append(out, writer->count > 0 ? ",\n[[" : "[[");
    for (unsigned index = 0; index < size * size; index++) {
        const char cell[] = {'"', digit_symbol(cell_clue(puzzle->cells[index]).value), '"', ','};
        const bool ends_row = index % size == size - 1;
        g_string_append_len(out, cell, (gssize)sizeof cell - ends_row);
        if (ends_row) {
            g_string_append(out, index + 1 < size * size ? "],\n [" : "]]");
        }
    }
}

void json_end(const Writer *writer, GString *out) {
    g_string_append_printf(out, "%s\n", writer->count == 1 ? writer->held->str : "\n]");
}
