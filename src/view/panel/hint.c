/* The words of a hint, in the panel's place: the conclusion, and under it the frame on show. */
#include "panel/hint_text.h"
#include "scene.h"
#include "sudoku/editor/queries.h"

enum {
    ROOMY_HEIGHT = 9, /* from here, blank rows part the paragraphs */
    /* While a chain is walked, the conclusion stays if it leaves this many rows. */
    ROWS_FOR_LINKS = 10,
    NUMBER_WIDTH = 3, /* with the space after it; longer numbers take more */
    MOST_INDENT = 4,
};

/* Rows being written. With no canvas they are only counted. */
typedef struct {
    Canvas *canvas;
    const Editor *editor;
    const ShownHint *shown;
    Area area; /* its top is the next row */
    int gap;
} Column;

static void add_paragraph(Column *column, const char *text, Ink ink) {
    if (text != NULL) {
        column->area.top += column->gap;
        column->area.top += paint_wrapped(column->canvas, column->area, text, brush_of(ink));
    }
}

static void add_words(Column *column, const char *text) {
    column->area.top += hint_text_draw(column->canvas, column->editor, column->area, text);
}

static void add_conclusion(Column *column) {
    if (column->shown->hint->conclusion != NULL) {
        column->area.top +=
            hint_text_draw_conclusion(column->canvas, column->editor, column->area) + column->gap;
    }
}

/* The links of an inner chain are set in. */
static void add_link(Column *column, const Frame *frame) {
    const bool is_current = frame == shown_hint_frame(column->shown);
    const Area area = column->area;
    const int indent = int_min(frame->depth, MOST_INDENT);
    g_autofree char *latest = g_strdup_printf("%u ", shown_hint_frame(column->shown)->number);
    const int margin = indent + int_max(text_width(latest), NUMBER_WIDTH);
    const Area text = {area.left + margin, area.top, area.width - margin, 0};
    if (column->canvas != NULL) {
        paint_format(column->canvas, area.left + indent, area.top, link_number_brush(is_current),
                     "%u", frame->number);
    }
    column->area.top += is_current
                            ? hint_text_draw(column->canvas, column->editor, text, frame->text)
                            : paint_wrapped(column->canvas, text, frame->text, brush_of(INK_MUTED));
}

/* The link, after as many of those before it as fit in `rows`. */
static void add_links(Column *column, const Frame *frame, int rows) {
    Column measure = {NULL, column->editor, column->shown, {.width = column->area.width}, 0};
    add_link(&measure, frame);
    if (measure.area.top > rows && frame != shown_hint_frame(column->shown)) {
        return;
    }
    if (frame->number > 1) {
        add_links(column, frame - 1, rows - measure.area.top);
    }
    add_link(column, frame);
}

static void add_notation(Column *column) {
    const char *notation = column->shown->hint->walk.notation;
    if (notation != NULL && column->shown->frame == 0) {
        g_auto(GStrv) cases = g_strsplit(notation, "\n", -1);
        for (char **each = cases; *each != NULL; each++) {
            add_paragraph(column, *each, INK_MUTED);
        }
    }
}

static void add_body(Column *column) {
    const ShownHint *shown = column->shown;
    const Hint *hint = shown->hint;
    const PracticeProgress *practice = editor_practice(column->editor);
    if (practice->stage == PRACTICE_LESSON) {
        add_words(column, practice->lesson->advice);
        add_paragraph(column, "The board shows an example.", INK_MUTED);
    } else if (shown->stage != STAGE_WHY) {
        add_words(column, hint->nudge);
        add_paragraph(column, shown->stage == STAGE_WHAT ? hint->glossary : NULL, INK_MUTED);
    } else if (shown_hint_frame(shown)->number > 0) {
        add_links(column, shown_hint_frame(shown), column->area.height);
        return;
    } else {
        add_conclusion(column);
        add_words(column, shown_hint_frame(shown)->text);
        add_notation(column);
    }
    add_paragraph(column, hint->caveat, INK_WARNING);
}

/* Where the walk has come to, and what its colours mean. */
static void add_progress(Column *column, int bottom) {
    const ShownHint *shown = column->shown;
    const Walk *walk = &shown->hint->walk;
    const Frame *frame = shown_hint_frame(shown);
    const Area area = column->area;
    if (hint_text_draw_conclusion(NULL, column->editor, area) + ROWS_FOR_LINKS <=
        bottom - area.top) {
        add_conclusion(column);
    }
    const unsigned last = walk->frames[walk_next_branch(walk, shown->frame) - 1].number;
    g_autofree char *cases = g_strdup_printf("Case %u/%u, link", frame->branch, walk->branch_count);
    paint_format(column->canvas, area.left, column->area.top++, brush_of(INK_ACCENT), "%s %u/%u",
                 walk->branch_count > 1 ? cases : "Link", frame->number, last);
}

static void draw_legend(Canvas *canvas, const Walk *walk, int left, int row) {
    left = paint_text(canvas, left, row, walk->is_colouring ? "one colour" : "true",
                      brush_of(INK_PATTERN_FIRST));
    paint_text(canvas, left + 1, row, walk->is_colouring ? "the other" : "false",
               brush_of(INK_PATTERN_SECOND));
}

/* The last row says how to see the rest. */
static void draw_scrolled(Scene *scene, Column column) {
    Column measure = column;
    measure.canvas = NULL;
    add_body(&measure);
    const int rows = measure.area.top - column.area.top;
    Area body = column.area;
    body.height -= rows > body.height;
    const int limit = int_max(rows - body.height, 0);
    const int scroll = int_min((int)column.shown->scroll, limit);
    scene->viewport.scroll_limit = (unsigned)limit;
    scene->viewport.page_rows = (unsigned)int_max(body.height, 1);
    const Area clip = paint_clip(scene->canvas, body);
    column.area.top -= scroll;
    add_body(&column);
    scene->canvas->clip = clip;
    if (limit > 0) {
        static const char *const ways[2][2] = {{"Up for the start", "Down for more"},
                                               {"PgUp for the start", "PgDn for more"}};
        paint_fitted(scene->canvas, body.left, body.top + body.height, body.width,
                     ways[shown_hint_is_walkable(column.shown)][scroll < limit],
                     brush_of(INK_ACCENT));
    }
}

void hint_panel_draw(Scene *scene, Area area) {
    const ShownHint *shown = editor_hint(scene->editor);
    Column column = {scene->canvas, scene->editor, shown, area, area.height >= ROOMY_HEIGHT};
    int bottom = area.top + area.height;
    paint_fill(scene->canvas, area, ' ', brush_of(INK_TEXT));
    const Area clip = paint_clip(scene->canvas, area);
    const char *title = shown->stage == STAGE_WHERE ? "Hint" : shown->hint->title;
    column.area.top += paint_wrapped(scene->canvas, area, title, brush_of(INK_ACCENT)) + column.gap;
    if (shown->stage == STAGE_WHY && shown_hint_frame(shown)->number > 0) {
        add_progress(&column, bottom);
        if (column.gap > 0) {
            draw_legend(scene->canvas, &shown->hint->walk, area.left, --bottom);
        }
    }
    column.area.height = bottom - column.area.top;
    draw_scrolled(scene, column);
    scene->canvas->clip = clip;
}
