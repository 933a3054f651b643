/* The side panel: what the puzzle is, how far it has come, and all about the cursor's cell. */
#include "board/grid.h"
#include "paint.h"
#include "sudoku/editor/queries.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

enum {
    COMBINATIONS_LISTED = 30,
    TEXT_WIDTH_LIMIT = 27,
    CELL_ROWS = 4
};

/* Writes down the panel, a row at a time. */
typedef struct {
    Scene *scene;
    const Editor *editor;
    const Puzzle *puzzle;
    Area area;
    int row;
} Panel;

G_GNUC_PRINTF(3, 4)
static void add_line(Panel *panel, Ink ink, const char *format, ...) {
    g_autoptr(GString) text = g_string_new(NULL);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
    const Area area = {panel->area.left, panel->row, panel->area.width, 0};
    panel->row += paint_wrapped(panel->scene->canvas, area, text->str, brush_of(ink));
}

static void add_fitted(Panel *panel, Ink ink, const char *text) {
    paint_fitted(panel->scene->canvas, panel->area.left, panel->row++, panel->area.width, text,
                 brush_of(ink));
}

/* On two rows at most, broken at a space and never within a file's name. */
static void add_title(Panel *panel, const char *title) {
    const char *second = NULL;
    const bool is_long = text_width(title) > panel->area.width;
    for (const char *space = strchr(title, ' '); is_long && space != NULL;
         space = strchr(space + 1, ' ')) {
        second =
            bytes_width(title, (size_t)(space - title)) <= panel->area.width ? space + 1 : second;
    }
    if (second != NULL) {
        paint_bytes(panel->scene->canvas, panel->area.left, panel->row++, title,
                    (size_t)(second - 1 - title), brush_of(INK_TITLE));
    }
    add_fitted(panel, INK_TITLE, second != NULL ? second : title);
}

static void add_name(Panel *panel) {
    const Editor *editor = panel->editor;
    g_autoptr(GString) line = g_string_new(NULL);
    label_append_puzzle(panel->puzzle, line);
    add_title(panel, line->str);
    if (panel->puzzle->captions.texts[CAPTION_AUTHOR] != NULL) {
        g_string_truncate(line, 0);
        g_string_append_printf(line, "by %s", panel->puzzle->captions.texts[CAPTION_AUTHOR]);
        add_fitted(panel, INK_MUTED, line->str);
    }
    const CollectionPlace place = editor_collection_place(editor);
    if (place.count > 1) {
        add_line(panel, INK_MUTED, "Puzzle %" PRIu64 " of %" PRIu64 "%s", place.index + 1,
                 place.count, place.is_count_complete ? "" : "+");
    }
    if (editor_is_autosave_failing(editor)) {
        add_line(panel, INK_WARNING, "Not autosaved");
    } else if (editor_has_unsaved_clues(editor)) {
        add_line(panel, INK_WARNING, "Givens not saved");
    }
}

/* Returns the column after it. */
static int draw_mode(Scene *scene, int column, int row) {
    const Editor *editor = scene->editor;
    const Session *session = &editor_puzzle(editor)->session;
    Brush brush = {.ink = session->mode == MODE_EDIT ? INK_WARNING : INK_ACCENT,
                   .target = command_target("mode")};
    if (editor_is_solved(editor)) {
        brush.ink = INK_TITLE;
        brush.backdrop = BACK_BANNER;
    }
    const char *name = session->mode == MODE_EDIT ? "Edit mode" : "Solve mode";
    column = paint_text(scene->canvas, column, row, editor_is_solved(editor) ? " Solved! " : name,
                        brush);
    if (session->mode == MODE_SOLVE && editor_setting(editor, SETTING_CLOCK) != 0) {
        g_autoptr(GString) clock = g_string_new(NULL);
        label_append_duration(session->elapsed_ms, clock);
        column = paint_text(scene->canvas, column + 2, row, clock->str,
                            (Brush){.target = command_target("pause")});
    }
    return column;
}

