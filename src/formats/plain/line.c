/* Writes one puzzle a line. */
#include "plain/plain.h"

void line_write(Writer *writer G_GNUC_UNUSED, const Puzzle *puzzle, GString *out) {
    puzzle_append_line(puzzle, out);
    g_string_append_c(out, '\n');
}

void line_append_with_zeros(const Puzzle *puzzle, GString *out) {
    const size_t start = out->len;
    puzzle_append_line(puzzle, out);
    for (char *at = out->str + start; *at != '\0'; at++) {
        *at = (char)(*at == '.' ? '0' : *at);
    }
}

void sdm_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    if (puzzle->rules->size > CLASSIC_SIZE) {
        line_write(writer, puzzle, out); /* in a large grid a zero could be taken for a value */
        return;
    }
    line_append_with_zeros(puzzle, out);
    g_string_append_c(out, '\n');
}
