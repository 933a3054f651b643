/* Builds and walks the tree of revisions, and keeps its checkpoints. */
#include "sudoku/core/history.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>
#include <string.h>

History *history_create(Setup setup) {
    History *history = memory_allocate(1, sizeof(History));
    history_add(history, (Revision){.setup = history_add_setup(history, setup), .label = "start"},
                NULL);
    return history;
}

History *history_copy(const History *history) {
    History *copy = memory_allocate(1, sizeof(History));
    copy->revisions = memory_copy(history->revisions, history->revision_count, sizeof(Revision));
    copy->revision_count = copy->revision_capacity = history->revision_count;
    copy->changes = memory_copy(history->changes, history->change_count, sizeof(CellChange));
    copy->change_count = copy->change_capacity = history->change_count;
    copy->strikes = memory_copy(history->strikes, history->strike_count, sizeof(Strike));
    copy->strike_count = history->strike_count;
    copy->current = history->current;
    for (size_t index = 0; index < history->setup_count; index++) {
        const Setup *setup = &history->setups[index];
        history_add_setup(copy, setup_make(&setup->layout, &setup->captions));
    }
    for (size_t index = 0; index < history->checkpoint_count; index++) {
        const Checkpoint *checkpoint = &history->checkpoints[index];
        history_set_checkpoint(copy, checkpoint->name, checkpoint->revision);
    }
    return copy;
}

void history_free(History *history) {
    if (history == NULL) {
        return;
    }
    for (size_t index = 0; index < history->setup_count; index++) {
        setup_free(&history->setups[index]);
    }
    for (size_t index = 0; index < history->checkpoint_count; index++) {
        free(history->checkpoints[index].name);
    }
    free(history->revisions);
    free(history->changes);
    free(history->strikes);
    free(history->setups);
    free(history->checkpoints);
    free(history);
}

uint32_t history_add_setup(History *history, Setup setup) {
    history->setups = memory_resize(history->setups, history->setup_count + 1, sizeof(Setup));
    history->setups[history->setup_count] = setup;
    return (uint32_t)history->setup_count++;
}

void history_add(History *history, Revision revision, const CellChange *changes) {
    history->changes =
        memory_reserve(history->changes, &history->change_capacity,
                       history->change_count + revision.change_count, sizeof(CellChange));
    revision.redo = 0;
    revision.first_change = (uint32_t)history->change_count;
    for (unsigned at = 0; at < revision.change_count; at++) {
        history->changes[history->change_count++] = changes[at];
    }
    history->revisions = memory_reserve(history->revisions, &history->revision_capacity,
                                        history->revision_count + 1, sizeof(Revision));
    history->current = (uint32_t)history->revision_count++;
    history->revisions[history->current] = revision;
    history->revisions[revision.parent].redo = history->current;
}

void history_add_strikes(History *history, const Strikes *toggled) {
    Revision *latest = &history->revisions[history->revision_count - 1];
    latest->first_strike = (uint32_t)history->strike_count;
    latest->strike_count = (uint32_t)toggled->count;
    for (size_t at = 0; at < toggled->count; at++) {
        history->strikes =
            memory_resize(history->strikes, history->strike_count + 1, sizeof(Strike));
        history->strikes[history->strike_count++] = toggled->items[at];
    }
}

static size_t checkpoint_index(const History *history, const char *name) {
    size_t index = 0;
    while (index < history->checkpoint_count &&
           strcmp(history->checkpoints[index].name, name) != 0) {
        index++;
    }
    return index;
}

void history_set_checkpoint(History *history, const char *name, uint32_t revision) {
    const size_t index = checkpoint_index(history, name);
    if (index == history->checkpoint_count) {
        history->checkpoints =
            memory_resize(history->checkpoints, ++history->checkpoint_count, sizeof(Checkpoint));
        history->checkpoints[index].name = g_strdup(name);
    }
    history->checkpoints[index].revision = revision;
}

const Checkpoint *history_find_checkpoint(const History *history, const char *name) {
    const size_t index = checkpoint_index(history, name);
    return index < history->checkpoint_count ? &history->checkpoints[index] : NULL;
}

bool history_remove_checkpoint(History *history, const char *name) {
    const size_t index = checkpoint_index(history, name);
    if (index == history->checkpoint_count) {
        return false;
    }
    free(history->checkpoints[index].name);
    memmove(&history->checkpoints[index], &history->checkpoints[index + 1],
            (--history->checkpoint_count - index) * sizeof(Checkpoint));
    return true;
}

/* A parent always has the lower number, so the higher of two is never the ancestor. */
uint32_t history_common_ancestor(const History *history, uint32_t a, uint32_t b) {
    while (a != b) {
        uint32_t *later = a > b ? &a : &b;
        *later = history->revisions[*later].parent;
    }
    return a;
}

/* Turns `cells` from the parent's position into the revision's. */
static void apply(const History *history, uint32_t revision, Cell *cells) {
    const Revision *step = &history->revisions[revision];
    for (unsigned at = 0; at < step->change_count; at++) {
        const CellChange *change = &history->changes[step->first_change + at];
        cells[change->cell] = change->after;
    }
}

/* Turns `cells` from the revision's position into its parent's. */
static void revert(const History *history, uint32_t revision, Cell *cells) {
    const Revision *step = &history->revisions[revision];
    for (unsigned at = 0; at < step->change_count; at++) {
        const CellChange *change = &history->changes[step->first_change + at];
        cells[change->cell] = change->before;
    }
}

void history_rewind(const History *history, Cell *cells) {
    for (uint32_t at = history->current; at != 0; at = history->revisions[at].parent) {
        revert(history, at, cells);
    }
}

static void enter_and_record(History *history, uint32_t revision, Cell *cells) {
    const Revision *step = &history->revisions[revision];
    for (unsigned at = 0; at < step->change_count; at++) {
        CellChange *change = &history->changes[step->first_change + at];
        change->before = cells[change->cell];
    }
    apply(history, revision, cells);
}

/* A depth-first walk without recursion, since a history may be very deep. */
void history_replay(History *history, Cell *cells) {
    uint32_t *next_child = memory_allocate(history->revision_count, sizeof(uint32_t));
    uint32_t *next_sibling = memory_allocate(history->revision_count, sizeof(uint32_t));
    for (uint32_t revision = 1; revision < history->revision_count; revision++) {
        next_sibling[revision] = next_child[history->revisions[revision].parent];
        next_child[history->revisions[revision].parent] = revision;
    }
    for (uint32_t at = 0; at != 0 || next_child[0] != 0;) {
        const uint32_t child = next_child[at];
        if (child != 0) {
            next_child[at] = next_sibling[child];
            enter_and_record(history, child, cells);
        } else {
            revert(history, at, cells);
        }
        at = child != 0 ? child : history->revisions[at].parent;
    }
    for (uint32_t at = history->current; at != 0; at = history->revisions[at].parent) {
        next_child[history->revisions[at].parent] = at;
    }
    for (uint32_t at = next_child[0]; at != 0; at = next_child[at]) {
        apply(history, at, cells);
    }
    free(next_child);
    free(next_sibling);
}
