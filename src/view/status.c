/* The status line: conflicts first, then whatever else most needs saying. */
#include "scene.h"
#include "sudoku/core/conflict.h"

#include <string.h>

enum {
    MESSAGE_ROWS = 5,
    GUIDANCE_ROWS = 2
};

/* Describes the conflicts, those at the cursor first, as far as `width` allows. */
static void describe_conflicts(const Editor *editor, int width, GString *out) {
    static const int room_for_count = sizeof "; 999 more" - 1;
    const Document *document = &editor->document;
    const uint32_t total = document->validator.fault_count;
    uint32_t described = 0;
    Digit digit = 0;
    bool is_full = false;
    for (int pass = 0; pass < 2; pass++) {
        Conflict conflict;
        uint32_t position = 0;
        while (!is_full &&
               conflict_next(&document->validator, document->puzzle.cells, &position, &conflict)) {
            if (conflict_involves(&conflict, editor_conflict_focus(editor)) != (pass == 0)) {
                continue;
            }
            const size_t length = out->len;
            if (conflict.digit != 0 && conflict.digit == digit) {
                g_string_append(out, " and ");
                conflict_describe_place(&document->validator, &conflict, out);
            } else {
                g_string_append(out, length > 0 ? "; " : "");
                conflict_describe(&document->validator, &conflict,
                                  editor_symbol(editor, conflict.digit), out);
            }
            digit = conflict.digit;
            is_full =
                length > 0 && (int)out->len > width - (described + 1 < total ? room_for_count : 0);
            g_string_truncate(out, is_full ? length : out->len);
            described += !is_full;
        }
    }
    if (described < total) {
        g_string_append_printf(out, "; %u more", total - described);
    }
}

static void describe_drawing(const Editor *editor, GString *out) {
    const Drawing *drawing = &editor->drawing;
    const RuleType *type = rule_type(drawing->kind);
    g_string_append_printf(out, "Drawing a%s %s: %u cell%s", type->house_name[0] == 'e' ? "n" : "",
                           type->house_name, drawing->trail_length, plural(drawing->trail_length));
    if (type->condition != NULL && drawing->value > 0) {
        g_string_append_printf(out, ", sum %u", drawing->value);
    } else if (type->condition != NULL) {
        g_string_append(out, ". Trace it with the arrows, then type its sum");
    } else {
        const unsigned size = editor->document.puzzle.rules->size;
        g_string_append_printf(out, " of %u. %s", size,
                               drawing->trail_length < size ? "Trace it with the arrows"
                                                            : "Enter makes it");
    }
}

/* What the user is in the middle of. */
static Ink describe_task(const Editor *editor, GString *out) {
    if (editor_describe_activity(editor, out)) {
        g_string_append(out, "  Esc cancels");
    } else if (editor->awaiting_digit != NULL) {
        g_string_append_printf(out, "%s: press a digit", editor->awaiting_digit->summary);
    } else if (editor->drawing.is_active) {
        describe_drawing(editor, out);
    } else if (editor->selecting != MOVES_CLEAR) {
        g_string_append_printf(out,
                               editor->selecting == MOVES_EXTEND
                                   ? "Selecting: move to add cells; %s moves without adding"
                                   : "Moving: %s adds cells again",
                               editor_key(editor, "select").text);
    }
    return INK_ACCENT;
}

/* 0 unless some cells are in cages. */
static unsigned count_uncaged(const Rules *rules) {
    unsigned count = 0;
    for (unsigned cell = 0; rules->has_conditions && cell < rules->cell_count; cell++) {
        count += rules_conditions_of(rules, cell).count == 0;
    }
    return count;
}