static const char *const pen_names[] = {[PEN_VALUE] = "value",
                                        [PEN_CORNER] = "corner",
                                        [PEN_CENTRE] = "centre",
                                        [PEN_COLOUR] = "colour",
                                        [PEN_MARK_COLOUR] = "mark-colour"};

static void add_pens(Panel *panel) {
    const int half = int_min(panel->area.width / 2, 11);
    for (Pen pen = PEN_VALUE; pen <= PEN_COLOUR; pen++) {
        const bool is_chosen = panel->puzzle->session.pen == pen;
        const KeyName key = editor_key(panel->editor, pen_names[pen]);
        Brush brush = {is_chosen ? INK_TITLE : INK_ACCENT, is_chosen ? BACK_CURSOR : BACK_PLAIN,
                       false, command_target(pen_names[pen])};
        const int row = panel->row + (int)pen / 2;
        const int column =
            paint_format(panel->scene->canvas, panel->area.left + (int)pen % 2 * half, row, brush,
                         "%s ", text_width(key.text) <= 2 ? key.text : " ");
        brush.ink = is_chosen ? INK_TEXT : INK_MUTED;
        paint_format(panel->scene->canvas, column, row, brush, "%-6s", pen_names[pen]);
    }
    panel->row += 2;
}

static void append_solution_count(const ClueReport *report, GString *out) {
    if (!report->has_count) {
        g_string_append(out, "Counting...");
    } else if (report->verdict == VERDICT_NONE) {
        g_string_append(out, "No solution");
    } else if (report->verdict == VERDICT_UNKNOWN) {
        g_string_append(out, "Solutions unknown");
    } else {
        g_string_append_printf(out, "%" PRIu64 "%s solution%s", report->solution_count,
                               report->is_count_exact ? "" : "+",
                               report->verdict == VERDICT_ONE ? "" : "s");
    }
}

static Ink verdict_ink(const ClueReport *report) {
    static const Ink inks[] = {[VERDICT_UNKNOWN] = INK_MUTED,
                               [VERDICT_NONE] = INK_ERROR,
                               [VERDICT_ONE] = INK_GOOD,
                               [VERDICT_SEVERAL] = INK_TEXT};
    return inks[report->verdict];
}

static void add_clue_report(Panel *panel) {
    const ClueReport *report = editor_clue_report(panel->editor);
    const unsigned givens = puzzle_given_count(panel->puzzle);
    add_line(panel, INK_TEXT, "%u given%s", givens, plural(givens));
    g_autoptr(GString) line = g_string_new(NULL);
    append_solution_count(report, line);
    add_fitted(panel, verdict_ink(report), line->str);
    g_string_truncate(line, 0);
    if (report->has_rating && report->rating.outcome == RATING_DONE) {
        g_string_append_printf(line, "%s, ", level_names[report->rating.level]);
        rating_append_number(&report->rating, line);
    } else if (report->verdict == VERDICT_ONE) {
        g_string_append(line, report->has_rating ? "Not rated" : "Rating...");
    }
    add_line(panel, INK_TEXT, "%s", line->len > 0 ? line->str : " ");
    if (editor_setting(panel->editor, SETTING_SYMMETRY) != 0) {
        add_line(panel, INK_MUTED, "Symmetry: %s",
                 editor_setting_word(panel->editor, SETTING_SYMMETRY));
    }
}

