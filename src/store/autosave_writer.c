#include "sudoku/store/autosave_writer.h"

#include "sudoku/base/clock.h"
#include "sudoku/base/memory.h"
#include "sudoku/base/thread.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    AutosaveLabel label;
    Puzzle puzzle;
    bool has_failed; /* it waits for a sign that the disk works again */
    bool is_retry;
} Request;

struct AutosaveWriter {
    AutosaveStore *shelf;
    int wake_descriptor;
    pthread_t thread;
    bool has_thread; /* it starts with the first request */
    bool has_tidied;

    pthread_mutex_t mutex; /* guards all that follows */
    pthread_cond_t changed;
    Request *requests;
    size_t count, capacity;
    bool is_busy;
    uint64_t busy_key;
    bool is_stopping;
    bool has_failed;
    Error failure;
};

static void report(AutosaveWriter *autosave, bool has_failed, const Error *failure) {
    pthread_mutex_lock(&autosave->mutex);
    const bool is_news = autosave->has_failed != has_failed;
    autosave->has_failed = has_failed;
    autosave->failure = *failure;
    pthread_mutex_unlock(&autosave->mutex);
    if (is_news) {
        thread_wake(autosave->wake_descriptor);
    }
}

/* A retry says nothing about the open document, so it leaves the health as it is. */
static bool serve(AutosaveWriter *autosave, const Request *request) {
    Error error = {0};
    const bool is_stored =
        autosave_store_store(autosave->shelf, request->label, &request->puzzle, &error);
    if (!request->is_retry) {
        report(autosave, !is_stored, &error);
    }
    if (!autosave->has_tidied) {
        autosave->has_tidied = true;
        autosave_store_tidy(autosave->shelf, request->label.id);
    }
    return is_stored;
}

/* The functions from here to `run` are called with the mutex held. */
static size_t next_to_write(const AutosaveWriter *autosave) {
    size_t index = 0;
    while (index < autosave->count && autosave->requests[index].has_failed) {
        index++;
    }
    return index;
}

static bool is_idle(const AutosaveWriter *autosave) {
    return !autosave->is_busy && next_to_write(autosave) == autosave->count;
}

static size_t index_of(const AutosaveWriter *autosave, uint32_t id) {
    size_t index = 0;
    while (index < autosave->count && autosave->requests[index].label.id != id) {
        index++;
    }
    return index;
}

static Request take(AutosaveWriter *autosave, size_t index) {
    const Request request = autosave->requests[index];
    memmove(&autosave->requests[index], &autosave->requests[index + 1],
            (--autosave->count - index) * sizeof(Request));
    return request;
}

static void append(AutosaveWriter *autosave, Request request) {
    autosave->requests = memory_reserve(autosave->requests, &autosave->capacity,
                                        autosave->count + 1, sizeof(Request));
    autosave->requests[autosave->count++] = request;
}

static void retry_failed(AutosaveWriter *autosave) {
    for (size_t index = 0; index < autosave->count; index++) {
        Request *request = &autosave->requests[index];
        request->is_retry |= request->has_failed;
        request->has_failed = false;
    }
}

/* The editor may have left the puzzle by now, so a snapshot that failed is kept unless a newer one
 * has come. */
static void conclude(AutosaveWriter *autosave, Request request, bool is_stored) {
    if (is_stored || index_of(autosave, request.label.id) < autosave->count) {
        puzzle_free(&request.puzzle);
    } else {
        request.has_failed = true;
        append(autosave, request);
    }
    if (is_stored) {
        retry_failed(autosave);
    }
    autosave->is_busy = false;
    pthread_cond_broadcast(&autosave->changed);
}

