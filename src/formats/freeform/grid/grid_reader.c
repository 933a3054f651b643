/* Gathers lines, tells rows from borders, and tries each way of reading the first rows. */
#include "freeform/grid/grid_reader.h"

#include "freeform/grid/best_fit.h"
#include "freeform/grid/columns.h"
#include "freeform/grid/extent.h"
#include "freeform/grid/heading.h"
#include "freeform/grid/stray_rows.h"
#include "freeform/grid/trailing_sections.h"
#include "freeform/grid/wordy_rows.h"

enum {
    /* The window of lines. When it is full, grids are read while three of the largest are in view,
     * as extent.c may need. If borders leave it crowded, one has to do; then none. */
    MOST_LINES = 200,
    SPARE_ROWS = 5, /* the most that may be skipped, and one after the grid */
    FULL_LOOKAHEAD = 3 * GRID_MAX_SIZE + SPARE_ROWS,
    SHORT_LOOKAHEAD = GRID_MAX_SIZE + SPARE_ROWS,
    CROWDED_LINES = MOST_LINES * 3 / 4,
    OVERCROWDED_LINES = MOST_LINES * 7 / 8,

    NEIGHBOURHOOD = 20,   /* lines on either side that show how a grid is drawn: a 9x9, ruled */
    MOST_BLANK_LINES = 8, /* more make a gap no wider */
    FEWEST_TABS_OF_ROW = GRID_MIN_SIZE - 1, /* a line of fewer is blank, and no empty row */
    FEWEST_PIECES_OF_SPACER = 3,            /* a frame's two bars, with nothing between them */
    SS_STACKS = 3,                          /* "2..|1.5|..3" */

    /* What is worth a complaint. A few rows of numbers may be a table of timings. */
    FEWEST_ROWS_OF_DAMAGED_GRID = 3,
    FEWEST_ROWS_LIKE_LAST_GRID = 2, /* in a collection, less is needed */
    FEWEST_SHAPELESS_ROWS = 7,      /* a 9x9 whose empty rows, up to two, have vanished */
    MOST_JOINED_DIGITS = 2,         /* in a shapeless row; with more it holds longer numbers */
};

struct GridReader {
    Results *results;
    Row lines[MOST_LINES];
    unsigned line_count;
    unsigned blank_lines; /* since the last of them */
    const Row *rows[MOST_LINES];
    unsigned last_size;
    PuzzleHeading heading;
    TrailingSections held;
    WordyRows wordy;
};

GridReader *grid_reader_create(Results *results) {
    GridReader *reader = g_new0(GridReader, 1);
    reader->results = results;
    return reader;
}

static void drop_lines(GridReader *reader, unsigned count) {
    for (unsigned index = 0; index < count; index++) {
        g_free(reader->lines[index].text);
    }
    reader->line_count -= count;
    memmove(reader->lines, reader->lines + count, reader->line_count * sizeof(Row));
}

void grid_reader_free(GridReader *reader) {
    drop_lines(reader, reader->line_count);
    heading_clear(&reader->heading);
    puzzle_free(&reader->held.puzzle);
    puzzle_free(&reader->held.second);
    wordy_rows_free(&reader->wordy);
    g_free(reader);
}

bool grid_reader_is_idle(const GridReader *reader) {
    return reader->line_count == 0 && reader->held.puzzle.rules == NULL &&
           reader->held.section == SDK_NO_SECTION && !reader->heading.has_sdk_fields &&
           reader->heading.captions.texts[CAPTION_TITLE] == NULL;
}

unsigned grid_reader_last_size(const GridReader *reader) {
    return reader->last_size;
}

static bool is_as_wide(const Row *row, const Row *other) {
    for (Cut cut = row->kind == ROW_VOID ? CUT_TABS : 0; cut < CUT_COUNT; cut++) {
        const unsigned fewest =
            row->kind == ROW_VOID && cut == CUT_BARS ? FEWEST_PIECES_OF_SPACER : GRID_MIN_SIZE;
        if (row->counts[cut] >= fewest && row_cuts_cleanly(row, cut) &&
            row->counts[cut] == other->counts[cut]) {
            return true;
        }
    }
    return false;
}

