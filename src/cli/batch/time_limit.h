/* --seconds: a cancel flag for each thread of a batch, which is raised when the thread has had one
 * puzzle for too long. The searches themselves never read a clock. */
#ifndef CLI_BATCH_TIME_LIMIT_H
#define CLI_BATCH_TIME_LIMIT_H

#include "../options.h"

#include <stdatomic.h>

/* A subcommand that has this row in its options gets the limit from batch_run. */
#define TIME_LIMIT_OPTION \
    { .name = "seconds", .argument = "N", .help = "give up on a puzzle after N seconds" }

typedef struct TimeLimit TimeLimit;

/* Reads --seconds, or prints why it cannot. Without the option `*limit_ms` is 0. */
bool time_limit_read(const Arguments *arguments, int64_t *limit_ms);

/* Starts the thread that watches the time. */
TimeLimit *time_limit_create(int64_t limit_ms, unsigned thread_count);
void time_limit_free(TimeLimit *limit);

/* Starts the time of the thread's next puzzle, and returns its flag. */
const atomic_bool *time_limit_restart(TimeLimit *limit, unsigned thread);
/* Raises every flag for good. */
void time_limit_cancel(TimeLimit *limit);

#endif
