/* A line on standard error, if that is a terminal, that counts the puzzles done in a long job. */
#ifndef CLI_BATCH_PROGRESS_H
#define CLI_BATCH_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool is_wanted;
    bool is_shown;
    int64_t due_ms;
} Progress;

/* Starts the wait before the line first shows. */
Progress progress_start(void);
/* Draws the line when it is due. `total` is 0 if it is not known. */
void progress_update(Progress *progress, uint64_t done, uint64_t total);
/* Call before anything else is written to the terminal, and at the end. */
void progress_clear(Progress *progress);

#endif
