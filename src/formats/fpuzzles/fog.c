/* Reads and writes fog: the cells that are lit at the start, and what right digits uncover. */
#include "fpuzzles/parts.h"

/* Adds the cells of a rectangle, as far as it is in the grid. */
static void add_rectangle(unsigned size, Spot from, Spot to, CellSet *cells) {
    for (int row = MAX(from.row, 0); row <= MIN(to.row, (int)size - 1); row++) {
        for (int column = MAX(from.column, 0); column <= MIN(to.column, (int)size - 1); column++) {
            cell_set_add(cells, cell_at(size, (unsigned)row, (unsigned)column));
        }
    }
}

static void light(Import *import, const json_t *names, int reach) {
    for (size_t index = 0; index < json_array_size(names); index++) {
        Spot at;
        if (fpuzzles_read_spot(json_array_get(names, index), &at)) {
            import->extras->has_fog = true;
            add_rectangle(import->layout.size, (Spot){at.row - reach, at.column - reach},
                          (Spot){at.row + reach, at.column + reach}, &import->extras->lit);
        }
    }
}

/* "r2c2r2c3", or "r7c7-r8c8, r9c9". */
static CellSet read_cell_string(unsigned size, const char *text) {
    CellSet cells = {0};
    for (Spot from; fpuzzles_scan_spot(&text, &from); text += strspn(text, ", ")) {
        Spot to = from;
        if (scan_char(&text, '-') && !fpuzzles_scan_spot(&text, &to)) {
            break;
        }
        add_rectangle(size, from, to, &cells);
    }
    return cells;
}

static void read_trigger(Import *import, const json_t *item) {
    const unsigned size = import->layout.size;
    const json_t *cause = json_object_get(item, "trigger");
    const json_t *effect = json_object_get(item, "effect");
    const FogTrigger trigger = {
        read_cell_string(size, json_text_of(json_object_get(cause, "cell"))),
        read_cell_string(size, json_text_of(json_object_get(effect, "cells")))};
    if (strcmp(json_text_of(json_object_get(effect, "type")), "foglight") == 0 &&
        cell_set_count(&trigger.cells) > 0 &&
        import->extras->fog_triggers->len < EXTRAS_MAX_FOG_TRIGGERS) {
        import->extras->has_fog = true;
        g_array_append_val(import->extras->fog_triggers, trigger);
    } else {
        unread_add(&import->unread, "triggereffect");
    }
}

void fpuzzles_read_fog(const json_t *object, Import *import) {
    light(import, json_object_get(object, "fogofwar"), 1);
    light(import, json_object_get(object, "foglight"), 0);
    const json_t *cages = json_object_get(object, "cage");
    for (size_t index = 0; index < json_array_size(cages); index++) {
        const json_t *cage = json_array_get(cages, index);
        const char *value = json_text_of(json_object_get(cage, "value"));
        const bool is_lamp = strcmp(value, "FOW") == 0;
        if (is_lamp || strcmp(value, "FOGLIGHT") == 0) {
            light(import, json_object_get(cage, "cells"), is_lamp ? 1 : 0);
        }
    }
    const json_t *triggers = json_object_get(object, "triggereffect");
    for (size_t index = 0; index < json_array_size(triggers); index++) {
        read_trigger(import, json_array_get(triggers, index));
    }
}

static json_t *write_cell_string(unsigned size, const CellSet *set) {
    CellIndex cells[GRID_MAX_CELLS];
    const unsigned count = cell_set_list(set, cells);
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned at = 0; at < count; at++) {
        cell_append_name(size, cells[at], text);
    }
    return json_take_text(text);
}

void fpuzzles_write_fog(const Layout *layout, json_t *object) {
    const Extras *extras = layout->extras;
    if (extras == NULL || !extras->has_fog) {
        return;
    }
    CellIndex lit[GRID_MAX_CELLS];
    const unsigned count = cell_set_list(&extras->lit, lit);
    if (count > 0) {
        json_object_set_new(object, "foglight", fpuzzles_write_cells(layout->size, lit, count));
    } else {
        fpuzzles_add_item(object, "negative", json_string("foglight"));
    }
    for (unsigned index = 0; index < extras->fog_triggers->len; index++) {
        const FogTrigger *trigger = &g_array_index(extras->fog_triggers, FogTrigger, index);
        fpuzzles_add_item(object, "triggereffect",
                          json_pack("{s:{s:s, s:o}, s:{s:s, s:o}}", "trigger", "type", "cellvalue",
                                    "cell", write_cell_string(layout->size, &trigger->cells),
                                    "effect", "type", "foglight", "cells",
                                    write_cell_string(layout->size, &trigger->uncovered)));
    }
}
