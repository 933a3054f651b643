/* Writes a grid with borders, of givens or of candidates. */
#include "plain/plain.h"

#include "common/position.h"

#include <string.h>

typedef struct {
    char text[CLASSIC_SIZE + 1];
} Label;

static void append_border(const size_t *widths, BoxShape box, GString *out) {
    for (unsigned column = 0; column < (unsigned)box.height * box.width; column++) {
        g_string_append(out, column % box.width == 0 ? "+-" : "");
        memset(text_extend(out, widths[column] + 1), '-', widths[column] + 1);
    }
    g_string_append(out, "+\n");
}

static void append_bordered(const Writer *writer, const Rules *rules, const Label *labels,
                            GString *out) {
    const unsigned size = rules->size;
    const BoxShape box = rules->layout.box;
    size_t widths[GRID_MAX_SIZE] = {0};
    for (unsigned cell = 0; cell < size * size; cell++) {
        widths[cell % size] = MAX(widths[cell % size], strlen(labels[cell].text));
    }
    g_string_append(out, writer->count > 0 ? "\n" : "");
    for (unsigned cell = 0; cell < size * size; cell++) {
        if (cell % (size * box.height) == 0) {
            append_border(widths, box, out);
        }
        g_string_append(out, cell % box.width == 0 ? "| " : "");
        char *field =
            memset(text_extend(out, widths[cell % size] + 1), ' ', widths[cell % size] + 1);
        memcpy(field, labels[cell].text, strnlen(labels[cell].text, sizeof(Label)));
        g_string_append(out, cell % size == size - 1 ? "|\n" : "");
    }
    append_border(widths, box, out);
}

void grid_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    Label labels[GRID_MAX_CELLS];
    for (unsigned cell = 0; cell < puzzle->rules->cell_count; cell++) {
        labels[cell] = (Label){{digit_symbol(cell_clue(puzzle->cells[cell]).value)}};
    }
    append_bordered(writer, puzzle->rules, labels, out);
}

/* A cell without marks shows what its clue and its peers leave, or every digit if that is none. */
static DigitSet shown_candidates(const Puzzle *puzzle, unsigned index) {
    const Cell cell = puzzle->cells[index];
    if (cell.value != 0 || cell.centre != 0) {
        return cell.value != 0 ? digit_set_of(cell.value) : cell.centre;
    }
    const DigitSet legal =
        position_legal_digits(puzzle, index) & (cell.allowed != 0 ? cell.allowed : UINT32_MAX);
    return legal != 0 ? legal : digit_set_all(puzzle->rules->size);
}

static Label label_candidates(Cell cell, DigitSet candidates, bool flags_givens) {
    const char first = digit_symbol(digit_set_first(candidates));
    if (cell.is_given) {
        return (Label){{first, flags_givens ? '.' : '\0'}};
    }
    if (digit_set_count(candidates) == 1) {
        return cell.value != 0 ? (Label){{'+', first}} : (Label){{'(', first, ')'}};
    }
    Label label = {{0}};
    for (size_t at = 0; candidates != 0; at++) {
        label.text[at] = digit_symbol(digit_set_pop(&candidates));
    }
    return label;
}

/* Givens are bare digits, unless stale marks would make one of them read as a candidate. */
void pencilmarks_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    const Rules *rules = puzzle->rules;
    DigitSet candidates[GRID_MAX_CELLS] = {0};
    Label labels[GRID_MAX_CELLS];
    bool flags_givens = false;
    for (unsigned cell = 0; cell < rules->cell_count; cell++) {
        candidates[cell] = shown_candidates(puzzle, cell);
    }
    for (unsigned cell = 0; cell < rules->cell_count; cell++) {
        flags_givens |=
            puzzle->cells[cell].is_given && !position_is_placed(rules, candidates, cell);
    }
    for (unsigned cell = 0; cell < rules->cell_count; cell++) {
        labels[cell] = label_candidates(puzzle->cells[cell], candidates[cell], flags_givens);
    }
    append_bordered(writer, rules, labels, out);
}