/* A line without values is a row if the rows near it are as wide, and write blanks as it does. */
static bool is_empty_row(const GridReader *reader, unsigned index) {
    const Row *row = &reader->lines[index];
    unsigned signs = 0;
    bool has_neighbours = false;
    bool is_alike = false;
    for (unsigned at = index - MIN(index, NEIGHBOURHOOD);
         at < reader->line_count && at <= index + NEIGHBOURHOOD; at++) {
        const Row *other = &reader->lines[at];
        if (other->kind == ROW_VALUES && !other->counts_up) {
            has_neighbours = true;
            signs |= other->signs;
            is_alike |= is_as_wide(row, other);
        }
    }
    if (row->kind == ROW_VOID) {
        return is_alike && signs == 0;
    }
    if (row->signs == SIGN_DOT && (row->counts[CUT_CHARACTERS] >= GRID_MIN_SIZE || is_alike)) {
        return true;
    }
    return has_neighbours
               ? is_alike && row->signs != 0 && (row->signs & ~signs) == 0
               : row->signs == SIGN_UNDERSCORE && row->counts[CUT_WORDS] >= GRID_MIN_SIZE;
}

/* Tells rows from borders, and works out the gaps. */
static Rows gather_rows(GridReader *reader, bool is_over) {
    Rows rows = {.rows = reader->rows};
    unsigned gap = 0;
    bool has_star_frame = false;
    for (unsigned index = 0; index < reader->line_count; index++) {
        Row *row = &reader->lines[index];
        gap += row->blank_lines * GAP_BLANK_LINE;
        if (row->kind == ROW_VALUES || is_empty_row(reader, index)) {
            row->gap = gap;
            row->has_star_frame = has_star_frame;
            reader->rows[rows.count++] = row;
            gap = 0;
            has_star_frame = false;
        } else {
            gap +=
                row->kind == ROW_VOID && row->counts[CUT_BARS] == 1 ? GAP_BLANK_LINE : GAP_BORDER;
            has_star_frame = strstr(row->text, "*--") != NULL;
        }
    }
    rows.last_gap = is_over ? GAP_END : gap + reader->blank_lines * GAP_BLANK_LINE;
    return rows;
}

static FormatId name_format(const GridReader *reader, const Row *first, Cut cut) {
    if (cut_is_sheet(cut) || (cut < CUT_TABS && first->counts[CUT_COMMAS] >= GRID_MIN_SIZE)) {
        return FORMAT_CSV;
    }
    if (first->has_star_frame || (cut == CUT_CHARACTERS && first->counts[CUT_WORDS] == SS_STACKS &&
                                  first->counts[CUT_BARS] == SS_STACKS)) {
        return FORMAT_SS;
    }
    return reader->heading.has_sdk_fields ? FORMAT_SDK : FORMAT_GRID;
}

static void add_damage(GridReader *reader, const Row *first, const Error *error) {
    trailing_release(&reader->held, reader->results);
    heading_clear(&reader->heading);
    results_add_damage(reader->results, FORMAT_GRID, row_start(first), error);
}

static void add_grid(GridReader *reader, const CellGrid *grid, Cut cut) {
    const Row *first = grid->rows[0];
    Puzzle puzzle = {0};
    FormatId format = FORMAT_GRID;
    Error error;
    reader->last_size = grid->size;
    if (!cell_grid_read(reader->results, grid, &puzzle, &format, &error)) {
        add_damage(reader, first, &error);
        return;
    }
    format = format == FORMAT_GRID ? name_format(reader, first, cut) : format;
    puzzle.captions = reader->heading.captions;
    reader->heading = (PuzzleHeading){0};
    trailing_add_grid(&reader->held, reader->results, format, row_start(first), &puzzle,
                      first->counts[CUT_BARS] > 1 || format == FORMAT_SDK);
}

