#include "grid/grids.h"

#include "grid/extent.h"
#include "grid/loose.h"
#include "grid/sequel.h"
#include "sudoku/base/memory.h"
#include "text/heading.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_LINES = 200,
    LOOKAHEAD_ROWS = 3 * GRID_MAX_SIZE + 5,
    NEIGHBOURHOOD = 20, /* lines on either side that show how a grid is drawn */

    FEWEST_ROWS_OF_DAMAGED_GRID = 3,
};

struct Grids {
    Findings *findings;
    Row lines[MOST_LINES];
    unsigned line_count;
    unsigned blank_lines; /* since the last of them */
    const Row *rows[MOST_LINES];
    unsigned last_size;
    Heading heading;
    Sequel sequel;
};

Grids *grids_create(Findings *findings) {
    Grids *grids = memory_allocate(1, sizeof(Grids));
    grids->findings = findings;
    return grids;
}

static void drop_lines(Grids *grids, unsigned count) {
    for (unsigned index = 0; index < count; index++) {
        free(grids->lines[index].text);
    }
    grids->line_count -= count;
    memmove(grids->lines, grids->lines + count, grids->line_count * sizeof(Row));
}

void grids_free(Grids *grids) {
    drop_lines(grids, grids->line_count);
    heading_clear(&grids->heading);
    puzzle_free(&grids->sequel.puzzle);
    free(grids);
}

bool grids_are_idle(const Grids *grids) {
    return grids->line_count == 0 && grids->sequel.puzzle.rules == NULL &&
           grids->sequel.section == SECTION_NONE && !grids->heading.has_sdk_fields &&
           grids->heading.captions.texts[CAPTION_TITLE] == NULL;
}

static bool is_as_wide(const Row *row, const Row *other) {
    for (Cut cut = row->kind == ROW_VOID ? CUT_TABS : 0; cut < CUT_COUNT; cut++) {
        const bool is_sound = (row->sound_cuts >> cut & 1) != 0;
        const unsigned fewest = row->kind == ROW_VOID && cut == CUT_BARS ? 3 : GRID_MIN_SIZE;
        if (row->counts[cut] >= fewest && is_sound && row->counts[cut] == other->counts[cut]) {
            return true;
        }
    }
    return false;
}

/* A line without values is a row if the rows near it are as wide, and write blanks as it does. */
static bool is_empty_row(const Grids *grids, unsigned index) {
    const Row *row = &grids->lines[index];
    unsigned signs = 0;
    bool has_neighbours = false;
    bool is_alike = false;
    for (unsigned at = index > NEIGHBOURHOOD ? index - NEIGHBOURHOOD : 0;
         at < grids->line_count && at <= index + NEIGHBOURHOOD; at++) {
        const Row *other = &grids->lines[at];
        if (other->kind == ROW_VALUES && !other->is_ruler) {
            has_neighbours = true;
            signs |= other->signs;
            is_alike |= is_as_wide(row, other);
        }
    }
    if (row->kind == ROW_VOID) {
        return is_alike && signs == 0;
    }
    if (row->signs == SIGN_DOT && (row->counts[CUT_CHARACTERS] > 3 || is_alike)) {
        return true;
    }
    return has_neighbours ? is_alike && row->signs != 0 && (row->signs & ~signs) == 0
                          : row->signs == SIGN_UNDERSCORE && row->counts[CUT_WORDS] > 3;
}

/* Tells rows from borders, and works out the gaps. */
static Rows gather_rows(Grids *grids, bool is_over) {
    Rows rows = {.rows = grids->rows};
    unsigned gap = 0;
    bool has_star_frame = false;
    for (unsigned index = 0; index < grids->line_count; index++) {
        Row *row = &grids->lines[index];
        gap += row->blank_lines * GAP_BLANK_LINE;
        if (row->kind == ROW_VALUES || is_empty_row(grids, index)) {
            row->gap = gap;
            row->has_star_frame = has_star_frame;
            grids->rows[rows.count++] = row;
            gap = 0;
            has_star_frame = false;
        } else {
            gap +=
                row->kind == ROW_VOID && row->counts[CUT_BARS] == 1 ? GAP_BLANK_LINE : GAP_BORDER;
            has_star_frame = strstr(row->text, "*--") != NULL;
        }
    }
    rows.last_gap = is_over ? GAP_END : gap + grids->blank_lines * GAP_BLANK_LINE;
    return rows;
}

static FormatId name_format(const Grids *grids, const Row *first, Cut cut) {
    if (cut >= CUT_TABS ? cut <= CUT_SEMICOLONS : first->counts[CUT_COMMAS] >= GRID_MIN_SIZE) {
        return FORMAT_CSV;
    }
    if (first->has_star_frame ||
        (cut == CUT_CHARACTERS && first->counts[CUT_WORDS] == 3 && first->counts[CUT_BARS] == 3)) {
        return FORMAT_SS;
    }
    return grids->heading.has_sdk_fields ? FORMAT_SDK : FORMAT_GRID;
}

