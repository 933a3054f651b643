/* Boxes over the grid: frames, and the menu. */
#include "paint.h"
#include "scene.h"
#include "sudoku/editor/queries.h"

enum {
    PADDING = 2,
    COLUMN_GAP = 2,
    DETAIL_MIN_WIDTH = 24,
    MENU_MIN_WIDTH = 44,
    MENU_MAX_WIDTH = 100
};

void frame_draw(const Scene *scene, Area area, const char *title) {
    Canvas *canvas = scene->canvas;
    const Glyphs *glyphs = scene->glyphs;
    const Brush line = brush_of(INK_BOX_LINE);
    const uint32_t side = glyphs->side;
    paint_fill(canvas, area, glyphs->across[EDGE_THIN], line);
    paint_fill(canvas, (Area){area.left, area.top + 1, area.width, area.height - 2}, side, line);
    paint_fill(canvas, (Area){area.left + 1, area.top + 1, area.width - 2, area.height - 2}, ' ',
               brush_of(INK_TEXT));
    for (int corner = 0; corner < 4; corner++) {
        paint_character(canvas, area.left + corner % 2 * (area.width - 1),
                        area.top + corner / 2 * (area.height - 1), glyphs->corners[corner], line);
    }
    if (title[0] != '\0') {
        paint_format(canvas, area.left + PADDING, area.top, brush_of(INK_TITLE), " %s ", title);
    }
}

uint64_t list_scroll(Scene *scene, uint64_t selected, uint64_t total, int rows) {
    const uint64_t shown = (uint64_t)int_max(rows, 1);
    uint64_t top = editor_viewport(scene->editor).list_top;
    top = top > selected ? selected : top;
    top = selected >= top + shown ? selected + 1 - shown : top;
    top = MIN(top, total > shown ? total - shown : 0);
    scene->viewport.list_top = top;
    scene->viewport.page_rows = (unsigned)shown;
    return top;
}

typedef struct {
    int key, label, detail;
} Columns;

static Columns measure(const Menu *menu) {
    Columns columns = {0, 0, 0};
    for (size_t index = 0; index < menu->count; index++) {
        const MenuItem *item = &menu->items[index];
        if (item->key != KEY_NONE) {
            columns.key =
                int_max(columns.key, text_width(key_describe(item->key).text) + COLUMN_GAP);
        }
        columns.label = int_max(columns.label, text_width(item->label) + COLUMN_GAP);
        columns.detail = int_max(columns.detail, text_width(item->detail));
    }
    return columns;
}

static void draw_item(Scene *scene, Area row, Columns columns, size_t index) {
    const Menu *menu = editor_menu(scene->editor);
    const MenuItem *item = &menu->items[index];
    Brush brush = {.backdrop = index == menu->selected ? BACK_CURSOR : BACK_PLAIN,
                   .target = {.kind = TARGET_ROW, .value = (uint32_t)index}};
    paint_fill(scene->canvas, (Area){row.left - 1, row.top, row.width + 2, 1}, ' ', brush);
    paint_fitted(scene->canvas, row.left + columns.key, row.top, row.width - columns.key,
                 item->label, brush);
    brush.ink = INK_ACCENT;
    paint_text(scene->canvas, row.left, row.top,
               item->key != KEY_NONE ? key_describe(item->key).text : "", brush);
    brush.ink = INK_MUTED;
    const int used = columns.key + columns.label;
    if (index == menu->selected && menu->explains_choice &&
        text_width(item->detail) > row.width - used) {
        scene->cut_detail = item->detail;
    }
    if (row.width - used >= int_min(columns.detail, DETAIL_MIN_WIDTH)) {
        paint_fitted(scene->canvas, row.left + used, row.top, row.width - used, item->detail,
                     brush);
    }
}

void menu_draw(Scene *scene) {
    Canvas *canvas = scene->canvas;
    const Menu *menu = editor_menu(scene->editor);
    const Columns columns = measure(menu);
    const int room = canvas->height - 2;
    const int border = 1 + PADDING;
    Area inner = {.width = int_min(int_clamp(columns.key + columns.label + columns.detail,
                                             MENU_MIN_WIDTH, MENU_MAX_WIDTH),
                                   canvas->width - 2 * border)};
    const char *text = menu->text->str;
    int text_rows = text[0] == '\0' ? 0 : paint_wrapped(NULL, inner, text, brush_of(INK_TEXT)) + 1;
    text_rows = int_clamp(text_rows, 0, room - 5);
    const int rows = int_clamp((int)menu->count, 1, room - 4 - text_rows);
    inner.height = text_rows + rows;
    inner.left = int_clamp(scene->grid.left + (scene->grid.width - inner.width) / 2, border,
                           canvas->width - border - inner.width);
    inner.top = (room - inner.height) / 2;
    const Area frame = {inner.left - border, inner.top - 2, inner.width + 2 * border,
                        inner.height + 4};
    /* Scraps of the panel would only distract. */
    if (frame.left + frame.width >= scene->panel.left) {
        paint_fill(canvas, scene->panel, ' ', brush_of(INK_TEXT));
    }
    frame_draw(scene, frame, menu->title);
    scene->bottom = int_clamp(frame.top + frame.height + 2, scene->bottom, canvas->height);
    const Area clip = paint_clip(canvas, (Area){inner.left, inner.top, inner.width, text_rows});
    paint_wrapped(canvas, inner, text, brush_of(INK_TEXT));
    canvas->clip = clip;
    const size_t top = (size_t)list_scroll(scene, menu->selected, menu->count, rows);
    for (int row = 0; row < rows && top + (size_t)row < menu->count; row++) {
        draw_item(scene, (Area){inner.left, inner.top + text_rows + row, inner.width, 1}, columns,
                  top + (size_t)row);
    }
    if (top + (size_t)rows < menu->count) {
        paint_text(canvas, inner.left + columns.key, inner.top + inner.height, "...",
                   brush_of(INK_MUTED));
    }
}
