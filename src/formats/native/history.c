/* The history: the cells at the start, the setups, the steps, and the places within them. */
#include "native/parts.h"
#include "native/step.h"
#include "sudoku/base/memory.h"

#include <stdlib.h>

enum {
    MAX_CHECKPOINTS = 10000
};

static json_t *write_start(const Puzzle *puzzle) {
    Cell cells[GRID_MAX_CELLS];
    memcpy(cells, puzzle->cells, puzzle->rules->cell_count * sizeof(Cell));
    history_rewind(puzzle->history, cells);
    json_t *start = json_object();
    native_write_cells(puzzle->rules->size, cells, start);
    return start;
}

static json_t *write_setups(const History *history) {
    json_t *setups = json_array();
    for (size_t index = 0; index < history->setup_count; index++) {
        json_t *setup = json_object();
        native_write_setup(&history->setups[index].layout, &history->setups[index].captions, setup);
        json_array_append_new(setups, setup);
    }
    return setups;
}

static json_t *write_steps(const History *history, unsigned size) {
    json_t *steps = json_array();
    g_autoptr(GString) text = g_string_new(NULL);
    for (uint32_t revision = 1; revision < history->revision_count; revision++) {
        step_append(history, revision, size, text);
        json_array_append_new(steps, json_take_text(text));
    }
    return steps;
}

/* The steps that redo goes to although they have a younger sibling. */
static json_t *write_redo(const History *history) {
    json_t *redo = json_array();
    bool *has_child = memory_allocate(history->revision_count, sizeof(bool));
    for (size_t revision = history->revision_count - 1; revision > 0; revision--) {
        const uint32_t parent = history->revisions[revision].parent;
        if (has_child[parent] && history->revisions[parent].redo == revision) {
            json_array_append_new(redo, json_integer((json_int_t)revision));
        }
        has_child[parent] = true;
    }

    free(has_child);
    return redo;
}

static char *printable_copy(const char *name) {
    GString *copy = g_string_new(NULL);
    text_append_printable(copy, name, strlen(name));
    return g_string_free(copy, FALSE);
}

static json_t *write_checkpoints(const History *history) {
    json_t *checkpoints = json_object();
    for (size_t index = 0; index < history->checkpoint_count; index++) {
        g_autofree char *name = printable_copy(history->checkpoints[index].name);
        json_object_set_new(checkpoints, name, json_integer(history->checkpoints[index].revision));
    }
    return checkpoints;
}

json_t *native_write_history(const Puzzle *puzzle) {
    const History *history = puzzle->history;
    json_t *object = json_object();
    if (history == NULL || (history->revision_count == 1 && history->checkpoint_count == 0)) {
        return object;
    }
    json_object_set_new(object, "start", write_start(puzzle));
    if (history->setup_count > 1) {
        json_object_set_new(object, "setups", write_setups(history));
    }
    json_object_set_new(object, "steps",
                        json_unless_empty(write_steps(history, puzzle->rules->size)));
    if (history->current != history->revision_count - 1) {
        json_object_set_new(object, "current", json_integer(history->current));
    }
    json_object_set_new(object, "redo", json_unless_empty(write_redo(history)));
    json_object_set_new(object, "checkpoints", json_unless_empty(write_checkpoints(history)));
    return object;
}

static History *read_setups(const json_t *setups, const Puzzle *puzzle, Error *error) {
    History *history = NULL;
    for (size_t index = 0; index < json_array_size(setups) && error->message[0] == '\0'; index++) {
        Fields fields = fields_open(json_array_get(setups, index), "a setup", error);
        const Setup setup = native_read_setup(&fields, puzzle->rules->size);
        fields_close(&fields);
        if (history == NULL) {
            history = history_create(setup);
        } else {
            history_add_setup(history, setup);
        }
    }
    return history != NULL ? history
                           : history_create(setup_make(&puzzle->rules->layout, &puzzle->captions));
}

static bool read_steps(const json_t *steps, unsigned size, History *history, Error *error) {
    for (size_t index = 0; index < json_array_size(steps); index++) {
        if (!step_read(json_text_of(json_array_get(steps, index)), size, history, error)) {
            return error_set(error, "step %zu of the history: %s", index + 1, error->message);
        }
    }
    return true;
}

static bool names_step(const json_t *value, const History *history, json_int_t least) {
    const json_int_t number = json_integer_value(value);
    return json_is_integer(value) && number >= least && (size_t)number < history->revision_count;
}

static bool read_redo(const json_t *redo, History *history, Error *error) {
    for (size_t index = 0; index < json_array_size(redo); index++) {
        const json_t *value = json_array_get(redo, index);
        if (!names_step(value, history, 1)) {
            return error_set(error, "\"redo\" names a step that does not exist");
        }
        const uint32_t step = (uint32_t)json_integer_value(value);
        history->revisions[history->revisions[step].parent].redo = step;
    }
    return true;
}

static bool read_checkpoints(json_t *checkpoints, History *history, Error *error) {
    if (json_object_size(checkpoints) > MAX_CHECKPOINTS) {
        return error_set(error, "more than %d checkpoints", MAX_CHECKPOINTS);
    }
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach(checkpoints, key, value) {
        if (!names_step(value, history, 0)) {
            return error_set(error, "the checkpoint \"%s\" names a step that does not exist", key);
        }
        g_autofree char *name = printable_copy(key);
        history_set_checkpoint(history, name, (uint32_t)json_integer_value(value));
    }
    return true;
}

/* If the file's position is not the one that its steps lead to, someone edited it by hand. */
static void record_hand_edit(Puzzle *puzzle, const Cell *replayed) {
    History *history = puzzle->history;
    Revision step = {.parent = history->current,
                     .setup = history->revisions[history->current].setup,
                     .label = "file-edit"};
    CellChange changes[GRID_MAX_CELLS];
    for (CellIndex cell = 0; cell < puzzle->rules->cell_count; cell++) {
        if (!cell_equals(replayed[cell], puzzle->cells[cell])) {
            changes[step.change_count++] = (CellChange){cell, replayed[cell], puzzle->cells[cell]};
            step.cursor = changes[0].cell;
        }
    }
    const Layout *layout = &puzzle->rules->layout;
    if (!setup_matches(&history->setups[step.setup], layout, &puzzle->captions)) {
        step.setup = history_add_setup(history, setup_make(layout, &puzzle->captions));
    } else if (step.change_count == 0) {
        return;
    }
    history_add(history, step, changes);
}

bool native_read_history(json_t *object, Puzzle *puzzle, Error *error) {
    const unsigned size = puzzle->rules->size;
    Fields fields = fields_open(object, "the history", error);
    Cell cells[GRID_MAX_CELLS] = {0};
    Fields start = fields_open(fields_take(&fields, "start", JSON_OBJECT), "the start", error);
    native_read_cells(&start, size, cells);
    fields_close(&start);

    History *history = read_setups(fields_take(&fields, "setups", JSON_ARRAY), puzzle, error);
    puzzle->history = history;
    read_steps(fields_take(&fields, "steps", JSON_ARRAY), size, history, error);
    const uint32_t last = history->current;
    history->current = (uint32_t)fields_take_number(&fields, "current", last, last);
    read_redo(fields_take(&fields, "redo", JSON_ARRAY), history, error);
    read_checkpoints(fields_take(&fields, "checkpoints", JSON_OBJECT), history, error);
    if (!fields_close(&fields)) {
        return false;
    }
    history_replay(history, cells);
    record_hand_edit(puzzle, cells);
    return true;
}