static Ink describe_setting(const Editor *editor, GString *out) {
    const Survey *survey = &editor->survey;
    if (survey->has_typos) {
        g_string_append_printf(out, "No solution. %s", survey->typo_advice->str);
        return INK_WARNING;
    }
    if (editor_shows_overlay(editor)) {
        g_string_append(out, survey->overlay_summary->str);
        return INK_TEXT;
    }
    const unsigned uncaged = count_uncaged(editor->document.puzzle.rules);
    if (uncaged > 0 && survey->verdict != VERDICT_ONE) {
        g_string_append_printf(out, "%u %s in no cage. %s draws more", uncaged,
                               uncaged == 1 ? "cell is" : "cells are",
                               editor_key(editor, "cage").text);
    } else if (editor->document.validator.filled == 0 && survey->verdict != VERDICT_ONE) {
        g_string_append_printf(
            out, "Type the givens row by row, with %s for an empty cell, or paste a puzzle",
            editor_symbol(editor, 1) == '0' ? "Space" : "0");
    } else if (survey->verdict == VERDICT_ONE) {
        g_string_append_printf(out, "The puzzle has exactly one solution. %s starts solving",
                               editor_key(editor, "mode").text);
    } else if (survey->verdict == VERDICT_SEVERAL && survey->is_count_exact) {
        g_string_append_printf(out, "Several solutions. %s steps through overlays that show why",
                               editor_key(editor, "overlay").text);
    }
    return INK_MUTED;
}

/* What holds until the position changes. */
static Ink describe_position(const Editor *editor, GString *out) {
    const Puzzle *puzzle = &editor->document.puzzle;
    if (editor_is_solved(editor)) {
        g_string_append(out, "Solved");
        if (puzzle->session.elapsed_ms >= 1000 && editor_setting(editor, SETTING_CLOCK) != 0) {
            g_string_append(out, " in ");
            duration_append(puzzle->session.elapsed_ms, out);
        }
        const char *last_step = puzzle->history->revisions[puzzle->history->current].label;
        g_string_append(out, strcmp(last_step, "solve") == 0 ? ", by the program" : ". Well done!");
        return INK_GOOD;
    }
    g_string_append(out, "Unfinished layout: ");
    if (rules_describe_gaps(puzzle->rules, out)) {
        return INK_WARNING;
    }
    g_string_truncate(out, 0);
    if (puzzle->session.mode == MODE_EDIT) {
        return describe_setting(editor, out);
    }
    /* The notes greet the player, and stay in the help. */
    if (puzzle->history->revision_count == 1) {
        g_string_append(out, captions_get(&puzzle->captions, CAPTION_NOTES));
    }
    return INK_MUTED;
}

/* Draws upwards from `*bottom`, over whatever is there, and moves it above the text. */
static void draw_rows(Scene *scene, int *bottom, const char *text, Ink ink) {
    Canvas *canvas = scene->canvas;
    Area area = {scene->margin, 0, canvas->width - scene->margin, 0};
    area.height = int_min(paint_wrapped(NULL, area, text, brush_of(ink)),
                          int_min(ink == INK_MUTED ? GUIDANCE_ROWS : MESSAGE_ROWS, *bottom + 1));
    area.top = *bottom + 1 - area.height;
    const Area rows = {0, area.top, canvas->width, area.height};
    const Area clip = paint_clip(canvas, rows);
    paint_fill(canvas, rows, ' ', brush_of(INK_TEXT));
    paint_wrapped(canvas, area, text, brush_of(ink));
    canvas->clip = clip;
    *bottom -= area.height;
}

void status_draw(Scene *scene, int bottom_row) {
    static const Ink tone_inks[] = {[TONE_PLAIN] = INK_TEXT,
                                    [TONE_GOOD] = INK_GOOD,
                                    [TONE_WARNING] = INK_WARNING,
                                    [TONE_ERROR] = INK_ERROR};
    const Editor *editor = scene->editor;
    const Message *message = &editor->message;
    const bool shows_grid =
        editor->screen == SCREEN_GRID && !editor->document.puzzle.session.is_paused;
    g_autoptr(GString) line = g_string_new(NULL);
    Ink ink = shows_grid ? describe_task(editor, line) : INK_TEXT;
    if (shows_grid && line->len == 0 && !validator_is_valid(&editor->document.validator)) {
        describe_conflicts(editor, scene->canvas->width - scene->margin, line);
        ink = INK_ERROR;
    } else if (shows_grid && line->len == 0) {
        ink = describe_position(editor, line);
    }
    /* A message or a hint replaces mere guidance. A message stands above anything else. */
    if (ink != INK_MUTED || (message->text->len == 0 && editor->assistance.stage == STAGE_NONE)) {
        draw_rows(scene, &bottom_row, line->str, ink);
    }
    draw_rows(scene, &bottom_row, message->text->str, tone_inks[message->tone]);
}
