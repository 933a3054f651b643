/* Reads puzzles from a collection, and notes in each where it came from. */
#include "files/collection_cursor.h"

#include "sudoku/base/path.h"

#include <inttypes.h>
#include <stdlib.h>

/* So that a file of nothing but damage is not searched to its end. */
enum {
    DAMAGED_RUN_LIMIT = 10000
};

bool collection_cursor_open(CollectionCursor *cursor, const char *path, const Format *from,
                            Error *error) {
    *cursor =
        (CollectionCursor){.collection = collection_open_file(path, from, error), .from = from};
    cursor->path = cursor->collection == NULL ? NULL : path_resolve(path);
    return cursor->collection != NULL;
}

void collection_cursor_close(CollectionCursor *cursor) {
    collection_close(cursor->collection);
    free(cursor->path);
    *cursor = (CollectionCursor){0};
}

typedef struct {
    Task task;
    Collection *collection;
} CountTask;

static void run_count(Task *task) {
    collection_count(((CountTask *)task)->collection, task_budget(task));
}

static void release_count(Task *task) {
    collection_close(((CountTask *)task)->collection);
}

void collection_cursor_count(const CollectionCursor *cursor, Tasks *tasks, TaskPurpose purpose) {
    static const TaskType type = {sizeof(CountTask), run_count, NULL, release_count};
    tasks_drop(tasks, purpose);
    if (cursor->collection == NULL) {
        return;
    }
    CountTask *count = task_create(&type, NULL);
    count->collection = collection_share(cursor->collection);
    if (collection_count(count->collection, budget_make(COLLECTION_QUICK_NODES, NULL))
            .is_complete) {
        task_free(&count->task);
    } else {
        tasks_start(tasks, purpose, &count->task);
    }
}

const char *collection_cursor_name(const CollectionCursor *cursor) {
    return cursor->path != NULL ? path_name(cursor->path) : "Pasted text";
}

static void set_origin(const CollectionCursor *cursor, Puzzle *puzzle) {
    free(puzzle->origin.path);
    puzzle->origin = (Origin){
        .path = g_strdup(cursor->path),
        .index = cursor->index,
        .fingerprint = puzzle_work_fingerprint(puzzle),
        .saved_revision = puzzle->history != NULL ? puzzle->history->current : 0,
    };
}

static void warn_of_damage(const CollectionCursor *cursor, Messages *messages, uint64_t index,
                           const Error *damage) {
    g_autoptr(GString) place = g_string_new(NULL);
    error_describe(damage, cursor->path != NULL ? path_name(cursor->path) : "text", place);
    message_tell(messages, TONE_WARNING, "Skipped the damaged puzzle %" PRIu64 " (%s)", index + 1,
                 place->str);
}

static uint64_t index_of(const Seek *seek) {
    return seek->skip == SKIP_BACK ? seek->wanted - seek->skipped : seek->wanted + seek->skipped;
}

static bool can_skip(const Seek *seek) {
    return seek->skipped < DAMAGED_RUN_LIMIT &&
           (seek->skip == SKIP_FORWARD || (seek->skip == SKIP_BACK && index_of(seek) > 0));
}

bool seek_run(Seek *seek, Collection *collection, Budget *budget) {
    while (!seek->is_done && budget_spend(budget, 1) &&
           collection_approach(collection, index_of(seek), budget)) {
        seek->status = collection_read(collection, index_of(seek), &seek->puzzle,
                                       seek->skipped == 0 ? &seek->error : NULL);
        seek->is_done = seek->status != READ_DAMAGED || !can_skip(seek);
        seek->skipped += !seek->is_done;
    }
    return seek->is_done;
}

bool collection_cursor_arrive(CollectionCursor *cursor, Seek *seek, Messages *messages) {
    if (seek->status == READ_END && seek->skipped == 0) {
        return error_set(&seek->error, "there is no puzzle %" PRIu64 ": it holds %" PRIu64,
                         seek->wanted + 1, collection_size(cursor->collection).seen);
    }
    if (seek->status != READ_PUZZLE) {
        return false;
    }
    if (seek->skipped > 0) {
        warn_of_damage(cursor, messages, seek->wanted, &seek->error);
    }
    if (seek->puzzle.unread != NULL) {
        message_tell(messages, TONE_WARNING, "Only partly understood. Not enforced: %s",
                     seek->puzzle.unread);
    }
    cursor->index = index_of(seek);
    set_origin(cursor, &seek->puzzle);
    return true;
}

bool collection_cursor_read(CollectionCursor *cursor, SkipDirection skip, Messages *messages,
                            Puzzle *puzzle, Error *error) {
    Seek seek = {.wanted = cursor->index, .skip = skip};
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    seek_run(&seek, cursor->collection, &budget);
    const bool is_read = collection_cursor_arrive(cursor, &seek, messages);
    *puzzle = seek.puzzle;
    *error = seek.error;
    return is_read;
}