/* A pad of buttons, with how many of each digit are still to be placed under it. */
static void add_digit_pad(Panel *panel) {
    const Editor *editor = panel->editor;
    const bool paints = panel->puzzle->session.pen == PEN_COLOUR;
    const int size = (int)panel->puzzle->rules->size;
    const int count = paints ? COLOUR_COUNT : size;
    const int step = count > 9 || panel->area.width >= 3 * count - 1 ? 3 : 2;
    const int per_row = (panel->area.width + 1) / step;
    add_line(panel, INK_MUTED, "%s", paints ? "Colours" : "Left to place");
    for (int digit = 1; digit <= count; digit++) {
        const int column = panel->area.left + (digit - 1) % per_row * step;
        const int row = panel->row + (digit - 1) / per_row * 2;
        const int left = editor_left_to_place(editor, (Digit)digit);
        Brush brush = {.ink = left > 0 || paints ? INK_TITLE : INK_THIN_LINE,
                       .target = {TARGET_DIGIT, (uint32_t)digit}};
        brush.backdrop =
            !paints && panel->puzzle->session.highlight == digit ? BACK_MATCH : BACK_PLAIN;
        brush.backdrop = paints ? (Backdrop)(BACK_COLOUR_1 + digit - 1) : brush.backdrop;
        paint_format(panel->scene->canvas, column, row, brush, "%c ",
                     paints ? digit_symbol((unsigned)digit)
                            : editor_symbol(editor, (unsigned)digit));
        brush = (Brush){.ink = left < 0 && !paints ? INK_ERROR : INK_MUTED, .target = brush.target};
        if (paints) {
            paint_format(panel->scene->canvas, column, row + 1, brush, "%c ",
                         colour_name((unsigned)digit)[0]);
        } else if (left > 0) {
            paint_format(panel->scene->canvas, column, row + 1, brush, "%-2d", left);
        } else {
            paint_text(panel->scene->canvas, column, row + 1, left == 0 ? "- " : "! ", brush);
        }
    }
    panel->row += (count + per_row - 1) / per_row * 2;
}

static void add_marks(Panel *panel, const char *label, DigitSet marks, const CellPicture *picture,
                      Ink ink) {
    if (marks == 0) {
        return;
    }
    const int start = paint_format(panel->scene->canvas, panel->area.left, panel->row,
                                   brush_of(INK_MUTED), "%-7s", label);
    for (int column = start; marks != 0; column++) {
        if (column == panel->area.left + panel->area.width) {
            column = start;
            panel->row++;
        }
        const Digit digit = digit_set_pop(&marks);
        paint_character(panel->scene->canvas, column, panel->row,
                        (uint32_t)editor_symbol(panel->editor, digit),
                        brush_of(picture_mark_ink(picture, digit, ink)));
    }
    panel->row++;
}

static void add_combinations(Panel *panel) {
    const CageCombinations combinations = editor_cage_combinations(panel->editor);
    const Constraint *cage = combinations.cage;
    if (cage == NULL) {
        return;
    }
    g_autoptr(GString) list = g_string_new(NULL);
    for (size_t index = 0; index < combinations.fitting.count; index++) {
        for (DigitSet set = combinations.fitting.sets[index]; set != 0;) {
            g_string_append_c(list, editor_symbol(panel->editor, digit_set_pop(&set)));
        }
        g_string_append_c(list, ' ');
    }
    g_string_append(list, combinations.fitting.is_cut_short ? "..." : "");
    add_line(panel, INK_CAGE_VALUE, "Cage %u in %u cell%s", cage->value, cage->cell_count,
             plural(cage->cell_count));
    add_line(panel, list->len > 0 ? INK_TEXT : INK_ERROR, "%s",
             list->len > 0 ? list->str : "No digits fit");
}

static void add_cursor_cell(Panel *panel) {
    const Puzzle *puzzle = panel->puzzle;
    const CellIndex cursor = puzzle->session.cursor;
    const Cell cell = puzzle->cells[cursor];
    const unsigned size = puzzle->rules->size;
    const unsigned selected = cell_set_count(&puzzle->session.selection);
    g_autoptr(GString) line = g_string_new(NULL);
    cell_append_name(size, cursor, line);
    if (selected > 0) {
        g_string_append_printf(line, "  %u selected", selected);
    } else if (cell.colours != 0 || cell.is_given) {
        g_string_append_printf(line, "  %s",
                               cell.colours != 0 ? colour_name(cell_first_colour(&cell)) : "given");
    }
    add_fitted(panel, INK_TEXT, line->str);
    const CellPicture annotated = {.annotation = editor_annotation(panel->editor, cursor)};
    const CellPicture marked = {.clashing = editor_clashing_marks(panel->editor, cursor)};
    add_marks(panel, "can be", annotated.annotation.shown, &annotated, INK_TEXT);
    if (cell.value == 0) {
        add_marks(panel, "corner", cell.corner, &marked, INK_CORNER);
        add_marks(panel, "centre", cell.centre, &marked, INK_TEXT);
        add_marks(panel, "clue", cell.allowed, &marked, INK_TEXT);
    }
    add_combinations(panel);
}