static void *run(void *argument) {
    AutosaveWriter *autosave = argument;
    pthread_mutex_lock(&autosave->mutex);
    while (!is_idle(autosave) || !autosave->is_stopping) {
        if (is_idle(autosave)) {
            pthread_cond_wait(&autosave->changed, &autosave->mutex);
            continue;
        }
        const Request request = take(autosave, next_to_write(autosave));
        autosave->is_busy = true;
        autosave->busy_key = request.label.key;
        pthread_mutex_unlock(&autosave->mutex);
        const bool is_stored = serve(autosave, &request);
        pthread_mutex_lock(&autosave->mutex);
        conclude(autosave, request, is_stored);
    }
    pthread_mutex_unlock(&autosave->mutex);
    return NULL;
}

AutosaveWriter *autosave_writer_start(AutosaveStore *shelf, int wake_descriptor) {
    AutosaveWriter *autosave = memory_allocate(1, sizeof(AutosaveWriter));
    autosave->shelf = shelf;
    autosave->wake_descriptor = wake_descriptor;
    pthread_mutex_init(&autosave->mutex, NULL);
    pthread_cond_init(&autosave->changed, NULL);
    return autosave;
}

void autosave_writer_stop(AutosaveWriter *autosave) {
    pthread_mutex_lock(&autosave->mutex);
    autosave->is_stopping = true;
    retry_failed(autosave);
    pthread_cond_broadcast(&autosave->changed);
    pthread_mutex_unlock(&autosave->mutex);
    if (autosave->has_thread) {
        pthread_join(autosave->thread, NULL);
    }
    pthread_cond_destroy(&autosave->changed);
    pthread_mutex_destroy(&autosave->mutex);
    for (size_t index = 0; index < autosave->count; index++) {
        puzzle_free(&autosave->requests[index].puzzle);
    }
    free(autosave->requests);
    free(autosave);
}

void autosave_writer_submit(AutosaveWriter *autosave, AutosaveLabel label, Puzzle *puzzle) {
    if (!autosave->has_thread) {
        autosave->thread = thread_start(run, autosave);
        autosave->has_thread = true;
    }
    pthread_mutex_lock(&autosave->mutex);
    const size_t index = index_of(autosave, label.id);
    if (index < autosave->count) {
        Request older = take(autosave, index);
        puzzle_free(&older.puzzle);
    }
    append(autosave, (Request){.label = label, .puzzle = *puzzle});
    *puzzle = (Puzzle){0};
    pthread_cond_broadcast(&autosave->changed);
    pthread_mutex_unlock(&autosave->mutex);
}

void autosave_writer_flush(AutosaveWriter *autosave) {
    pthread_mutex_lock(&autosave->mutex);
    while (!is_idle(autosave)) {
        pthread_cond_wait(&autosave->changed, &autosave->mutex);
    }
    pthread_mutex_unlock(&autosave->mutex);
}

bool autosave_writer_wait(AutosaveWriter *autosave, unsigned wait_ms) {
    const struct timespec deadline = clock_deadline(wait_ms);
    pthread_mutex_lock(&autosave->mutex);
    while (!is_idle(autosave) &&
           pthread_cond_timedwait(&autosave->changed, &autosave->mutex, &deadline) == 0) {
    }
    const bool is_done = is_idle(autosave);
    pthread_mutex_unlock(&autosave->mutex);
    return is_done;
}

bool autosave_writer_is_writing(AutosaveWriter *autosave, uint64_t key) {
    pthread_mutex_lock(&autosave->mutex);
    bool is_writing = autosave->is_busy && autosave->busy_key == key;
    for (size_t index = 0; index < autosave->count; index++) {
        is_writing |= autosave->requests[index].label.key == key;
    }
    pthread_mutex_unlock(&autosave->mutex);
    return is_writing;
}

bool autosave_writer_is_working(AutosaveWriter *autosave, Error *error) {
    pthread_mutex_lock(&autosave->mutex);
    const bool is_working = !autosave->has_failed;
    if (!is_working && error != NULL) {
        *error = autosave->failure;
    }
    pthread_mutex_unlock(&autosave->mutex);
    return is_working;
}
