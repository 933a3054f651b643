/* The status line: conflicts first, then whatever else most needs saying. */
#include "paint.h"
#include "scene.h"
#include "sudoku/core/clue_text.h"
#include "sudoku/core/understanding.h"
#include "sudoku/editor/queries.h"

#include <limits.h>
#include <string.h>

enum {
    MESSAGE_ROWS = 5,
    GUIDANCE_ROWS = 2,
    MOST_NOTICES = 4,          /* the position, a tool's advice, a slip and a message */
    CONFLICTS_BESIDE_SLIP = 3, /* cells */
};

/* Without a panel, this line has to say how to begin and that the cursor moves. */
static void describe_typing(const Scene *scene, GString *out) {
    const Editor *editor = scene->editor;
    const Puzzle *puzzle = editor_puzzle(editor);
    const bool has_panel = scene->panel.width > 0;
    if (editor_is_fresh(editor) && !has_panel && editor_unfinished_work(editor).count > 0) {
        g_string_append_printf(out, "%s resumes your puzzle. ", editor_key(editor, "resume").text);
    }
    if (editor_filled_count(editor) == 0 && layout_has_modern_clues(&puzzle->rules->layout)) {
        g_string_append_printf(out, "Digits are givens now. %s places more clues",
                               editor_key(editor, "rule").text);
    } else if (editor_filled_count(editor) == 0) {
        g_string_append_printf(out, "Type the givens row by row, with %s for an empty cell",
                               editor_symbol(editor, 1) == '0' ? "Space" : "0");
    } else if (puzzle->session.cursor / puzzle->rules->size + 1 == puzzle->rules->size &&
               editor_is_being_typed(editor)) {
        g_string_append_printf(out, "If the rest of the row is empty, %s ends it",
                               editor_key(editor, "next-row").text);
    } else if (!has_panel && editor_setting(editor, SETTING_ADVANCE) != 0) {
        g_string_append_printf(out, "The cursor moves by itself; %s keeps it still",
                               editor_key(editor, "advance").text);
    }
}

static Ink describe_setting(const Scene *scene, GString *out) {
    const Editor *editor = scene->editor;
    const Verdict verdict = editor_clue_report(editor)->verdict;
    CellIndex strays[2];
    const unsigned stray_count = editor_stray_givens(editor, strays);
    const unsigned uncaged = editor_uncaged_count(editor);
    g_autofree char *slip = editor_describe_slip(editor);
    if (editor_overlay_summary(editor) != NULL) {
        g_string_append(out, editor_overlay_summary(editor));
        return INK_TEXT;
    }
    if (editor_is_partly_understood(editor)) {
        g_string_append(out,
                        "The puzzle is only partly understood, so its solutions are not counted");
    } else if (uncaged > 0 && verdict == VERDICT_SEVERAL) {
        g_string_append_printf(out,
                               uncaged == 1 ? "%u cell is in no cage. %s draws more"
                                            : "%u cells are in no cage. %s draws more",
                               uncaged, editor_key(editor, "cage").text);
    } else if (slip != NULL) {
        g_string_append(out, slip);
        return INK_WARNING;
    } else if (stray_count > 0) {
        g_autoptr(GString) names = g_string_new(NULL);
        cell_append_names(editor_puzzle(editor)->rules->size, strays, stray_count, names);
        g_string_append_printf(out,
                               "One solution, but the symmetry is broken at %s. %s starts solving",
                               names->str, editor_key(editor, "mode").text);
        return INK_TEXT;
    } else if (verdict == VERDICT_ONE) {
        g_string_append_printf(out, "The puzzle has exactly one solution. %s starts solving",
                               editor_key(editor, "mode").text);
    } else {
        describe_typing(scene, out);
    }
    return INK_MUTED;
}

