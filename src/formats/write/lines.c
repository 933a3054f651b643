/* The formats with one puzzle a line. */
#include "table.h"

#include "symbols.h"
#include "text/sheet.h"

#include <string.h>

void line_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    (void)writer;
    puzzle_append_line(puzzle, out);
    g_string_append_c(out, '\n');
}

void line_append_with_zeros(const Puzzle *puzzle, GString *out) {
    const size_t start = out->len;
    puzzle_append_line(puzzle, out);
    for (char *at = out->str + start; (at = strchr(at, '.')) != NULL;) {
        *at = '0';
    }
}

/* In a large grid a zero could be taken for a value. */
void sdm_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    if (puzzle->rules->size > GRID_DEFAULT_SIZE) {
        line_write(writer, puzzle, out);
        return;
    }
    line_append_with_zeros(puzzle, out);
    g_string_append_c(out, '\n');
}

void exchange_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    g_string_append(out, "https://sudokuexchange.com/play/?s=");
    sdm_write(writer, puzzle, out);
}

/* Dots keep a spreadsheet from taking the puzzle for a number. */
void csv_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    g_string_append(out, writer->count == 0 ? "puzzle,title,author,notes\n" : "");
    puzzle_append_line(puzzle, out);
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        g_string_append_c(out, ',');
        sheet_append_caption(captions_get(&puzzle->captions, kind), out);
    }
    g_string_append_c(out, '\n');
}

/* A lone puzzle is an array of rows, and several are a list of those. So the first is held back. */
void json_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    const unsigned size = puzzle->rules->size;
    if (writer->count == 0) {
        writer->held = g_string_new(NULL);
    }
    if (writer->count == 1) {
        g_string_append_printf(out, "[\n%s", writer->held->str);
    }
    g_string_append(out, writer->count > 0 ? ",\n" : "");
    GString *into = writer->count == 0 ? writer->held : out;
    for (unsigned index = 0; index < size * size; index++) {
        const Cell cell = puzzle->cells[index];
        g_string_append(into, index == 0 ? "[[\"" : index % size == 0 ? "],\n [\"" : ",\"");
        g_string_append_c(into, digit_symbol(cell.is_given ? cell.value : 0));
        g_string_append_c(into, '"');
    }
    g_string_append(into, "]]");
}

void json_end(const Writer *writer, GString *out) {
    g_string_append(out, writer->count == 1 ? writer->held->str : "\n]");
    g_string_append_c(out, '\n');
}

PuzzleParts loses_unless_boxes_inferred(const Puzzle *puzzle) {
    const Layout *layout = &puzzle->rules->layout;
    const bool is_inferred =
        !puzzle->rules->is_classic ||
        symbols_infer_boxes(layout->size, puzzle->cells).height == layout->box.height;
    return is_inferred ? 0 : PART_BOX_SHAPE;
}

PuzzleParts loses_marks_under_values(const Puzzle *puzzle) {
    for (unsigned cell = 0; cell < puzzle->rules->cell_count; cell++) {
        if (puzzle->cells[cell].value != 0 && puzzle->cells[cell].centre != 0) {
            return PART_CENTRE_MARKS;
        }
    }
    return 0;
}
