/* Keeps and compares a published puzzle's drawings, solution and fog. */
#include "sudoku/core/extras.h"

static void clear_drawing(void *item) {
    Drawing *drawing = item;
    g_free(drawing->points);
    g_free(drawing->text);
}

Extras *extras_create(void) {
    Extras *extras = g_atomic_rc_box_new0(Extras);
    extras->drawings = g_array_new(false, false, sizeof(Drawing));
    g_array_set_clear_func(extras->drawings, clear_drawing);
    extras->fog_triggers = g_array_new(false, false, sizeof(FogTrigger));
    return extras;
}

void extras_add_drawing(Extras *extras, const Drawing *drawing) {
    Drawing copy = *drawing;
    copy.points = g_memdup2(drawing->points, drawing->point_count * sizeof(FigurePoint));
    copy.text = g_strdup(drawing->text);
    g_array_append_val(extras->drawings, copy);
}

const Extras *extras_retain(const Extras *extras) {
    return extras != NULL ? g_atomic_rc_box_acquire((Extras *)extras) : NULL;
}

static void clear_extras(void *box) {
    Extras *extras = box;
    g_array_unref(extras->drawings);
    g_array_unref(extras->fog_triggers);
}

void extras_release(const Extras *extras) {
    if (extras != NULL) {
        g_atomic_rc_box_release_full((Extras *)extras, clear_extras);
    }
}

static bool drawings_equal(const Drawing *a, const Drawing *b) {
    bool are_equal = a->kind == b->kind && a->is_over == b->is_over &&
                     a->is_explained == b->is_explained && a->fill == b->fill &&
                     a->stroke == b->stroke && a->ink == b->ink && a->line_width == b->line_width &&
                     a->width == b->width && a->height == b->height && a->angle == b->angle &&
                     a->text_height == b->text_height && a->point_count == b->point_count &&
                     g_strcmp0(a->text, b->text) == 0;
    for (uint32_t at = 0; are_equal && at < a->point_count; at++) {
        are_equal = a->points[at].x == b->points[at].x && a->points[at].y == b->points[at].y;
    }
    return are_equal;
}

static bool fogs_equal(const Extras *a, const Extras *b) {
    const size_t count = a->fog_triggers->len;
    return a->has_fog == b->has_fog && memcmp(&a->lit, &b->lit, sizeof a->lit) == 0 &&
           count == b->fog_triggers->len &&
           (count == 0 ||
            memcmp(a->fog_triggers->data, b->fog_triggers->data, count * sizeof(FogTrigger)) == 0);
}

bool extras_equal(const Extras *a, const Extras *b) {
    if (a == b || a == NULL || b == NULL) {
        return a == b;
    }
    bool are_equal = a->drawings->len == b->drawings->len && fogs_equal(a, b) &&
                     memcmp(a->solution, b->solution, sizeof a->solution) == 0;
    for (guint at = 0; are_equal && at < a->drawings->len; at++) {
        are_equal = drawings_equal(&g_array_index(a->drawings, Drawing, at),
                                   &g_array_index(b->drawings, Drawing, at));
    }
    return are_equal;
}
