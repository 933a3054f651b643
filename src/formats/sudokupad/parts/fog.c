/* Reads the fog from its three places: the puzzle's keys, its metadata, and cages. */
#include "sudokupad/parts/fog.h"

static bool cage_says(const json_t *cage, const char *word) {
    return g_ascii_strcasecmp(json_text_of(json_object_get(cage, "value")), word) == 0;
}

bool fog_is_in_cage(const json_t *cage) {
    return cage_says(cage, "foglight") || cage_says(cage, "fow");
}

/* Lights the listed cells, and those within `reach` of them. Even an empty list means fog. */
static void light(const Board *board, const json_t *list, int reach, Extras *extras) {
    const int size = (int)board->size;
    const CellSet lamps = board_cells_in(board, list);
    CellIndex cells[GRID_MAX_CELLS];
    const unsigned count = cell_set_list(&lamps, cells);
    extras->has_fog |= json_is_array(list) || json_is_string(list);
    for (unsigned at = 0; at < count; at++) {
        const int row = cells[at] / size;
        const int column = cells[at] % size;
        for (int y = MAX(row - reach, 0); y <= MIN(row + reach, size - 1); y++) {
            for (int x = MAX(column - reach, 0); x <= MIN(column + reach, size - 1); x++) {
                cell_set_add(&extras->lit, (unsigned)(y * size + x));
            }
        }
    }
}

static void read_trigger(const Board *board, const json_t *item, Extras *extras) {
    const json_t *cause = json_object_get(item, "trigger");
    const json_t *effect = json_object_get(item, "effect");
    const FogTrigger trigger = {board_cells_in(board, json_object_get(cause, "cell")),
                                board_cells_in(board, json_object_get(effect, "cells"))};
    if (strcmp(json_text_of(json_object_get(effect, "type")), "foglight") == 0 &&
        cell_set_count(&trigger.cells) > 0) {
        extras->has_fog = true;
        g_array_append_val(extras->fog_triggers, trigger);
    }
}

bool fog_read(const Board *board, const json_t *puzzle, const json_t *metadata, Extras *extras,
              Error *error) {
    const json_t *const holders[] = {puzzle, metadata};
    for (size_t index = 0; index < G_N_ELEMENTS(holders); index++) {
        light(board, json_object_get(holders[index], "foglight"), 0, extras);
        light(board, json_object_get(holders[index], "fogofwar"), 1, extras);
    }
    const json_t *cages = json_object_get(puzzle, "cages");
    for (size_t index = 0; index < json_array_size(cages); index++) {
        const json_t *cage = json_array_get(cages, index);
        if (fog_is_in_cage(cage)) {
            extras->has_fog = true;
            light(board, json_object_get(cage, "cells"), cage_says(cage, "fow") ? 1 : 0, extras);
        }
    }
    const json_t *triggers = json_object_get(puzzle, "triggereffect");
    if (json_array_size(triggers) > EXTRAS_MAX_FOG_TRIGGERS) {
        return error_set(error, "this fog has more than the limit of %d triggers",
                         EXTRAS_MAX_FOG_TRIGGERS);
    }
    for (size_t index = 0; index < json_array_size(triggers); index++) {
        read_trigger(board, json_array_get(triggers, index), extras);
    }
    return true;
}
