/* A list of steps in the panel's place: a row for each technique, and the step on the board. */
#include "panel/hint_text.h"
#include "scene.h"
#include "sudoku/editor/queries.h"

enum {
    ROOMY_HEIGHT = 12, /* from here, blank rows part the list from what is around it */
    STEP_ROWS = 5,     /* kept under a roomy list, for the selected step */
    LEAST_STEP_ROWS = 2,
    LIST_WIDTH = 34,
};

static void draw_group(const Scene *scene, Area row, size_t index) {
    const StepList *list = editor_step_list(scene->editor);
    const StepGroup *group = &list->groups[index];
    const Brush brush = {.backdrop = index == list->group ? BACK_CURSOR : BACK_PLAIN,
                         .target = {.kind = TARGET_ROW, .value = (uint32_t)index}};
    g_autofree char *count = g_strdup_printf(" %zu", group->count);
    const int title_width = row.width - text_width(count);
    paint_fill(scene->canvas, row, ' ', brush);
    paint_fitted(scene->canvas, row.left, row.top, title_width,
                 technique_type(group->technique)->title, brush);
    paint_text(scene->canvas, row.left + title_width, row.top, count, brush);
}

static void draw_hidden_count(const Scene *scene, int left, int row, size_t count,
                              const char *kind) {
    if (count > 0) {
        paint_format(scene->canvas, left, row, brush_of(INK_MUTED), "(%zu %s)", count, kind);
    }
}

/* The gaps above and below the area say how many techniques are out of sight. */
static void draw_groups(Scene *scene, Area area, bool has_gaps) {
    const StepList *list = editor_step_list(scene->editor);
    const size_t top = (size_t)list_scroll(scene, list->group, list->group_count, area.height);
    for (int row = 0; row < area.height; row++) {
        draw_group(scene, (Area){area.left, area.top + row, int_min(area.width, LIST_WIDTH), 1},
                   top + (size_t)row);
    }
    if (has_gaps) {
        draw_hidden_count(scene, area.left, area.top - 1, top, "easier");
        draw_hidden_count(scene, area.left, area.top + area.height,
                          list->group_count - top - (size_t)area.height, "harder");
    }
}

static void draw_selected(const Scene *scene, Area area) {
    const StepList *list = editor_step_list(scene->editor);
    const unsigned rating = list->hints.items[list->selected].step.rating;
    if (list->is_path) {
        paint_format(scene->canvas, area.left, area.top++, brush_of(INK_ACCENT),
                     "Step %zu, rated %u.%u", list->selected + 1, rating / 10, rating % 10);
    } else {
        paint_format(scene->canvas, area.left, area.top++, brush_of(INK_ACCENT), "%zu of %zu",
                     list->rank + 1, list->groups[list->group].count);
    }
    hint_text_draw_conclusion(scene->canvas, scene->editor, area);
}

void step_list_draw(Scene *scene, Area area) {
    const StepList *list = editor_step_list(scene->editor);
    Canvas *canvas = scene->canvas;
    const int gap = area.height >= ROOMY_HEIGHT;
    paint_fill(canvas, area, ' ', brush_of(INK_TEXT));
    const Area clip = paint_clip(canvas, area);
    paint_format(canvas, area.left, area.top, brush_of(INK_ACCENT), "%s: %zu step%s",
                 list->is_path ? "Solve path" : "Available", list->step_count,
                 plural(list->step_count));
    const int room = area.height - 1 - 2 * gap - (gap > 0 ? STEP_ROWS : LEAST_STEP_ROWS);
    const Area groups = {area.left, area.top + 1 + gap, area.width,
                         int_clamp((int)list->group_count, 1, room)};
    draw_groups(scene, groups, gap > 0);
    draw_selected(scene, (Area){area.left, groups.top + groups.height + gap, area.width, 0});
    canvas->clip = clip;
}
