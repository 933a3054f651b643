/* Counts a collection through a reader of its own, since one thread uses a Collection. */
#include "analysis/collection_count.h"

#include <stdlib.h>

typedef struct {
    Job job;
    Collection *collection;
} CountJob;

static void run(Job *job) {
    collection_count(((CountJob *)job)->collection, job_budget(job, BUDGET_UNLIMITED));
}

static void finish(Job *job) {
    ((CollectionCursor *)job->owner)->has_tried_counting = true;
}

static void release(Job *job) {
    collection_close(((CountJob *)job)->collection);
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
    count->collection = collection_share(cursor->collection);
    return &count->job;
}
