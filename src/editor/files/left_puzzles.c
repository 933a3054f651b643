/* The list of puzzles that were left with unsaved changes. */
#include "files/left_puzzles.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>

struct LeftPuzzles {
    const AutosaveStore *store;
    AutosaveWriter *writer;
    GPtrArray *all;
};

void left_puzzle_free(LeftPuzzle *one) {
    if (one != NULL) {
        puzzle_free(&one->puzzle);
        baseline_free(&one->baseline);
        free(one);
    }
}

LeftPuzzles *left_puzzles_create(const AutosaveStore *store, AutosaveWriter *writer) {
    LeftPuzzles *left = memory_allocate(1, sizeof(LeftPuzzles));
    *left = (LeftPuzzles){store, writer, g_ptr_array_new()};
    return left;
}

static LeftPuzzle *at(const LeftPuzzles *left, unsigned place) {
    return left->all->pdata[place];
}

void left_puzzles_free(LeftPuzzles *left) {
    for (unsigned place = 0; place < left->all->len; place++) {
        LeftPuzzle *one = at(left, place);
        if (!autosave_store_has(left->store, one->label)) {
            autosave_writer_submit(left->writer, one->label, &one->puzzle);
        }
        left_puzzle_free(one);
    }
    g_ptr_array_unref(left->all);
    free(left);
}

void left_puzzles_add(LeftPuzzles *left, const Puzzle *puzzle, AutosaveLabel label,
                      const Baseline *baseline) {
    LeftPuzzle *one = memory_allocate(1, sizeof(LeftPuzzle));
    *one = (LeftPuzzle){puzzle_copy(puzzle), label, baseline_copy(baseline),
                        baseline_describe_unsaved(baseline, puzzle) != NULL};
    g_ptr_array_add(left->all, one);
}

/* The length of the list if there is none. */
static unsigned place_of(const LeftPuzzles *left, uint32_t id) {
    unsigned place = 0;
    while (place < left->all->len && at(left, place)->label.id != id) {
        place++;
    }
    return place;
}

LeftPuzzle *left_puzzles_take(LeftPuzzles *left, uint32_t id) {
    const unsigned place = place_of(left, id);
    return place < left->all->len ? g_ptr_array_steal_index(left->all, place) : NULL;
}

bool left_puzzles_have(const LeftPuzzles *left, uint32_t id) {
    return place_of(left, id) < left->all->len;
}

size_t left_puzzles_count(const LeftPuzzles *left) {
    size_t count = 0;
    for (unsigned place = 0; place < left->all->len; place++) {
        count += at(left, place)->is_unsaved;
    }
    return count;
}

const LeftPuzzle *left_puzzles_at(const LeftPuzzles *left, size_t index) {
    for (unsigned place = 0; place < left->all->len; place++) {
        if (at(left, place)->is_unsaved && index-- == 0) {
            return at(left, place);
        }
    }
    return NULL;
}

void origin_follow_save(Origin *origin, const Origin *saved) {
    const int64_t changed_at_ms = origin->changed_at_ms;
    free(origin->path);
    *origin = *saved;
    origin->path = g_strdup(saved->path);
    origin->changed_at_ms = changed_at_ms;
}

void left_puzzles_note_saved(LeftPuzzles *left, uint32_t id, const Origin *origin,
                             const Baseline *baseline) {
    const unsigned place = place_of(left, id);
    if (place == left->all->len) {
        return;
    }
    LeftPuzzle *one = at(left, place);
    origin_follow_save(&one->puzzle.origin, origin);
    baseline_free(&one->baseline);
    one->baseline = baseline_copy(baseline);
    one->label.key = baseline->clues;
    one->is_unsaved = baseline_describe_unsaved(baseline, &one->puzzle) != NULL;
    Puzzle snapshot = puzzle_copy(&one->puzzle);
    autosave_writer_submit(left->writer, one->label, &snapshot);
}

void origin_follow_edit(Origin *origin, const CollectionEdit *undo) {
    origin->index = collection_edit_follow(undo, origin->index);
    if (origin->index == COLLECTION_END) {
        origin->index = 0;
        g_clear_pointer(&origin->path, g_free);
    }
}

void left_puzzles_follow_edit(LeftPuzzles *left, const char *path, const CollectionEdit *undo) {
    for (unsigned place = 0; place < left->all->len; place++) {
        LeftPuzzle *one = at(left, place);
        if (g_strcmp0(one->puzzle.origin.path, path) == 0) {
            origin_follow_edit(&one->puzzle.origin, undo);
            one->is_unsaved &= one->puzzle.origin.path != NULL;
            Puzzle snapshot = puzzle_copy(&one->puzzle);
            autosave_writer_submit(left->writer, one->label, &snapshot);
        }
    }
}

void left_puzzles_drop_saved(LeftPuzzles *left) {
    for (unsigned place = left->all->len; place-- > 0;) {
        if (!at(left, place)->is_unsaved) {
            autosave_writer_release(left->writer, at(left, place)->label.id);
            left_puzzle_free(g_ptr_array_steal_index(left->all, place));
        }
    }
}
