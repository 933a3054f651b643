/* The background thread, and the hand-over of jobs to it and back. */
#include "analysis/worker.h"

#include "sudoku/base/clock.h"
#include "sudoku/base/memory.h"
#include "sudoku/base/thread.h"

#include <pthread.h>
#include <stdlib.h>

/* Three jobs may follow a change, and an idle editor is to be idle within a minute. */
#define BACKGROUND_WORK (BUDGET_USUAL_WORK / 3)

struct Worker {
    int wake_descriptor;
    pthread_t thread;
    bool has_thread; /* it starts with the first job */

    pthread_mutex_t mutex; /* guards all that follows */
    pthread_cond_t changed;
    Job *waiting;
    Job *running;
    Job *finished;
    bool is_stopping;
};

void *job_create(const JobType *type, void *owner, const Puzzle *position) {
    Job *job = memory_allocate(1, type->size);
    job->type = type;
    job->owner = owner;
    job->position = puzzle_copy_position(position);
    atomic_init(&job->is_cancelled, false);
    atomic_init(&job->progress, 0);
    return job;
}

void job_free(Job *job) {
    if (job == NULL) {
        return;
    }
    if (job->type->release != NULL) {
        job->type->release(job);
    }
    puzzle_free(&job->position);
    free(job);
}

Budget job_budget(const Job *job, uint64_t nodes) {
    const uint64_t work = job->type->activity == NULL ? BACKGROUND_WORK : BUDGET_UNLIMITED;
    return budget_make_with_work(nodes, work, &job->is_cancelled);
}

static void deliver(Worker *worker, Job *job) {
    worker->running = NULL;
    if (atomic_load(&job->is_cancelled)) {
        job_free(job);
        return;
    }
    worker->finished = job;
    pthread_cond_broadcast(&worker->changed);
    thread_wake(worker->wake_descriptor);
}

static void *run(void *argument) {
    Worker *worker = argument;
    pthread_mutex_lock(&worker->mutex);
    while (!worker->is_stopping) {
        Job *job = worker->waiting;
        if (job == NULL) {
            pthread_cond_wait(&worker->changed, &worker->mutex);
            continue;
        }
        worker->waiting = NULL;
        worker->running = job;
        pthread_mutex_unlock(&worker->mutex);
        job->type->run(job);
        pthread_mutex_lock(&worker->mutex);
        deliver(worker, job);
    }
    pthread_mutex_unlock(&worker->mutex);
    return NULL;
}

Worker *worker_create(int wake_descriptor) {
    Worker *worker = memory_allocate(1, sizeof(Worker));
    worker->wake_descriptor = wake_descriptor;
    pthread_mutex_init(&worker->mutex, NULL);
    pthread_cond_init(&worker->changed, NULL);
    return worker;
}

void worker_destroy(Worker *worker) {
    worker_submit(worker, NULL);
    pthread_mutex_lock(&worker->mutex);
    worker->is_stopping = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    if (worker->has_thread) {
        pthread_join(worker->thread, NULL);
    }
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
    free(worker);
}

void worker_submit(Worker *worker, Job *job) {
    if (job != NULL && !worker->has_thread) {
        worker->thread = thread_start(run, worker);
        worker->has_thread = true;
    }
    pthread_mutex_lock(&worker->mutex);
    if (worker->running != NULL) {
        atomic_store(&worker->running->is_cancelled, true);
    }
    job_free(worker->waiting);
    job_free(worker->finished);
    worker->finished = NULL;
    worker->waiting = job;
    if (job != NULL) {
        pthread_cond_broadcast(&worker->changed);
    }
    pthread_mutex_unlock(&worker->mutex);
}

Job *worker_take(Worker *worker, unsigned wait_ms) {
    const struct timespec deadline = clock_deadline(wait_ms);
    pthread_mutex_lock(&worker->mutex);
    while (wait_ms > 0 && worker->finished == NULL &&
           pthread_cond_timedwait(&worker->changed, &worker->mutex, &deadline) == 0) {
    }
    Job *job = worker->finished;
    worker->finished = NULL;
    pthread_mutex_unlock(&worker->mutex);
    return job;
}

unsigned worker_progress(Worker *worker) {
    pthread_mutex_lock(&worker->mutex);
    const unsigned progress = worker->running != NULL ? atomic_load(&worker->running->progress) : 0;
    pthread_mutex_unlock(&worker->mutex);
    return progress;
}
