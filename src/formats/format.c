#include "table.h"

#include "sudoku/base/memory.h"

#include <string.h>
#include <strings.h>

enum {
    PROGRESS = PART_ENTRIES | PART_CENTRE_MARKS,
    CAPTIONS = PART_TITLE | PART_AUTHOR | PART_NOTES,
};

static const Format formats[FORMAT_ID_COUNT] = {
    [FORMAT_SUDOKU] = {"sudoku", "our own format, which keeps everything", "sudoku",
                       .readers = READS_JSON, .write = native_write, .ending = "\n  ]\n}\n",
                       .holds = UINT32_MAX},
    [FORMAT_LINE] = {"line", "one puzzle a line", "txt", .readers = READS_LINES,
                     .write = line_write, .holds = PART_BOX_SHAPE,
                     .also_loses = loses_unless_boxes_inferred},
    [FORMAT_GRID] = {"grid", "a grid with borders", "grid", .readers = READS_GRIDS,
                     .write = grid_write, .holds = PART_BOX_SHAPE},
    [FORMAT_SDK] = {"sdk", "SadMan and SudoCue", "sdk", .readers = READS_GRIDS, .write = sdk_write,
                    .only_size = 9, .holds = PROGRESS | CAPTIONS | PART_COLOURS},
    [FORMAT_SDM] = {"sdm", "one puzzle a line, with 0 for an empty cell", "sdm",
                    .readers = READS_LINES, .write = sdm_write, .holds = PART_BOX_SHAPE,
                    .also_loses = loses_unless_boxes_inferred},
    [FORMAT_SDX] = {"sdx", "SudoCue's saved game", .readers = READS_GRIDS},
    [FORMAT_SS] = {"ss", "Simple Sudoku", "ss", .readers = READS_GRIDS, .write = ss_write,
                   .only_size = 9, .holds = PART_ENTRIES},
    [FORMAT_CSV] = {"csv", "a spreadsheet", "csv", .readers = READS_LINES | READS_GRIDS,
                    .write = csv_write, .holds = CAPTIONS | PART_BOX_SHAPE,
                    .also_loses = loses_unless_boxes_inferred},
    [FORMAT_PENCILMARKS] = {"pencilmarks", "a grid of candidates, for forums", "pm",
                            .readers = READS_GRIDS, .write = pencilmarks_write, .only_size = 9,
                            .holds = PROGRESS, .also_loses = loses_marks_under_values},
    [FORMAT_SUKAKU] = {"sukaku", "a line of 729 candidates", .readers = READS_LINES},
    [FORMAT_HODOKU] = {"hodoku", "a line of HoDoKu's library", .readers = READS_HODOKU},
    [FORMAT_JSON] = {"json", "arrays of rows, as on LeetCode", "json", .readers = READS_JSON,
                     .write = json_write, .end = json_end, .holds = PART_BOX_SHAPE,
                     .also_loses = loses_unless_boxes_inferred},
    [FORMAT_IPUZ] = {"ipuz", "the open puzzle format", "ipuz", .readers = READS_JSON,
                     .write = ipuz_write, .holds_one = true, .holds = PROGRESS | CAPTIONS,
                     .also_loses = loses_marks_under_values},
    [FORMAT_OPENSUDOKU] = {"opensudoku", "OpenSudoku's XML", "opensudoku", .readers = READS_XML,
                           .write = opensudoku_write, .ending = "  </folder>\n</opensudoku>\n",
                           .only_size = 9, .holds = PROGRESS | CAPTIONS | PART_CLOCK,
                           .also_loses = opensudoku_also_loses},
    [FORMAT_KSUDOKU] = {"ksudoku", "KSudoku's saved game", .readers = READS_XML},
    [FORMAT_NUDOKU] = {"nudoku", "nudoku's saved game", .readers = READS_NUDOKU},
    [FORMAT_SOLO] = {"solo", "a game ID or saved game of Simon Tatham's Solo",
                     .readers = READS_SOLO | READS_LINKS},
    [FORMAT_SUDOKUWIKI] = {"sudokuwiki", "a SudokuWiki link", "sudokuwiki", .readers = READS_LINKS,
                           .write = sudokuwiki_write, .only_size = 9, .holds = PROGRESS,
                           .also_loses = loses_marks_under_values},
    [FORMAT_SUDOKUEXCHANGE] = {"sudokuexchange", "a Sudoku Exchange link", "sudokuexchange",
                               .readers = READS_LINKS, .write = exchange_write, .only_size = 9},
    [FORMAT_FPUZZLES] = {"fpuzzles", "an f-puzzles link", "fpuzzles",
                         .readers = READS_LINKS | READS_JSON, .write = fpuzzles_write,
                         .holds = PROGRESS | CAPTIONS | PART_CORNER_MARKS | PART_CANDIDATE_CLUES |
                                  PART_BOX_SHAPE | PART_VARIANT_RULES,
                         .also_loses = fpuzzles_also_loses},
};

