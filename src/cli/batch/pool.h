/* Threads that work through a ring of slots, which one owner fills and empties in order. The pool
 * deals only in the slots' numbers, which count up for ever; slot n is at n % POOL_CAPACITY. */
#ifndef CLI_BATCH_POOL_H
#define CLI_BATCH_POOL_H

#include <stdbool.h>
#include <stdint.h>

enum {
    POOL_CAPACITY = 2048
};

typedef struct Pool Pool;
typedef void (*PoolWork)(void *context, unsigned thread, uint64_t slot);

/* Starts up to that many threads, which call `work` once for each slot that is offered. NULL if
 * none can be started. */
Pool *pool_start(unsigned thread_count, PoolWork work, void *context);
/* Waits for the work that has begun, drops the rest, and frees the pool. */
void pool_stop(Pool *pool);

/* Tells the threads that the slots before `end` are filled. */
void pool_offer(Pool *pool, uint64_t end);
/* If the slot's work is done, gives the slot back to the owner. */
bool pool_collect(Pool *pool, uint64_t slot);
/* Waits until the work up to an offered slot is likely to be done, but only for a moment. */
void pool_wait(Pool *pool, uint64_t slot);

#endif