static void add_damage(Grids *grids, const Row *first, const Error *error) {
    sequel_release(&grids->sequel, grids->findings);
    heading_clear(&grids->heading);
    findings_add_damage(grids->findings, FORMAT_GRID, row_start(first), error);
}

static void add_table(Grids *grids, const Table *table, Cut cut) {
    const Row *first = table->rows[0];
    Puzzle puzzle = {0};
    FormatId format = FORMAT_GRID;
    Error error;
    grids->last_size = table->size;
    if (!table_read(grids->findings, table, &puzzle, &format, &error)) {
        add_damage(grids, first, &error);
        return;
    }
    format = format == FORMAT_GRID ? name_format(grids, first, cut) : format;
    puzzle.captions = captions_copy(&grids->heading.captions);
    heading_clear(&grids->heading);
    sequel_add_grid(&grids->sequel, grids->findings, format, row_start(first), &puzzle,
                    first->counts[CUT_BARS] > 1 || format == FORMAT_SDK);
}

/* A few rows of numbers that are no cells, such as a table of timings, are not worth a complaint.
 */
static bool is_worth_complaint(const Grids *grids, const Fit *fit, Rows rows, unsigned extent) {
    unsigned matches = 0;
    unsigned with_blanks = 0;
    for (unsigned index = 0; index < extent; index++) {
        const Row *row = rows.rows[index];
        const bool counts = fit_matches(fit, row) && row->kind == ROW_VALUES && !row->is_ruler;
        matches += counts;
        with_blanks += counts && (row_has_zeros_or_signs(row) || fit->cut > CUT_CHARACTERS);
    }
    if (fit->size == grids->last_size && with_blanks > 1) {
        return true;
    }
    return matches >= FEWEST_ROWS_OF_DAMAGED_GRID &&
           (matches * 3 >= fit->size * 2 || (with_blanks > 0 && fit->size >= GRID_DEFAULT_SIZE));
}

/* Returns how many rows it took; 0 if they are no grid at all. */
static unsigned read_fitted(Grids *grids, const Fit *fit, Rows rows) {
    const unsigned extent = extent_find(fit, rows);
    Table table;
    if (extent == fit->size && fit_cut_out(fit, rows, &table)) {
        add_table(grids, &table, fit->cut);
        return extent;
    }
    if (!is_worth_complaint(grids, fit, rows, extent)) {
        return 0;
    }
    Error error;
    extent_describe_damage(fit, rows, extent, &error);
    add_damage(grids, rows.rows[0], &error);
    return extent;
}

/* Returns how many rows it took, as do the two below. */
static unsigned read_by_columns(Grids *grids, Rows rows) {
    Table table;
    Error error;
    const unsigned taken = fit_by_columns(rows, &table, &error);
    if (taken > 0 && table.size > 0) {
        add_table(grids, &table, CUT_WORDS);
    } else if (taken > 0) {
        add_damage(grids, rows.rows[0], &error);
    }
    return taken;
}

static unsigned read_spelled_out(Grids *grids, const Fit *fit, Rows rows) {
    enum {
        FEWEST_CELLS = GRID_MIN_SIZE * GRID_MIN_SIZE
    };
    const bool may_be_small_puzzles = fit->cut == CUT_CHARACTERS && fit->size == FEWEST_CELLS;
    if ((fit->score >= FIT_WHOLE * 3 / 4 && fit->skip == 0 && !may_be_small_puzzles) ||
        rows.rows[0]->counts[CUT_CHARACTERS] + rows.rows[0]->counts[CUT_COMMAS] +
                rows.rows[0]->counts[CUT_TABS] <
            FEWEST_CELLS) {
        return 0;
    }
    sequel_release(&grids->sequel, grids->findings);
    return loose_read_puzzle(grids->findings, rows);
}

/* So that a grid which is too damaged to measure is still not passed over in silence. */
static unsigned read_shapeless(Grids *grids, Rows rows) {
    enum {
        FEWEST_ROWS = 7
    };
    unsigned count = 0;
    for (; count < rows.count && (count == 0 || rows_gap(rows, count) < GAP_BLANK_LINE); count++) {
        const Row *row = rows.rows[count];
        const unsigned words = row->counts[CUT_WORDS];
        if (words < 2 ? row->counts[CUT_BARS] < 2
                      : (row->sound_cuts >> CUT_WORDS & 1) == 0 ||
                            row->counts[CUT_CHARACTERS] > words + 2) {
            break;
        }
    }
    if (count < FEWEST_ROWS) {
        return 0;
    }
    Error error;
    error_set(&error, "these %u rows do not make a grid; write each empty cell as a dot", count);
    add_damage(grids, rows.rows[0], &error);
    return count;
}