/* Rows are a damaged grid if they are two thirds of one, or have empty cells as numbers do not. */
static bool is_worth_complaint(const GridReader *reader, const Fit *fit, Rows rows,
                               unsigned extent) {
    unsigned matches = 0;
    unsigned with_blanks = 0;
    for (unsigned index = 0; index < extent; index++) {
        const Row *row = rows.rows[index];
        const bool counts = fit_matches(fit, row) && row->kind == ROW_VALUES && !row->counts_up;
        matches += counts;
        with_blanks += counts && (row->signs != 0 || fit->cut >= CUT_TABS);
    }
    const bool is_most_of_grid = matches * 3 >= fit->size * 2;
    return (fit->size == reader->last_size && with_blanks >= FEWEST_ROWS_LIKE_LAST_GRID) ||
           (matches >= FEWEST_ROWS_OF_DAMAGED_GRID &&
            (is_most_of_grid || (with_blanks > 0 && fit->size >= CLASSIC_SIZE)));
}

/* Each of the next four is a way of reading the first rows, given their best fit. It returns how
 * many it took, as a whole or damaged puzzle; 0 if they are not for it. */

static unsigned read_by_columns(GridReader *reader, const Fit *fit, Rows rows) {
    if (fit->skip == 0 && fit->score >= SCORE_WHOLE && fit->size >= CLASSIC_SIZE) {
        return 0; /* a smaller fit may be just the givens of a grid with spaces */
    }
    CellGrid grid;
    Error error;
    const unsigned taken = columns_cut_out(rows, &grid, &error);
    if (taken > 0 && grid.size > 0) {
        add_grid(reader, &grid, CUT_WORDS);
    } else if (taken > 0) {
        add_damage(reader, rows.rows[0], &error);
    }
    return taken;
}

static unsigned read_spelled_out(GridReader *reader, const Fit *fit, Rows rows) {
    const unsigned *counts = rows.rows[0]->counts;
    const bool may_be_small_puzzles = fit->cut == CUT_CHARACTERS && fit->size == SMALLEST_CELLS;
    if ((fit->score >= SCORE_LIKELY && fit->skip == 0 && !may_be_small_puzzles) ||
        counts[CUT_CHARACTERS] + counts[CUT_COMMAS] + counts[CUT_TABS] < SMALLEST_CELLS) {
        return 0;
    }
    trailing_release(&reader->held, reader->results);
    return stray_rows_read(reader->results, rows);
}

static unsigned read_fitted(GridReader *reader, const Fit *fit, Rows rows) {
    if (fit->score == 0 || fit->skip > 0) {
        return 0;
    }
    const unsigned extent = extent_find(fit, rows);
    CellGrid grid;
    Error error;
    if (extent == fit->size && fit_cut_out(fit, rows, &grid)) {
        add_grid(reader, &grid, fit->cut);
    } else if (is_worth_complaint(reader, fit, rows, extent)) {
        extent_describe_damage(fit, rows, extent, &error);
        if (wordy_rows_blame(&reader->wordy, fit, rows, extent, &error)) {
            add_damage(reader, rows.rows[0], &error);
        }
    } else {
        return 0;
    }
    return extent;
}

/* Whether the row has bars, or single cells between spaces. */
static bool may_be_shapeless_row(const Row *row) {
    const unsigned words = row->counts[CUT_WORDS];
    return words <= 1 ? row->counts[CUT_BARS] > 1
                      : row_cuts_cleanly(row, CUT_WORDS) &&
                            row->counts[CUT_CHARACTERS] <= words + MOST_JOINED_DIGITS;
}

/* So that a grid which is too damaged to measure is still not passed over in silence. */
static unsigned read_shapeless(GridReader *reader, const Fit *fit, Rows rows) {
    unsigned count = 0;
    while (fit->score < SCORE_LIKELY && count < rows.count &&
           (count == 0 || rows_gap(rows, count) < GAP_BLANK_LINE) &&
           may_be_shapeless_row(rows.rows[count])) {
        count++;
    }
    if (count < FEWEST_SHAPELESS_ROWS) {
        return 0;
    }
    Error error;
    error_set(&error, "these %u rows do not make a grid; write each empty cell as a dot", count);
    add_damage(reader, rows.rows[0], &error);
    return count;
}

/* Returns how many rows it took: at least one. */
static unsigned read_front(GridReader *reader, Rows rows) {
    static unsigned (*const ways[])(GridReader *, const Fit *, Rows) = {
        read_by_columns, read_spelled_out, read_fitted, read_shapeless};
    const Fit fit = best_fit(rows);
    for (size_t way = 0; way < G_N_ELEMENTS(ways); way++) {
        const unsigned taken = ways[way](reader, &fit, rows);
        if (taken > 0) {
            return taken;
        }
    }
    trailing_release(&reader->held, reader->results);
    stray_row_report(reader->results, rows.rows[0], reader->last_size);
    return 1;
}

