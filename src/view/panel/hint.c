/* The words of a hint, in the panel's place. */
#include "paint.h"
#include "scene.h"
#include "sudoku/editor/queries.h"

#include <string.h>

/* Each line of an explanation hangs under its start, which keeps a chain's inferences apart. */
static int draw_explanation(Canvas *canvas, Area area, const char *text) {
    int rows = 0;
    g_autoptr(GString) line = g_string_new(NULL);
    const bool has_lines = strchr(text, '\n') != NULL;
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        g_string_truncate(line, 0);
        g_string_append_len(line, text, (gssize)length);
        if (has_lines && length > 0 && canvas != NULL) {
            paint_character(canvas, area.left, area.top + rows, '-', brush_of(INK_MUTED));
        }
        const int indent = has_lines ? 2 : 0;
        rows += paint_wrapped(canvas,
                              (Area){area.left + indent, area.top + rows, area.width - indent, 0},
                              line->str, brush_of(INK_TEXT));
        text += length + (text[length] == '\n');
    }
    return rows;
}

/* Returns how many rows it takes. A NULL canvas only measures. */
static int draw_body(Canvas *canvas, Area area, const ShownHint *shown) {
    const Hint *hint = &shown->hint;
    const int top = area.top;
    if (shown->stage == STAGE_WHY) {
        area.top += draw_explanation(canvas, area, hint->explanation);
    } else {
        area.top += paint_wrapped(canvas, area, hint->nudge, brush_of(INK_TEXT));
    }
    if (shown->stage == STAGE_WHAT && hint->glossary != NULL) {
        area.top++;
        area.top += paint_wrapped(canvas, area, hint->glossary, brush_of(INK_MUTED));
    }
    if (hint->caveat != NULL) {
        area.top++;
        area.top += paint_wrapped(canvas, area, hint->caveat, brush_of(INK_WARNING));
    }
    return area.top - top;
}

void hint_panel_draw(Scene *scene, Area area) {
    const ShownHint *shown = editor_hint(scene->editor);
    Canvas *canvas = scene->canvas;
    paint_fill(canvas, area, ' ', brush_of(INK_TEXT));
    const char *title = shown->stage == STAGE_WHERE ? "Hint" : shown->hint.title;
    const int heading =
        paint_wrapped(canvas, area, title, brush_of(INK_ACCENT)) + (area.height > 8);
    Area body = {area.left, area.top + heading, area.width, area.height - heading};
    const int rows = draw_body(NULL, body, shown);
    body.height -= rows > body.height;
    const int limit = int_max(rows - body.height, 0);
    const int scroll = int_min((int)shown->scroll, limit);
    scene->viewport.scroll_limit = (unsigned)limit;
    scene->viewport.page_rows = (unsigned)int_max(body.height, 1);
    const Area clip = paint_clip(canvas, body);
    draw_body(canvas, (Area){body.left, body.top - scroll, body.width, 0}, shown);
    canvas->clip = clip;
    if (limit > 0) {
        paint_fitted(canvas, body.left, body.top + body.height, body.width,
                     scroll < limit ? "Down for more" : "Up for the start", brush_of(INK_ACCENT));
    }
}
