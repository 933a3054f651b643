/* Starts, cancels and finishes jobs on the main thread. */
#include "analysis/jobs.h"

#include "sudoku/base/memory.h"
#include "sudoku/editor/editor.h"

#include <stdlib.h>

/* A job that ends sooner than this would only make its notice flash. */
enum {
    ANNOUNCE_MS = 120
};

struct Jobs {
    Worker *worker;
    Messages *messages;
    const int64_t *now_ms;
    const JobType *running;
    int64_t started_ms;
};

Jobs *jobs_create(Messages *messages, const int64_t *now_ms, int wake_descriptor) {
    Jobs *jobs = memory_allocate(1, sizeof(Jobs));
    *jobs =
        (Jobs){.worker = worker_create(wake_descriptor), .messages = messages, .now_ms = now_ms};
    return jobs;
}

void jobs_free(Jobs *jobs) {
    worker_destroy(jobs->worker);
    free(jobs);
}

void jobs_start(Jobs *jobs, Job *job) {
    jobs_cancel(jobs);
    jobs->running = job->type;
    jobs->started_ms = *jobs->now_ms;
    worker_submit(jobs->worker, job);
}

void jobs_cancel(Jobs *jobs) {
    if (jobs_is_user_waiting(jobs)) {
        message_say(jobs->messages, "%s was cancelled", jobs->running->activity);
    }
    if (jobs->running != NULL) {
        worker_submit(jobs->worker, NULL);
        jobs->running = NULL;
    }
}

void jobs_collect(Jobs *jobs, unsigned wait_ms) {
    Job *job = worker_take(jobs->worker, wait_ms);
    if (job != NULL) {
        jobs->running = NULL;
        job->type->finish(job);
        job_free(job);
    }
}

const JobType *jobs_running(const Jobs *jobs) {
    return jobs->running;
}

bool jobs_is_user_waiting(const Jobs *jobs) {
    return jobs->running != NULL && jobs->running->activity != NULL;
}

bool jobs_describe(const Jobs *jobs, GString *out) {
    const int64_t running_ms = *jobs->now_ms - jobs->started_ms;
    if (!jobs_is_user_waiting(jobs) || running_ms < ANNOUNCE_MS) {
        return false;
    }
    const unsigned attempts = worker_progress(jobs->worker);
    g_string_append_printf(out, "%s... ", jobs->running->activity);
    label_append_duration((uint64_t)running_ms, out);
    if (attempts > 0) {
        const char *counted = jobs->running->counted;
        g_string_append_printf(out, ", %u %s", attempts, counted != NULL ? counted : "tried");
    }
    return true;
}

int64_t jobs_deadline(const Jobs *jobs) {
    return jobs_is_user_waiting(jobs) ? *jobs->now_ms + ANNOUNCE_MS : NO_DEADLINE;
}