/* A large grid's pad would push the cell's marks off the screen, and its cells show few of them. */
static void add_pad_and_cell(Panel *panel) {
    const bool is_large = panel->puzzle->rules->size > GRID_DEFAULT_SIZE;
    if (is_large) {
        const int end = panel->row + CELL_ROWS;
        add_cursor_cell(panel);
        panel->row = int_max(panel->row, end);
    }
    add_digit_pad(panel);
    panel->row++;
    if (!is_large) {
        add_cursor_cell(panel);
    }
}

static void add_rules(Panel *panel) {
    g_autoptr(GString) rules = g_string_new(NULL);
    layout_describe_rules(&panel->puzzle->rules->layout, rules);
    if (rules->len > 0) {
        add_line(panel, INK_MUTED, "With %s", rules->str);
    }
}

void panel_draw(Scene *scene, Area area) {
    const Editor *editor = scene->editor;
    area.width = int_min(area.width, TEXT_WIDTH_LIMIT);
    Panel panel = {scene, editor, editor_puzzle(editor), area, area.top};
    const Session *session = &panel.puzzle->session;
    const Area clip = paint_clip(scene->canvas, area);
    add_name(&panel);
    add_rules(&panel);
    panel.row++;
    draw_mode(scene, area.left, panel.row++);
    if (session->mode == MODE_EDIT) {
        add_clue_report(&panel);
    }
    if (!session->is_paused && !editor_is_solved(editor)) {
        const unsigned conflicts = editor_conflict_count(editor);
        add_line(&panel, INK_ERROR, conflicts > 0 ? "%u cell%s in conflict" : " ", conflicts,
                 plural(conflicts));
        if (session->mode == MODE_SOLVE || session->pen != PEN_VALUE) {
            add_pens(&panel);
            panel.row++;
        }
        add_pad_and_cell(&panel);
    }
    scene->canvas->clip = clip;
}

static void append_marks(const Editor *editor, const char *label, DigitSet marks, GString *out) {
    const Puzzle *puzzle = editor_puzzle(editor);
    if (marks != 0 && puzzle->cells[puzzle->session.cursor].value == 0 &&
        !puzzle->session.is_paused) {
        g_string_append_printf(out, "  %s ", label);
        while (marks != 0) {
            g_string_append_c(out, editor_symbol(editor, digit_set_pop(&marks)));
        }
    }
}

void panel_draw_summary(Scene *scene, int row) {
    const Editor *editor = scene->editor;
    const Puzzle *puzzle = editor_puzzle(editor);
    const int column = draw_mode(scene, scene->margin, row) + 2;
    g_autoptr(GString) line = g_string_new(NULL);
    cell_append_name(puzzle->rules->size, puzzle->session.cursor, line);
    g_string_append(line, "  ");
    if (puzzle->session.mode == MODE_EDIT && puzzle->session.pen == PEN_VALUE) {
        append_solution_count(editor_clue_report(editor), line);
    } else {
        g_string_append(line, pen_names[puzzle->session.pen]);
    }
    append_marks(editor, "corner", puzzle->cells[puzzle->session.cursor].corner, line);
    append_marks(editor, "centre", puzzle->cells[puzzle->session.cursor].centre, line);
    g_string_append(line, "  ");
    label_append_puzzle(puzzle, line);
    paint_fitted(scene->canvas, column, row, scene->canvas->width - column, line->str,
                 brush_of(INK_MUTED));
}
