#include "series.h"

#include "jobs.h"
#include "message.h"
#include "sudoku/base/memory.h"
#include "sudoku/base/path.h"
#include "sudoku/store/file.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    COUNTED_AT_ONCE = 200,
    DAMAGED_RUN_LIMIT = 10000
};

bool series_open_file(Series *series, const char *path, const Format *from, Error *error) {
    *series = (Series){.collection = collection_open_file(path, from, error),
                       .from = from,
                       .changed_at_ms = file_changed_at(path)};
    series->path = series->collection == NULL ? NULL : path_resolve(path);
    return series->collection != NULL;
}

void series_close(Series *series) {
    collection_close(series->collection);
    free(series->path);
    *series = (Series){0};
}

void series_attach(Editor *editor, Series series) {
    /* Background work may be counting the old file. */
    if (!jobs_are_busy(editor)) {
        jobs_cancel(editor);
    }
    series_close(&editor->series);
    editor->series = series;
    if (series.collection != NULL) {
        const uint64_t limit = series.path != NULL ? COUNTED_AT_ONCE : BUDGET_UNLIMITED;
        collection_count(series.collection, budget_make(limit, NULL));
    }
}

void series_refresh(Editor *editor) {
    const Series *old = &editor->series;
    Series fresh;
    if (old->path != NULL && file_changed_at(old->path) != old->changed_at_ms &&
        series_open_file(&fresh, old->path, old->from, NULL)) {
        fresh.index = old->index;
        series_attach(editor, fresh);
    }
}

static void set_origin(const Series *series, Puzzle *puzzle) {
    free(puzzle->origin.path);
    puzzle->origin = (Origin){
        .path = g_strdup(series->path),
        .index = series->index,
        .fingerprint = puzzle_work_fingerprint(puzzle),
        .saved_revision = puzzle->history != NULL ? puzzle->history->current : 0,
    };
}

static void warn_of_damage(Editor *editor, const Series *series, uint64_t index,
                           const Error *damage) {
    g_autoptr(GString) place = g_string_new(NULL);
    error_describe(damage, series->path != NULL ? path_name(series->path) : "text", place);
    editor_tell(editor, TONE_WARNING, "Skipped the damaged puzzle %" PRIu64 " (%s)", index + 1,
                place->str);
}

bool series_read(Editor *editor, Series *series, int direction, Puzzle *puzzle, Error *error) {
    const uint64_t wanted = series->index;
    ReadStatus status = collection_read(series->collection, wanted, puzzle, error);
    if (status == READ_END) {
        const uint64_t count = collection_size(series->collection).seen;
        return error_set(error, "there is no puzzle %" PRIu64 ": it holds %" PRIu64, wanted + 1,
                         count);
    }
    for (unsigned skipped = 0; status == READ_DAMAGED && direction != 0 &&
                               skipped < DAMAGED_RUN_LIMIT && (direction > 0 || series->index > 0);
         skipped++) {
        Error later;
        series->index = direction > 0 ? series->index + 1 : series->index - 1;
        status = collection_read(series->collection, series->index, puzzle, &later);
    }
    if (status != READ_PUZZLE) {
        return false;
    }
    if (series->index != wanted) {
        warn_of_damage(editor, series, wanted, error);
    }
    set_origin(series, puzzle);
    return true;
}

typedef struct {
    Job job;
    char *path;
    const Format *from;
    CollectionSize size;
} CountJob;

static void run_count(Job *job) {
    CountJob *count = (CountJob *)job;
    Collection *collection = collection_open_file(count->path, count->from, NULL);
    if (collection != NULL) {
        count->size = collection_count(collection, job_budget(job, BUDGET_UNLIMITED));
    }
    collection_close(collection);
}

static void finish_count(Job *job, Editor *editor) {
    const CountJob *count = (CountJob *)job;
    editor->series.has_tried_counting = true;
    if (count->size.is_complete) {
        collection_set_size(editor->series.collection, count->size);
    }
}

static void release_count(Job *job) {
    free(((CountJob *)job)->path);
}

void series_count_in_background(Editor *editor) {
    static const JobType type = {.outlives_changes = true,
                                 .size = sizeof(CountJob),
                                 .run = run_count,
                                 .finish = finish_count,
                                 .release = release_count};
    const Series *series = &editor->series;
    if (series->path == NULL || series->has_tried_counting ||
        collection_size(series->collection).is_complete) {
        return;
    }
    CountJob *count = job_create(&type, &editor->document.puzzle);
    count->path = g_strdup(series->path);
    count->from = series->from;
    jobs_start(editor, &count->job);
}