static Ink describe_solved(const Editor *editor, GString *out) {
    const Puzzle *puzzle = editor_puzzle(editor);
    const Session *session = &puzzle->session;
    const bool is_timed = editor_setting(editor, SETTING_CLOCK) != 0 && !session->is_time_partial;
    if (strcmp(history_revision(puzzle->history, puzzle->history->current).label, "solve") == 0) {
        g_string_append(out, "Solved, by the program");
        return INK_GOOD;
    }
    label_append_outcome(is_timed ? session->elapsed_ms : 0, &session->help, out);
    if (editor_is_partly_understood(editor) && puzzle_published_solution(puzzle) == NULL) {
        g_string_append(out, ", as far as the known rules can tell");
    } else if (!help_is_taken(&session->help)) {
        g_string_append(out, ". Well done!");
    }
    return INK_GOOD;
}

static void describe_exercise(const Editor *editor, GString *out) {
    const PracticeProgress *practice = editor_practice(editor);
    const Pen needed = practice->asks_for_placement ? PEN_VALUE : PEN_CENTRE;
    if (editor_puzzle(editor)->session.pen != needed) {
        g_string_append_printf(out, "To answer, press %s first",
                               editor_key(editor, needed == PEN_VALUE ? "value" : "centre").text);
    } else {
        g_string_append(out, practice->asks_for_placement
                                 ? "Go to a cell that the technique decides, and type its digit"
                                 : "Go to a candidate that the technique removes, and type it");
    }
}

/* What holds until the position changes. */
static Ink describe_position(const Scene *scene, GString *out) {
    const Editor *editor = scene->editor;
    const Puzzle *puzzle = editor_puzzle(editor);
    const bool is_published = editor_clue_report(editor)->may_have_unknown_rules;
    if (editor_practice(editor)->stage != PRACTICE_NONE) {
        describe_exercise(editor, out);
        return INK_MUTED;
    }
    g_string_append(out, "Unfinished layout: ");
    if (!is_published && rules_describe_gaps(puzzle->rules, out)) {
        return INK_WARNING;
    }
    g_string_truncate(out, 0);
    if (puzzle->session.mode == MODE_EDIT) {
        return describe_setting(scene, out);
    }
    if (is_published && editor_filled_count(editor) == puzzle->rules->cell_count) {
        g_string_append(
            out, "The grid is full, but it is not the setter's solution. :check shows where");
        return INK_WARNING;
    }
    if (editor_filled_count(editor) == 0 && puzzle->rules->is_classic && !is_published &&
        (puzzle_parts(puzzle) & PART_CANDIDATE_CLUES) == 0) {
        g_string_append_printf(out, "There are no givens. %s goes to Edit mode, to type them",
                               editor_key(editor, "mode").text);
        return INK_MUTED;
    }
    /* The notes greet the player, and stay in the help. */
    if (puzzle->history->revision_count == 1) {
        g_string_append(out, captions_get(&puzzle->captions, CAPTION_NOTES));
    }
    const CursorClues clues = editor_cursor_clues(editor);
    if (out->len == 0 && clues.count > 0 && !clues.items[0]->is_off && !scene->has_explained_clue) {
        clue_append_statement(puzzle->rules->size, clues.items[0], out);
    }
    return INK_MUTED;
}

static Ink describe_grid(const Scene *scene, GString *out) {
    const Editor *editor = scene->editor;
    if (editor_describe_task(editor, out)) {
        return INK_ACCENT;
    }
    if (editor_is_solved(editor)) {
        return describe_solved(editor, out);
    }
    /* One slip can make many conflicts, and listing those would only hide it. */
    g_autofree char *slip = editor_describe_slip(editor);
    if (slip != NULL && editor_conflict_count(editor) > CONFLICTS_BESIDE_SLIP) {
        g_string_append(out, slip);
        return INK_WARNING;
    }
    const int width = scene->canvas->width - scene->margin;
    return editor_describe_conflicts(editor, width, out) ? INK_ERROR
                                                         : describe_position(scene, out);
}

typedef struct {
    char *text;
    Ink ink;
    int rows;
} Notice;

/* From the bottom up. */
typedef struct {
    Notice items[MOST_NOTICES];
    int count;
    int rows;
} Notices;

static Area text_area(const Scene *scene) {
    return (Area){scene->margin, 0, scene->canvas->width - scene->margin, 0};
}

static int rows_of(const Scene *scene, const char *text, Ink ink) {
    return int_min(paint_wrapped(NULL, text_area(scene), text, brush_of(ink)),
                   ink == INK_MUTED ? GUIDANCE_ROWS : MESSAGE_ROWS);
}

