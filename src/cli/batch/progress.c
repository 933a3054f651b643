/* Draws and clears the line that counts the puzzles done. */
#include "progress.h"

#include "sudoku/base/clock.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum {
    FIRST_DELAY_MS = 1000,
    INTERVAL_MS = 200,
    LINE_WIDTH = 40,
};

Progress progress_start(void) {
    return (Progress){.is_wanted = isatty(STDERR_FILENO) != 0,
                      .due_ms = clock_steady_ms() + FIRST_DELAY_MS};
}

void progress_update(Progress *progress, uint64_t done, uint64_t total) {
    if (!progress->is_wanted || clock_steady_ms() < progress->due_ms) {
        return;
    }
    progress->due_ms = clock_steady_ms() + INTERVAL_MS;
    progress->is_shown = true;
    if (total > 0) {
        fprintf(stderr, "\r%" PRIu64 " of %" PRIu64 " puzzles done", done, total);
    } else {
        fprintf(stderr, "\r%" PRIu64 " %s done", done, done == 1 ? "puzzle" : "puzzles");
    }
}

void progress_clear(Progress *progress) {
    if (progress->is_shown) {
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
        progress->is_shown = false;
    }
}