/* Reads grids from the front until `left` rows or fewer remain. */
static void read_rows(GridReader *reader, unsigned left) {
    Rows rows = gather_rows(reader, left == 0);
    unsigned used_lines = 0;
    while (rows.count > left) {
        const unsigned taken = read_front(reader, rows);
        used_lines = (unsigned)(rows.rows[taken - 1] - reader->lines) + 1;
        rows = rows_from(rows, taken);
    }
    drop_lines(reader, left == 0 ? reader->line_count : used_lines);
}

static void make_room(GridReader *reader) {
    read_rows(reader, FULL_LOOKAHEAD);
    if (reader->line_count > CROWDED_LINES) {
        read_rows(reader, SHORT_LOOKAHEAD);
    }
    if (reader->line_count > OVERCROWDED_LINES) {
        read_rows(reader, 0);
    }
}

/* So that a grid which arrives slowly is answered at the blank line after it. */
static void read_if_settled(GridReader *reader) {
    const Rows rows = gather_rows(reader, false);
    if (symbols_size_is_known(rows.count)) {
        const Fit fit = best_fit(rows);
        if (fit.score > SCORE_WHOLE && extent_is_settled(&fit, rows)) {
            read_rows(reader, 0);
        }
    }
}

static bool is_blank(const char *text) {
    unsigned tabs = 0;
    for (; *text == ' ' || *text == '\t'; text++) {
        tabs += *text == '\t';
    }
    return *text == '\0' && tabs < FEWEST_TABS_OF_ROW;
}

static void add_row(GridReader *reader, Row *row) {
    const bool is_puzzle = stray_row_is_puzzle(row);
    if (is_puzzle) {
        read_rows(reader, 0);
    } else if (reader->line_count == MOST_LINES) {
        make_room(reader);
    }
    row->blank_lines = reader->blank_lines;
    reader->blank_lines = 0;
    reader->lines[reader->line_count++] = *row;
    if (is_puzzle) {
        read_rows(reader, 0);
    }
}

bool grid_reader_add_line(GridReader *reader, const Line *line) {
    Row row;
    if (trailing_wants(&reader->held, line)) {
        read_rows(reader, 0);
        trailing_add_line(&reader->held, reader->results, line);
    } else if (is_blank(line->plain->str)) {
        reader->blank_lines += reader->blank_lines < MOST_BLANK_LINES;
        if (reader->blank_lines == 1) {
            read_if_settled(reader);
        }
    } else if (row_make(line, &row)) {
        add_row(reader, &row);
    } else {
        return false;
    }
    return true;
}

/* Whether the rows so far are the top of one grid. */
static bool is_within_grid(GridReader *reader) {
    const Rows rows = gather_rows(reader, false);
    const Fit fit = best_fit(rows);
    return fit.score > 0 && fit.matches == rows.count - fit.skip && fit.matches < fit.size;
}

void grid_reader_add_prose(GridReader *reader, const Line *line) {
    const char *text = scan_past_spaces(line->plain->str);
    if (*text != '%' && heading_is_comment(text) && reader->blank_lines == 0 &&
        is_within_grid(reader)) {
        reader->blank_lines = 1;
        return;
    }
    wordy_rows_add(&reader->wordy, line);
    read_rows(reader, 0);
    trailing_release(&reader->held, reader->results);
    heading_add_line(&reader->heading, line);
}

void grid_reader_flush(GridReader *reader) {
    if (reader->line_count > 0) {
        read_rows(reader, 0);
    }
    trailing_release(&reader->held, reader->results);
    reader->held.section = SDK_NO_SECTION;
    heading_clear(&reader->heading);
}

Captions grid_reader_flush_for_line(GridReader *reader) {
    const PuzzleHeading *heading = &reader->heading;
    const bool is_named =
        reader->line_count == 0 && (heading->has_named_title || heading->has_sdk_fields);
    const Captions captions = is_named ? captions_copy(&heading->captions) : (Captions){0};
    grid_reader_flush(reader);
    return captions;
}
