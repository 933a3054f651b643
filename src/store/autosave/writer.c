/* The thread that writes autosaves, and its queue: the newest snapshot for each id. */
#include "sudoku/store/autosave_writer.h"

#include "sudoku/base/clock.h"
#include "sudoku/base/memory.h"
#include "sudoku/base/thread.h"

#include <stdlib.h>

typedef struct {
    AutosaveLabel label;
    Puzzle puzzle;
    bool has_failed; /* it waits for a sign that the disk works again */
    bool is_retry;
    bool is_last; /* the claim goes once it is written */
} Request;

struct AutosaveWriter {
    AutosaveStore *store;
    int wake_descriptor;
    pthread_t thread;
    bool has_thread; /* it starts with the first request */
    bool has_tidied;

    pthread_mutex_t mutex; /* guards all that follows */
    pthread_cond_t changed;
    GArray *requests;
    bool is_busy;
    AutosaveLabel busy_label;
    bool is_busy_with_last;
    bool is_stopping;
    bool has_failed;
    Error failure;
};

static void set_health(AutosaveWriter *writer, bool has_failed, const Error *failure) {
    pthread_mutex_lock(&writer->mutex);
    const bool is_news = writer->has_failed != has_failed;
    writer->has_failed = has_failed;
    writer->failure = *failure;
    pthread_mutex_unlock(&writer->mutex);
    if (is_news) {
        thread_wake(writer->wake_descriptor);
    }
}

/* A retry says nothing about the open document, so it leaves the health as it is. */
static bool write_request(AutosaveWriter *writer, const Request *request) {
    Error error = {0};
    const bool is_stored =
        autosave_store_save(writer->store, request->label, &request->puzzle, &error);
    if (!request->is_retry) {
        set_health(writer, !is_stored, &error);
    }
    if (!writer->has_tidied) {
        writer->has_tidied = true;
        AutosaveIndex *index = autosave_store_index(writer->store);
        if (autosave_index_try_refresh(index) && !autosave_index_is_large(index)) {
            autosave_store_tidy(writer->store, NULL);
        }
    }
    return is_stored;
}

/* The functions from here to `run` are called with the mutex held. */
static Request *request_at(const AutosaveWriter *writer, unsigned index) {
    return &g_array_index(writer->requests, Request, index);
}

static unsigned next_to_write(const AutosaveWriter *writer) {
    unsigned index = 0;
    while (index < writer->requests->len && request_at(writer, index)->has_failed) {
        index++;
    }
    return index;
}

static bool is_idle(const AutosaveWriter *writer) {
    return !writer->is_busy && next_to_write(writer) == writer->requests->len;
}

static unsigned index_of(const AutosaveWriter *writer, uint32_t id) {
    unsigned index = 0;
    while (index < writer->requests->len && request_at(writer, index)->label.id != id) {
        index++;
    }
    return index;
}

static Request take(AutosaveWriter *writer, unsigned index) {
    const Request request = *request_at(writer, index);
    g_array_remove_index(writer->requests, index);
    return request;
}

static void retry_failed(AutosaveWriter *writer) {
    for (unsigned index = 0; index < writer->requests->len; index++) {
        Request *request = request_at(writer, index);
        request->is_retry |= request->has_failed;
        request->has_failed = false;
    }
}

/* The editor may have left the puzzle by now, so a snapshot that failed is kept unless a newer one
 * has come. */
static void finish_request(AutosaveWriter *writer, Request request, bool is_stored) {
    const bool has_newer = index_of(writer, request.label.id) < writer->requests->len;
    request.is_last = writer->is_busy_with_last;
    if (is_stored && request.is_last && !has_newer) {
        autosave_store_release(writer->store, request.label.id);
    }
    if (is_stored || has_newer) {
        puzzle_free(&request.puzzle);
    } else {
        request.has_failed = true;
        g_array_append_val(writer->requests, request);
    }
    if (is_stored) {
        retry_failed(writer);
    }
    writer->is_busy = false;
    pthread_cond_broadcast(&writer->changed);
}

