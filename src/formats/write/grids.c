/* The formats that draw a grid. */
#include "table.h"

#include "ascii.h"
#include "marks.h"

#include <string.h>

static char given_symbol(Cell cell) {
    return digit_symbol(cell.is_given ? cell.value : 0);
}

static char value_symbol(Cell cell) {
    return digit_symbol(cell.value);
}

static char colour_symbol(Cell cell) {
    return digit_symbol(cell.colour);
}

static void append_border(const unsigned *widths, BoxShape box, GString *out) {
    for (unsigned column = 0; column < (unsigned)box.height * box.width; column++) {
        g_string_append(out, column % box.width == 0 ? "+-" : "");
        memset(text_extend(out, widths[column] + 1), '-', widths[column] + 1);
    }
    g_string_append(out, "+\n");
}

typedef struct {
    char text[GRID_DEFAULT_SIZE + 1];
} Label;

static void append_bordered(const Writer *writer, const Rules *rules, const Label *labels,
                            GString *out) {
    const unsigned size = rules->size;
    const BoxShape box = rules->layout.box;
    unsigned widths[GRID_MAX_SIZE] = {0};
    for (unsigned cell = 0; cell < size * size; cell++) {
        const unsigned width = (unsigned)strlen(labels[cell].text);
        widths[cell % size] = width > widths[cell % size] ? width : widths[cell % size];
    }
    g_string_append(out, writer->count > 0 ? "\n" : "");
    for (unsigned cell = 0; cell < size * size; cell++) {
        if (cell % (size * box.height) == 0) {
            append_border(widths, box, out);
        }
        g_string_append_printf(out, "%s%-*s %s", cell % box.width == 0 ? "| " : "",
                               (int)widths[cell % size], labels[cell].text,
                               cell % size == size - 1 ? "|\n" : "");
    }
    append_border(widths, box, out);
}

void grid_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    Label labels[GRID_MAX_CELLS];
    for (unsigned cell = 0; cell < puzzle->rules->cell_count; cell++) {
        labels[cell] = (Label){{given_symbol(puzzle->cells[cell])}};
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
        marks_legal(puzzle, index) & (cell.allowed != 0 ? cell.allowed : UINT32_MAX);
    return legal != 0 ? legal : digit_set_all(puzzle->rules->size);
}

static Label label_candidates(Cell cell, DigitSet candidates, bool flags_givens) {
    const char first = digit_symbol(digit_set_first(candidates));
    if (cell.value != 0) {
        return cell.is_given ? (Label){{first, flags_givens ? '.' : '\0'}} : (Label){{'+', first}};
    }
    if (digit_set_count(candidates) == 1) {
        return (Label){{'(', first, ')'}};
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
        flags_givens |= puzzle->cells[cell].is_given && !marks_is_placed(rules, candidates, cell);
    }
    for (unsigned cell = 0; cell < rules->cell_count; cell++) {
        labels[cell] = label_candidates(puzzle->cells[cell], candidates[cell], flags_givens);
    }
    append_bordered(writer, rules, labels, out);
}

static void append_rows(const Puzzle *puzzle, char (*symbol_of)(Cell), GString *out) {
    const unsigned size = puzzle->rules->size;
    for (unsigned cell = 0; cell < size * size; cell++) {
        g_string_append_c(out, symbol_of(puzzle->cells[cell]));
        g_string_append(out, cell % size == size - 1 ? "\n" : "");
    }
}

void sdk_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    const unsigned size = puzzle->rules->size;
    const PuzzleParts parts = puzzle_parts(puzzle);
    g_string_append(out, writer->count > 0 ? "\n" : "");
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        const char *text = puzzle->captions.texts[kind];
        if (text != NULL) {
            g_string_append_printf(out, "#%c%s%s\n", "DAC"[kind], ascii_is_upper(*text) ? "" : " ",
                                   text);
        }
    }
    const bool has_sections = (parts & (PART_ENTRIES | PART_CENTRE_MARKS | PART_COLOURS)) != 0;
    g_string_append(out, has_sections ? "[Puzzle]\n" : "");
    append_rows(puzzle, given_symbol, out);
    if (has_sections) {
        g_string_append(out, "[State]\n");
        append_rows(puzzle, value_symbol, out);
    }
    for (unsigned cell = 0; (parts & PART_CENTRE_MARKS) != 0 && cell < size * size; cell++) {
        g_string_append(out, cell == 0 ? "[PencilMarks]\n" : "");
        digit_set_append(puzzle->cells[cell].centre, out);
        g_string_append_c(out, cell % size == size - 1 ? '\n' : ',');
    }
    if ((parts & PART_COLOURS) != 0) {
        g_string_append(out, "[Colours]\n");
        append_rows(puzzle, colour_symbol, out);
    }
}

/* The entries follow the grid as moves. */
void ss_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    const unsigned size = puzzle->rules->size;
    const BoxShape box = puzzle->rules->layout.box;
    g_string_append(out, writer->count > 0 ? "\n" : "");
    for (unsigned cell = 0; cell < size * size; cell++) {
        g_string_append(out, cell > 0 && cell % (size * box.height) == 0 ? "-----------\n" : "");
        g_string_append_c(out, given_symbol(puzzle->cells[cell]));
        g_string_append(out, cell % size == size - 1              ? "\n"
                             : cell % box.width == box.width - 1U ? "|"
                                                                  : "");
    }
    const char *separator = "\n";
    for (unsigned cell = 0; cell < size * size; cell++) {
        if (puzzle->cells[cell].value != 0 && !puzzle->cells[cell].is_given) {
            g_string_append_printf(out, "%sI%02u%u\n", separator, cell, puzzle->cells[cell].value);
            separator = "";
        }
    }
}
