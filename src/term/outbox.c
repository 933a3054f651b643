/* The queue of bytes for the terminal, and writing them without blocking. */
#include "outbox.h"

#include "sudoku/base/clock.h"
#include "sudoku/base/memory.h"
#include "sudoku/base/thread.h"
#include "sudoku/term/term.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

enum {
    READ_BYTES = 1 << 14,
    /* When leaving: how long the terminal may take no byte, and how long it may take in all. */
    STALL_MS = 200,
    FINISH_MS = 1000,
};

struct Outbox {
    FILE *stream;
    int stream_end; /* where what is written to the stream comes out */
    pthread_t collector;
    pthread_mutex_t lock; /* over reading `stream_end`, and what follows */
    GString *queue;
    size_t sent;     /* of the queue */
    uint64_t passed; /* bytes that have left the queue */
};

/* The shell shares the descriptor's flags, so it is non-blocking only for the moment. Returns how
 * much is done with, which is all if the terminal has gone. */
static size_t write_at_once(const char *bytes, size_t length) {
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    const ssize_t count = write(STDOUT_FILENO, bytes, length);
    const bool is_full = count < 0 && (errno == EAGAIN || errno == EINTR);
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    if (count < 0) {
        return is_full ? 0 : length;
    }
    return (size_t)count;
}

/* Returns false if the terminal took too long. */
static bool write_patiently(const char *bytes, size_t length) {
    const int64_t start = clock_steady_ms();
    int64_t moved_at = start;
    for (size_t done = write_at_once(bytes, length); done < length;) {
        fd_set watched;
        FD_ZERO(&watched);
        FD_SET(STDOUT_FILENO, &watched);
        struct timeval timeout = {.tv_usec = (suseconds_t)STALL_MS * 1000};
        select(STDOUT_FILENO + 1, NULL, &watched, NULL, &timeout);
        const size_t count = write_at_once(bytes + done, length - done);
        const int64_t now = clock_steady_ms();
        done += count;
        moved_at = count > 0 ? now : moved_at;
        if (done < length && (now - moved_at >= STALL_MS || now - start >= FINISH_MS)) {
            return false;
        }
    }
    return true;
}

void outbox_force(const char *text) {
    const size_t length = strlen(text);
    if (write_at_once(text, length) < length) {
        tcflush(STDOUT_FILENO, TCOFLUSH);
        write_at_once(text, length);
    }
}

void term_say(const char *text) {
    write_patiently(text, strlen(text));
}

/* Takes the lock, and moves what is in the stream to the queue. Returns false at its end. */
static bool lock_and_collect(Outbox *outbox) {
    char bytes[READ_BYTES];
    ssize_t count = 0;
    pthread_mutex_lock(&outbox->lock);
    do {
        count = read(outbox->stream_end, bytes, sizeof bytes);
        g_string_append_len(outbox->queue, bytes, MAX(count, 0));
    } while (count == (ssize_t)sizeof bytes);
    return count != 0;
}

/* A screenful may be more than a pipe holds, and curses does not return until it is written. */
static void *keep_collecting(void *argument) {
    Outbox *outbox = argument;
    for (bool is_open = true; is_open;) {
        poll(&(struct pollfd){.fd = outbox->stream_end, .events = POLLIN}, 1, -1);
        is_open = lock_and_collect(outbox);
        pthread_mutex_unlock(&outbox->lock);
    }
    return NULL;
}

Outbox *outbox_open(Error *error) {
    int ends[2];
    if (pipe(ends) != 0) {
        error_from_errno(error);
        return NULL;
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    Outbox *outbox = memory_allocate(1, sizeof(Outbox));
    outbox->stream = fdopen(ends[1], "w");
    outbox->stream_end = ends[0];
    outbox->queue = g_string_new(NULL);
    pthread_mutex_init(&outbox->lock, NULL);
    outbox->collector = thread_start(keep_collecting, outbox);
    return outbox;
}

void outbox_close(Outbox *outbox) {
    fclose(outbox->stream);
    pthread_join(outbox->collector, NULL);
    close(outbox->stream_end);
    pthread_mutex_destroy(&outbox->lock);
    g_string_free(outbox->queue, TRUE);
    free(outbox);
}

FILE *outbox_stream(const Outbox *outbox) {
    return outbox->stream;
}

void outbox_add(Outbox *outbox, const char *text) {
    lock_and_collect(outbox);
    g_string_append(outbox->queue, text);
    pthread_mutex_unlock(&outbox->lock);
}

static void empty_queue(Outbox *outbox) {
    outbox->passed += outbox->queue->len;
    outbox->sent = 0;
    g_string_truncate(outbox->queue, 0);
}

bool outbox_send(Outbox *outbox) {
    lock_and_collect(outbox);
    const GString *queue = outbox->queue;
    if (outbox->sent < queue->len) {
        outbox->sent += write_at_once(queue->str + outbox->sent, queue->len - outbox->sent);
    }
    const bool is_done = outbox->sent == queue->len;
    if (is_done) {
        empty_queue(outbox);
    }
    pthread_mutex_unlock(&outbox->lock);
    return is_done;
}

uint64_t outbox_total(Outbox *outbox) {
    lock_and_collect(outbox);
    const uint64_t total = outbox->passed + outbox->queue->len;
    pthread_mutex_unlock(&outbox->lock);
    return total;
}

bool outbox_finish(Outbox *outbox) {
    lock_and_collect(outbox);
    const bool is_sent =
        write_patiently(outbox->queue->str + outbox->sent, outbox->queue->len - outbox->sent);
    empty_queue(outbox);
    pthread_mutex_unlock(&outbox->lock);
    return is_sent;
}
