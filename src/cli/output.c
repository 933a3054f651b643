/* Writes results to standard output or a file, and errors to standard error. */
#include "output.h"

#include "sudoku/base/memory.h"
#include "sudoku/formats/format.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void output_report(const char *source, const Error *error) {
    g_autoptr(GString) message = g_string_new(NULL);
    error_describe(error, source, message);
    fprintf(stderr, "%s\n", message->str);
}

static void report_failure(const Output *output, Error *cause) {
    error_set(cause, "cannot write: %s", cause->message);
    output_report(output->name, cause);
}

Output output_standard(void) {
    return (Output){
        .descriptor = STDOUT_FILENO, .name = "standard output", .buffer = g_string_new(NULL)};
}

/* A signal that ends a long job must not leave its half-written file behind. */
static _Atomic(char *) unfinished_file;

static void remove_unfinished_file(int signal_number) {
    const char *path = atomic_load(&unfinished_file);
    if (path != NULL) {
        unlink(path);
    }
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void guard_unfinished_file(const char *path) {
    /* All that end a program from outside, and the abort for want of memory. */
    static const int signals[] = {SIGINT,  SIGTERM,   SIGHUP,  SIGQUIT, SIGPIPE, SIGXCPU,
                                  SIGALRM, SIGVTALRM, SIGUSR1, SIGUSR2, SIGABRT};
    atomic_store(&unfinished_file, g_strdup(path));
    for (size_t index = 0; index < COUNT_OF(signals); index++) {
        if (signal(signals[index], remove_unfinished_file) == SIG_IGN) {
            signal(signals[index], SIG_IGN);
        }
    }
}

/* The version stands at the top, so a large file need not be read to its end. */
static bool check_not_newer(const char *path, Error *error) {
    enum {
        ENOUGH_BYTES = 1 << 20
    };
    struct stat status;
    g_autoptr(GString) start = g_string_new(NULL);
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
        file_load(path, ENOUGH_BYTES, start, NULL);
    }
    const bool is_newer = format_is_newer_native(start->str, start->len);
    return !is_newer || error_set(error, "this file is from a newer version of sudoku-tui");
}

bool output_open(Output *output, const char *path) {
    *output = output_standard();
    if (path == NULL || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0) {
        return true;
    }
    output->name = path;
    Error error;
    if (!check_not_newer(path, &error) || !file_save_begin(&output->save, path, &error)) {
        report_failure(output, &error);
        text_free(output->buffer);
        return false;
    }
    output->is_file = true;
    output->descriptor = output->save.descriptor;
    guard_unfinished_file(output->save.temporary);
    return true;
}

bool output_flush(Output *output) {
    if (output->failure == 0 &&
        !file_write_all(output->descriptor, output->buffer->str, output->buffer->len)) {
        output->failure = errno;
    }
    g_string_truncate(output->buffer, 0);
    return output->failure == 0;
}

ExitStatus output_close(Output *output, ExitStatus status) {
    Error error;
    bool is_written = output_flush(output);
    text_free(output->buffer);
    if (!is_written) {
        errno = output->failure;
        error_from_errno(&error);
    }
    if (output->is_file) {
        if (is_written && !output->is_discarded) {
            is_written = file_save_commit(&output->save, &error);
        } else {
            file_save_cancel(&output->save);
        }
        g_free(atomic_exchange(&unfinished_file, NULL));
    }
    if (!is_written && output->failure != EPIPE) {
        report_failure(output, &error);
    }
    return is_written ? status : STATUS_ERROR;
}
