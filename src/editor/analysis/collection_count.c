/* Counts a collection through a reader of its own, since one thread uses a Collection. */
#include "analysis/collection_count.h"

#include <stdlib.h>

typedef struct {
    Job job;
    char *path;
    const Format *from;
    CollectionSize size;
} CountJob;

static void run(Job *job) {
    CountJob *count = (CountJob *)job;
    Collection *collection = collection_open_file(count->path, count->from, NULL);
    if (collection != NULL) {
        count->size = collection_count(collection, job_budget(job, BUDGET_UNLIMITED));
    }
    collection_close(collection);
}

static void finish(Job *job) {
    const CountJob *count = (CountJob *)job;
    CollectionCursor *cursor = job->owner;
    cursor->has_tried_counting = true;
    if (count->size.is_complete) {
        collection_set_size(cursor->collection, count->size);
    }
}

static void release(Job *job) {
    free(((CountJob *)job)->path);
}

Job *collection_count_create_job(CollectionCursor *cursor, const Puzzle *open) {
    static const JobType type = {.outlives_changes = true,
                                 .size = sizeof(CountJob),
                                 .run = run,
                                 .finish = finish,
                                 .release = release};
    if (cursor->path == NULL || cursor->has_tried_counting ||
        collection_size(cursor->collection).is_complete) {
        return NULL;
    }
    CountJob *count = job_create(&type, cursor, open);
    count->path = g_strdup(cursor->path);
    count->from = cursor->from;
    return &count->job;
}