size_t format_count(void) {
    return COUNT_OF(formats);
}

const Format *format_at(size_t index) {
    return &formats[index];
}

const Format *format_named(const char *name) {
    for (size_t index = 0; index < COUNT_OF(formats); index++) {
        if (strcasecmp(formats[index].name, name) == 0) {
            return &formats[index];
        }
    }
    return NULL;
}

const Format *format_for_path(const char *path) {
    const char *dot = strrchr(path, '.');
    if (dot != NULL && strcasecmp(dot, ".xml") == 0) {
        return &formats[FORMAT_OPENSUDOKU];
    }
    for (size_t index = 0; dot != NULL && index < COUNT_OF(formats); index++) {
        const char *extension = formats[index].extension;
        if (extension != NULL && strcasecmp(extension, dot + 1) == 0) {
            return &formats[index];
        }
    }
    return NULL;
}

const Format *format_native(void) {
    return &formats[FORMAT_SUDOKU];
}

const char *format_name(const Format *format) {
    return format->name;
}

const char *format_description(const Format *format) {
    return format->description;
}

bool format_can_write(const Format *format) {
    return format->write != NULL;
}

bool format_holds_many(const Format *format) {
    return !format->holds_one;
}

PuzzleParts format_losses(const Format *format, const Puzzle *puzzle) {
    const PuzzleParts also = format->also_loses != NULL ? format->also_loses(puzzle) : 0;
    return (puzzle_parts(puzzle) & ~format->holds) | also;
}

static bool check_fit(const Format *format, const Puzzle *puzzle, Error *error) {
    const unsigned size = puzzle->rules->size;
    if (!puzzle->rules->is_classic && (format_losses(format, puzzle) & PART_VARIANT_RULES) != 0) {
        g_autoptr(GString) rules = g_string_new(NULL);
        layout_describe_rules(&puzzle->rules->layout, rules);
        error_set(error, "the %s format cannot hold this puzzle's %s; the sudoku format can",
                  format->name, rules->str);
        return false;
    }
    if (format->only_size != 0 && format->only_size != size) {
        return error_set(error, "the %s format holds only %ux%u puzzles, and this one is %ux%u",
                         format->name, format->only_size, format->only_size, size, size);
    }
    return true;
}

bool writer_add(Writer *writer, const Puzzle *puzzle, GString *out, Error *error) {
    const Format *format = writer->format;
    if (format->write == NULL) {
        return error_set(error, "the %s format can be read but not written", format->name);
    }
    if (format->holds_one && writer->count > 0) {
        return error_set(error, "the %s format holds only one puzzle", format->name);
    }
    if (!check_fit(format, puzzle, error)) {
        return false;
    }
    format->write(writer, puzzle, out);
    writer->count++;
    return true;
}

void writer_finish(Writer *writer, GString *out) {
    const Format *format = writer->format;
    if (writer->count > 0 && format->end != NULL) {
        format->end(writer, out);
    } else if (writer->count > 0 && format->ending != NULL) {
        g_string_append(out, format->ending);
    }
    text_free(writer->held);
}

bool format_write(const Format *format, const Puzzle *puzzles, size_t count, GString *out,
                  Error *error) {
    const size_t kept = out->len;
    Writer writer = {.format = format};
    for (size_t index = 0; index < count; index++) {
        if (!writer_add(&writer, &puzzles[index], out, error)) {
            writer_finish(&writer, out);
            g_string_truncate(out, kept);
            return false;
        }
    }
    writer_finish(&writer, out);
    return count > 0 || error_set(error, "there is no puzzle to write");
}

Puzzle format_flatten_position(const Puzzle *puzzle) {
    Puzzle flat = puzzle_copy_position(puzzle);
    for (unsigned cell = 0; cell < flat.rules->cell_count; cell++) {
        flat.cells[cell].is_given = flat.cells[cell].value != 0;
    }
    return flat;
}

const Format *format_for_sharing(const Puzzle *puzzle) {
    static const FormatId choices[] = {FORMAT_LINE, FORMAT_SUDOKUWIKI, FORMAT_FPUZZLES};
    const PuzzleParts needed = PART_ENTRIES | PART_CENTRE_MARKS | PART_CANDIDATE_CLUES |
                               PART_BOX_SHAPE | PART_VARIANT_RULES;
    for (size_t index = 0; index < COUNT_OF(choices); index++) {
        const Format *format = &formats[choices[index]];
        if (check_fit(format, puzzle, NULL) && (format_losses(format, puzzle) & needed) == 0) {
            return format;
        }
    }
    return format_native();
}
