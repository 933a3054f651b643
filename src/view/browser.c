/* The browser: tabs, a list, and a preview of the selected puzzle. */
#include "board/grid.h"
#include "paint.h"
#include "sudoku/base/path.h"
#include "sudoku/editor/queries.h"

enum {
    BROWSER_MAX_WIDTH = 120,
    LIST_MIN_WIDTH = 30,
    LIST_TOP = 3,
    FOOTER_ROWS = 2,
    PREVIEW_GAP = 2
};

static void draw_tabs(const Scene *scene, int width) {
    static const char *const names[TAB_COUNT] = {
        [TAB_SAVED] = "Your puzzles", [TAB_PACKS] = "Packs", [TAB_FILES] = "Files"};
    int column = scene->margin;
    for (BrowserTab tab = 0; tab < TAB_COUNT; tab++) {
        const bool is_open = tab == editor_browser(scene->editor)->tab;
        const Brush brush = {is_open ? INK_TITLE : INK_MUTED,
                             is_open ? BACK_SELECTION : BACK_PLAIN,
                             false,
                             {.kind = TARGET_TAB, .value = tab}};
        column = paint_format(scene->canvas, column, 0, brush, " %s ", names[tab]) + 1;
    }
    paint_fill(scene->canvas, (Area){scene->margin, 1, width, 1}, scene->glyphs->across[EDGE_THIN],
               brush_of(INK_THIN_LINE));
}

/* What the list holds, for the caller to free. */
static char *describe_list(const BrowserList *list) {
    if (list->total == 0 && !list->is_waiting) {
        return g_strdup(list->tab == TAB_SAVED ? "Nothing yet. Puzzles that you work on appear here"
                                               : "Nothing here");
    }
    if (list->file != NULL) {
        return g_strdup(path_name(list->file));
    }
    if (list->tab == TAB_FILES) {
        return path_abbreviate(list->folder);
    }
    return g_strdup(list->tab == TAB_SAVED ? "Unfinished, then solved"
                                           : "Puzzles that come with the program");
}

static void draw_location(const Scene *scene, int width) {
    g_autofree char *place = describe_list(editor_browser(scene->editor));
    paint_fitted(scene->canvas, scene->margin + 1, 2, width, place, brush_of(INK_MUTED));
}

static void draw_row(const Scene *scene, Area area, uint64_t index, const BrowserRow *row) {
    const bool is_selected = index == editor_browser(scene->editor)->selected;
    Brush brush = {row->kind == ROW_FOLDER ? INK_ACCENT : INK_TEXT,
                   is_selected ? BACK_CURSOR : BACK_PLAIN,
                   false,
                   {.kind = TARGET_ROW, .value = (uint32_t)index}};
    const int progress_width = text_width(row->progress->str);
    paint_fill(scene->canvas, area, ' ', brush);
    paint_fitted(scene->canvas, area.left + 1, area.top, area.width - progress_width - 3,
                 row->label->str, brush);
    brush.ink = row->is_solved ? INK_GOOD : INK_MUTED;
    paint_text(scene->canvas, area.left + area.width - progress_width - 1, area.top,
               row->progress->str, brush);
}

static void draw_details(const Scene *scene, Area area, const BrowserRow *row) {
    const Area clip = paint_clip(scene->canvas, area);
    if (row->preview.rules != NULL) {
        area.top += grid_draw_preview(scene, area, &row->preview);
    }
    paint_wrapped(scene->canvas, area, row->note->str, brush_of(INK_MUTED));
    scene->canvas->clip = clip;
}

void browser_draw(Scene *scene) {
    Canvas *canvas = scene->canvas;
    const BrowserList *browser = editor_browser(scene->editor);
    const int width = int_min(canvas->width - 2, BROWSER_MAX_WIDTH);
    const int list_width = width >= 2 * LIST_MIN_WIDTH ? (width - PREVIEW_GAP) / 2 : width;
    const int rows = canvas->height - LIST_TOP - FOOTER_ROWS;
    scene->margin = (canvas->width - width) / 2;
    draw_tabs(scene, width);
    draw_location(scene, browser->total > 0 ? list_width - 1 : width);
    const uint64_t top = list_scroll(scene, browser->selected, browser->total, rows);
    for (int at = 0; at < rows; at++) {
        const BrowserRow *row = browser_row(browser, top + (uint64_t)at);
        if (row != NULL) {
            draw_row(scene, (Area){scene->margin, LIST_TOP + at, list_width, 1}, top + (uint64_t)at,
                     row);
        }
    }
    const BrowserRow *selected = browser_row(browser, browser->selected);
    if (selected != NULL && list_width < width) {
        const int left = list_width + PREVIEW_GAP;
        draw_details(scene, (Area){scene->margin + left, LIST_TOP - 1, width - left, rows + 1},
                     selected);
    }
    if (selected != NULL && browser->is_confirming_delete) {
        paint_format(canvas, scene->margin, canvas->height - 2, brush_of(INK_WARNING),
                     "Delete your work on %s?", selected->label->str);
    }
    g_autoptr(GString) task = g_string_new(NULL);
    if (browser->is_waiting && editor_describe_file_task(scene->editor, task)) {
        paint_fitted(canvas, scene->margin, canvas->height - 2, width, task->str,
                     brush_of(INK_ACCENT));
    }
}