static void *run(void *argument) {
    AutosaveWriter *writer = argument;
    pthread_mutex_lock(&writer->mutex);
    while (!is_idle(writer) || !writer->is_stopping) {
        if (is_idle(writer)) {
            pthread_cond_wait(&writer->changed, &writer->mutex);
            continue;
        }
        const Request request = take(writer, next_to_write(writer));
        writer->is_busy = true;
        writer->busy_label = request.label;
        writer->is_busy_with_last = request.is_last;
        pthread_mutex_unlock(&writer->mutex);
        const bool is_stored = write_request(writer, &request);
        pthread_mutex_lock(&writer->mutex);
        finish_request(writer, request, is_stored);
    }
    pthread_mutex_unlock(&writer->mutex);
    return NULL;
}

AutosaveWriter *autosave_writer_start(AutosaveStore *store, int wake_descriptor) {
    AutosaveWriter *writer = memory_allocate(1, sizeof(AutosaveWriter));
    writer->store = store;
    writer->wake_descriptor = wake_descriptor;
    writer->requests = g_array_new(FALSE, FALSE, sizeof(Request));
    pthread_mutex_init(&writer->mutex, NULL);
    pthread_cond_init(&writer->changed, NULL);
    return writer;
}

void autosave_writer_stop(AutosaveWriter *writer) {
    pthread_mutex_lock(&writer->mutex);
    writer->is_stopping = true;
    retry_failed(writer);
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->mutex);
    if (writer->has_thread) {
        pthread_join(writer->thread, NULL);
    }
    pthread_cond_destroy(&writer->changed);
    pthread_mutex_destroy(&writer->mutex);
    for (unsigned index = 0; index < writer->requests->len; index++) {
        puzzle_free(&request_at(writer, index)->puzzle);
    }
    g_array_unref(writer->requests);
    free(writer);
}

void autosave_writer_submit(AutosaveWriter *writer, AutosaveLabel label, Puzzle *puzzle) {
    if (!writer->has_thread) {
        writer->thread = thread_start(run, writer);
        writer->has_thread = true;
    }
    pthread_mutex_lock(&writer->mutex);
    const unsigned index = index_of(writer, label.id);
    if (index < writer->requests->len) {
        Request older = take(writer, index);
        puzzle_free(&older.puzzle);
    }
    g_array_append_vals(writer->requests, &(Request){.label = label, .puzzle = *puzzle}, 1);
    *puzzle = (Puzzle){0};
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->mutex);
}

void autosave_writer_release(AutosaveWriter *writer, uint32_t id) {
    pthread_mutex_lock(&writer->mutex);
    const unsigned index = index_of(writer, id);
    if (index < writer->requests->len) {
        request_at(writer, index)->is_last = true;
    } else if (writer->is_busy && writer->busy_label.id == id) {
        writer->is_busy_with_last = true;
    } else {
        autosave_store_release(writer->store, id);
    }
    pthread_mutex_unlock(&writer->mutex);
}

void autosave_writer_flush(AutosaveWriter *writer) {
    pthread_mutex_lock(&writer->mutex);
    while (!is_idle(writer)) {
        pthread_cond_wait(&writer->changed, &writer->mutex);
    }
    pthread_mutex_unlock(&writer->mutex);
}

bool autosave_writer_wait(AutosaveWriter *writer, unsigned wait_ms) {
    const struct timespec deadline = clock_deadline(wait_ms);
    pthread_mutex_lock(&writer->mutex);
    while (!is_idle(writer) &&
           pthread_cond_timedwait(&writer->changed, &writer->mutex, &deadline) == 0) {
    }
    const bool is_done = is_idle(writer);
    pthread_mutex_unlock(&writer->mutex);
    return is_done;
}

static bool are_related(AutosaveLabel a, AutosaveLabel b) {
    return a.key == b.key || a.id == b.id;
}

bool autosave_writer_is_writing(AutosaveWriter *writer, AutosaveLabel label) {
    pthread_mutex_lock(&writer->mutex);
    bool is_writing = writer->is_busy && are_related(writer->busy_label, label);
    for (unsigned index = 0; index < writer->requests->len; index++) {
        is_writing |= are_related(request_at(writer, index)->label, label);
    }
    pthread_mutex_unlock(&writer->mutex);
    return is_writing;
}

bool autosave_writer_is_working(AutosaveWriter *writer, Error *error) {
    pthread_mutex_lock(&writer->mutex);
    const bool is_working = !writer->has_failed;
    if (!is_working && error != NULL) {
        *error = writer->failure;
    }
    pthread_mutex_unlock(&writer->mutex);
    return is_working;
}
