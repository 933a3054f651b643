/* Indexes and tidies a large folder in tasks, counts the unfinished puzzles and describes the
 * latest. */
#include "files/upkeep.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>

enum {
    /* Past this many unfinished puzzles the greeting suggests clearing some out. */
    MANY_UNFINISHED = 200,
    /* So many of the newest are tried, in case some cannot be read. */
    LATEST_TRIED = 10,
};

struct Upkeep {
    AutosaveStore *store;
    Tasks *tasks;
    Messages *messages;
    bool has_prepared, has_tidied;
    bool is_wanted; /* the user is to be told of unfinished work */
    size_t count;
    GString *label, *progress;
};

typedef struct {
    Task task;
    AutosaveStore *store;
} StoreTask;

Upkeep *upkeep_create(AutosaveStore *store, Tasks *tasks, Messages *messages) {
    Upkeep *upkeep = memory_allocate(1, sizeof(Upkeep));
    *upkeep = (Upkeep){store, tasks, messages, .label = g_string_new(NULL),
                       .progress = g_string_new(NULL)};
    return upkeep;
}

void upkeep_free(Upkeep *upkeep) {
    text_free(upkeep->label);
    text_free(upkeep->progress);
    free(upkeep);
}

static void describe(Upkeep *upkeep, const AutosaveEntry *entry) {
    Puzzle saved = {0};
    Error error;
    if (autosave_store_load(upkeep->store, entry, &saved, &error)) {
        label_append_puzzle(&saved, upkeep->label);
        label_append_progress(&saved, upkeep->progress);
    } else {
        message_warn_of(upkeep->messages, &error);
    }
    puzzle_free(&saved);
}

void upkeep_recount(Upkeep *upkeep) {
    if (!upkeep->is_wanted) {
        return;
    }
    AutosaveIndex *index = autosave_store_index(upkeep->store);
    AutosaveListing latest = autosave_index_page(index, 0, LATEST_TRIED);
    g_string_truncate(upkeep->label, 0);
    g_string_truncate(upkeep->progress, 0);
    for (size_t place = 0; place < latest.count && upkeep->label->len == 0; place++) {
        if (latest.entries[place].label.state != WORK_SOLVED) {
            describe(upkeep, &latest.entries[place]);
        }
    }
    autosave_listing_free(&latest);
    upkeep->count = autosave_index_count(index, WORK_UNFINISHED);
}

static void speak(Upkeep *upkeep) {
    upkeep_recount(upkeep);
    /* The blank grid's screen offers the latest. */
    if (upkeep->count > 1) {
        message_say(upkeep->messages, "You have %zu unfinished puzzles, which {open} lists",
                    upkeep->count);
    }
    if (upkeep->count > MANY_UNFINISHED) {
        message_tell(upkeep->messages, TONE_WARNING,
                     ":prune clears out the ones you have long left alone");
    }
}

static void run_indexing(Task *task) {
    autosave_index_refresh(autosave_store_index(((StoreTask *)task)->store), &task->is_cancelled);
}

static void finish_indexing(Task *task) {
    speak(task->owner);
}

static void run_tidying(Task *task) {
    autosave_store_tidy(((StoreTask *)task)->store, &task->is_cancelled);
}

static void start_task(Upkeep *upkeep, TaskPurpose purpose, const TaskType *type) {
    StoreTask *task = task_create(type, upkeep);
    task->store = upkeep->store;
    tasks_start(upkeep->tasks, purpose, &task->task);
}

/* Returns whether the index is ready now. */
static bool start_indexing(Upkeep *upkeep) {
    static const TaskType indexing = {sizeof(StoreTask), run_indexing, finish_indexing, NULL};
    const bool is_ready = autosave_index_try_refresh(autosave_store_index(upkeep->store));
    upkeep->has_prepared = true;
    if (!is_ready) {
        start_task(upkeep, TASK_INDEXING, &indexing);
    }
    return is_ready;
}

void upkeep_greet(Upkeep *upkeep) {
    upkeep->is_wanted = true;
    if (start_indexing(upkeep)) {
        speak(upkeep);
    }
}

void upkeep_start(Upkeep *upkeep, bool has_work) {
    static const TaskType tidying = {sizeof(StoreTask), run_tidying, NULL, NULL};
    if (!upkeep->has_prepared) {
        start_indexing(upkeep);
    }
    if (has_work && !upkeep->has_tidied &&
        autosave_index_is_large(autosave_store_index(upkeep->store))) {
        upkeep->has_tidied = true;
        start_task(upkeep, TASK_TIDYING, &tidying);
    }
}

UnfinishedWork upkeep_unfinished_work(const Upkeep *upkeep) {
    return (UnfinishedWork){upkeep->count, upkeep->label->str, upkeep->progress->str};
}
