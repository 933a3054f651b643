/* The threads of a batch. Each takes a few slots at a time, as many as it can do in a moment. */
#include "pool.h"

#include "sudoku/base/clock.h"
#include "sudoku/base/memory.h"
#include "sudoku/base/thread.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    SHARE_US = 50, /* of work taken at once: the lock then costs little, and nobody hoards */
    LARGEST_SHARE = 32,
    WAIT_MS = 20,
};

struct Pool {
    PoolWork work;
    void *context;
    pthread_t *threads;
    unsigned thread_count;
    atomic_uint next_thread;
    atomic_bool is_done[POOL_CAPACITY];
    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t has_work, has_results;
    uint64_t offered, claimed, awaited;
    bool is_stopping;
};

/* With the lock held: waits for work and takes up to `wish` slots. Returns 0 when it is over. */
static uint64_t claim(Pool *pool, uint64_t wish, uint64_t *first) {
    while (pool->claimed == pool->offered && !pool->is_stopping) {
        pthread_cond_wait(&pool->has_work, &pool->lock);
    }
    if (pool->is_stopping) {
        return 0;
    }
    const uint64_t fair = (pool->offered - pool->claimed - 1) / pool->thread_count + 1;
    const uint64_t count = MIN(wish, fair);
    *first = pool->claimed;
    pool->claimed += count;
    return count;
}

static void *run_thread(void *argument) {
    Pool *pool = argument;
    const unsigned thread = atomic_fetch_add(&pool->next_thread, 1);
    uint64_t first = 0;
    pthread_mutex_lock(&pool->lock);
    for (uint64_t wish = 1, count; (count = claim(pool, wish, &first)) > 0;) {
        pthread_mutex_unlock(&pool->lock);
        const int64_t start_us = clock_steady_us();
        for (uint64_t slot = first; slot < first + count; slot++) {
            pool->work(pool->context, thread, slot);
            atomic_store_explicit(&pool->is_done[slot % POOL_CAPACITY], true, memory_order_release);
        }
        wish = count * SHARE_US / (uint64_t)(clock_steady_us() - start_us + 1) + 1;
        wish = MIN(wish, LARGEST_SHARE);
        pthread_mutex_lock(&pool->lock);
        if (pool->awaited >= first && pool->awaited < first + count) {
            pthread_cond_signal(&pool->has_results);
        }
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

Pool *pool_start(unsigned thread_count, PoolWork work, void *context) {
    Pool *pool = memory_allocate(1, sizeof(Pool));
    pool->work = work;
    pool->context = context;
    pool->threads = memory_allocate(thread_count, sizeof(pthread_t));
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_work, NULL);
    pthread_cond_init(&pool->has_results, NULL);
    while (pool->thread_count < thread_count &&
           thread_try_start(&pool->threads[pool->thread_count], run_thread, pool)) {
        pool->thread_count++;
    }
    if (pool->thread_count == 0) {
        pool_stop(pool);
        return NULL;
    }
    return pool;
}

void pool_stop(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->is_stopping = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    for (unsigned index = 0; index < pool->thread_count; index++) {
        pthread_join(pool->threads[index], NULL);
    }
    pthread_cond_destroy(&pool->has_work);
    pthread_cond_destroy(&pool->has_results);
    pthread_mutex_destroy(&pool->lock);
    free(pool->threads);
    free(pool);
}

void pool_offer(Pool *pool, uint64_t end) {
    pthread_mutex_lock(&pool->lock);
    if (end > pool->offered) {
        pool->offered = end;
        pthread_cond_broadcast(&pool->has_work);
    }
    pthread_mutex_unlock(&pool->lock);
}

bool pool_collect(Pool *pool, uint64_t slot) {
    atomic_bool *is_done = &pool->is_done[slot % POOL_CAPACITY];
    if (!atomic_load_explicit(is_done, memory_order_acquire)) {
        return false;
    }
    atomic_store_explicit(is_done, false, memory_order_relaxed);
    return true;
}

void pool_wait(Pool *pool, uint64_t slot) {
    const struct timespec until = clock_deadline(WAIT_MS);
    pthread_mutex_lock(&pool->lock);
    if (!atomic_load(&pool->is_done[slot % POOL_CAPACITY])) {
        pool->awaited = slot;
        pthread_cond_timedwait(&pool->has_results, &pool->lock, &until);
    }
    pthread_mutex_unlock(&pool->lock);
}