/* Takes at least one row. */
static unsigned read_front(Grids *grids, Rows rows) {
    const Fit fit = fit_find(rows);
    const bool is_whole = fit.skip == 0 && fit.score >= FIT_WHOLE;
    unsigned taken = is_whole && fit.size >= GRID_DEFAULT_SIZE ? 0 : read_by_columns(grids, rows);
    taken = taken > 0 ? taken : read_spelled_out(grids, &fit, rows);
    if (taken == 0 && fit.score > 0 && fit.skip == 0) {
        taken = read_fitted(grids, &fit, rows);
    }
    if (taken == 0 && fit.score < FIT_WHOLE * 3 / 4) {
        taken = read_shapeless(grids, rows);
    }
    if (taken == 0) {
        sequel_release(&grids->sequel, grids->findings);
        loose_read_damage(grids->findings, rows.rows[0], grids->last_size);
    }
    return taken > 0 ? taken : 1;
}

static void drop_through(Grids *grids, const Row *row) {
    drop_lines(grids, (unsigned)(row - grids->lines) + 1);
}

/* Reads grids from the front until `left` rows or fewer remain. */
static void read_rows(Grids *grids, unsigned left) {
    Rows rows = gather_rows(grids, left == 0);
    const Row *last = NULL;
    while (rows.count > left) {
        const unsigned taken = read_front(grids, rows);
        last = rows.rows[taken - 1];
        rows = rows_from(rows, taken);
    }
    if (left == 0) {
        drop_lines(grids, grids->line_count);
    } else if (last != NULL) {
        drop_through(grids, last);
    }
}

static void make_room(Grids *grids) {
    read_rows(grids, LOOKAHEAD_ROWS);
    if (grids->line_count > MOST_LINES * 3 / 4) {
        read_rows(grids, GRID_MAX_SIZE + 5);
    }
    if (grids->line_count > MOST_LINES * 7 / 8) {
        read_rows(grids, 0);
    }
}

/* So that a grid which arrives slowly is answered at the blank line after it. */
static void read_if_settled(Grids *grids) {
    const Rows rows = gather_rows(grids, false);
    if (rows.count <= GRID_MAX_SIZE && symbols_size_is_known(rows.count)) {
        const Fit fit = fit_find(rows);
        if (fit.score > FIT_WHOLE && extent_is_settled(&fit, rows)) {
            read_rows(grids, 0);
        }
    }
}

static bool is_blank(const char *text) {
    enum {
        FEWEST_TABS_OF_ROW = 3
    };
    unsigned tabs = 0;
    for (; *text == ' ' || *text == '\t'; text++) {
        tabs += *text == '\t';
    }
    return *text == '\0' && tabs < FEWEST_TABS_OF_ROW;
}

static void add_row(Grids *grids, Row *row) {
    const bool is_whole = loose_is_whole(row);
    if (is_whole) {
        read_rows(grids, 0);
    } else if (grids->line_count == MOST_LINES) {
        make_room(grids);
    }
    row->blank_lines = grids->blank_lines;
    grids->blank_lines = 0;
    grids->lines[grids->line_count++] = *row;
    if (is_whole) {
        read_rows(grids, 0);
    }
}

bool grids_add_line(Grids *grids, const Line *line) {
    enum {
        MOST_BLANK_LINES = 8
    };
    if (sequel_wants(&grids->sequel, line)) {
        read_rows(grids, 0);
        sequel_add_line(&grids->sequel, grids->findings, line);
        return true;
    }
    if (is_blank(line->plain->str)) {
        grids->blank_lines += grids->blank_lines < MOST_BLANK_LINES;
        if (grids->blank_lines == 1 && grids->line_count > 0) {
            read_if_settled(grids);
        }
        return true;
    }
    Row row;
    if (!row_make(line, &row)) {
        return false;
    }
    add_row(grids, &row);
    return true;
}

/* Whether the rows so far are the top of one grid. */
static bool is_within_grid(Grids *grids) {
    const Rows rows = gather_rows(grids, false);
    const Fit fit = fit_find(rows);
    return fit.score > 0 && fit.matches == rows.count - fit.skip && fit.matches < fit.size;
}

void grids_add_prose(Grids *grids, const Line *line) {
    const char *text = line->plain->str + strspn(line->plain->str, " \t");
    if (*text != '%' && heading_is_comment(text) && grids->blank_lines == 0 &&
        is_within_grid(grids)) {
        grids->blank_lines = 1;
        return;
    }
    read_rows(grids, 0);
    sequel_release(&grids->sequel, grids->findings);
    heading_add_line(&grids->heading, line);
}

void grids_finish(Grids *grids) {
    if (grids->line_count > 0) {
        read_rows(grids, 0);
    }
    sequel_release(&grids->sequel, grids->findings);
    grids->sequel.section = SECTION_NONE;
    heading_clear(&grids->heading);
}

Captions grids_finish_for_line(Grids *grids) {
    const Heading *heading = &grids->heading;
    const bool is_named =
        grids->line_count == 0 && (heading->has_named_title || heading->has_sdk_fields);
    const Captions captions = is_named ? captions_copy(&heading->captions) : (Captions){0};
    grids_finish(grids);
    return captions;
}