static void add_notice(const Scene *scene, Notices *notices, const char *text, Ink ink) {
    const int rows = rows_of(scene, text, ink);
    notices->items[notices->count++] = (Notice){g_strdup(text), ink, rows};
    notices->rows += rows;
}

/* One row above what the tool says, so that little of the board is covered. Returns whether it is
 * a warning. */
static bool add_tool_advice(const Scene *scene, Notices *notices) {
    const Editor *editor = scene->editor;
    g_autoptr(GString) line = g_string_new(NULL);
    if (editor_message(editor).tone >= TONE_WARNING) {
        return false;
    }
    if (editor_describe_conflicts(editor, text_area(scene).width, line)) {
        add_notice(scene, notices, line->str, INK_ERROR);
        return true;
    }
    const Tone tone = editor_advise_on_draft(editor, !scene->has_listed_values, line);
    if (tone == TONE_WARNING || editor_message(editor).text[0] == '\0') {
        add_notice(scene, notices, line->str, tone == TONE_WARNING ? INK_WARNING : INK_TEXT);
    }
    return tone == TONE_WARNING;
}

/* `room` is the number of rows that hide no clue in the margin. */
static Notices gather_notices(const Scene *scene, int room) {
    static const Ink tone_inks[] = {[TONE_PLAIN] = INK_TEXT,
                                    [TONE_GOOD] = INK_GOOD,
                                    [TONE_WARNING] = INK_WARNING,
                                    [TONE_ERROR] = INK_ERROR};
    const Editor *editor = scene->editor;
    const Message message = editor_message(editor);
    const bool shows_grid =
        editor_screen(editor) == SCREEN_GRID && !editor_puzzle(editor)->session.is_paused;
    Notices notices = {0};
    g_autoptr(GString) line = g_string_new(scene->cut_detail);
    const Ink ink = shows_grid ? describe_grid(scene, line) : INK_TEXT;
    /* A message or a hint replaces mere guidance. A message stands above anything else. */
    if (ink != INK_MUTED || (message.text[0] == '\0' && editor_hint(editor)->stage == STAGE_NONE &&
                             rows_of(scene, line->str, ink) <= room)) {
        add_notice(scene, &notices, line->str, ink);
    }
    const bool tool_warns =
        shows_grid && editor_is_drawing(editor) && add_tool_advice(scene, &notices);
    g_autofree char *slip = ink == INK_ERROR ? editor_describe_slip(editor) : NULL;
    if (slip != NULL) {
        add_notice(scene, &notices, slip, INK_WARNING);
    }
    if (!tool_warns || message.tone != TONE_PLAIN || notices.rows < room) {
        add_notice(scene, &notices, message.text, tone_inks[message.tone]);
    }
    return notices;
}

/* Draws upwards from `*bottom`, over whatever is there, and moves it above the text. */
static void draw_notice(Scene *scene, int *bottom, const Notice *notice) {
    Canvas *canvas = scene->canvas;
    Area area = text_area(scene);
    area.height = int_min(notice->rows, *bottom + 1);
    area.top = *bottom + 1 - area.height;
    const Area rows = {0, area.top, canvas->width, area.height};
    const Area clip = paint_clip(canvas, rows);
    paint_fill(canvas, rows, ' ', brush_of(INK_TEXT));
    paint_wrapped(canvas, area, notice->text, brush_of(notice->ink));
    canvas->clip = clip;
    *bottom -= area.height;
}

bool status_draw(Scene *scene, int bottom_row) {
    const bool spares_margin =
        scene->has_bottom_margin && editor_screen(scene->editor) == SCREEN_GRID;
    const int room =
        spares_margin ? bottom_row + 1 - (scene->grid.top + scene->grid.height) : INT_MAX;
    const Notices notices = gather_notices(scene, room);
    const bool takes_footer = notices.rows - 1 == room;
    bottom_row += takes_footer;
    for (int at = 0; at < notices.count; at++) {
        draw_notice(scene, &bottom_row, &notices.items[at]);
        g_free(notices.items[at].text);
    }
    return !takes_footer;
}
