/* A table of ratings behind a lock. */
#include "files/rating_cache.h"

#include "sudoku/core/understanding.h"

#include <pthread.h>

/* A list has many puzzles to get through, so the very hardest get a lower bound. */
#define WORK_FOR_PUZZLE (1500 * BUDGET_WORK_IN_MS)

typedef struct {
    uint64_t key;
    Rating rating;
} Entry;

struct RatingCache {
    pthread_mutex_t mutex;
    GHashTable *entries;
};

RatingCache *rating_cache_create(void) {
    RatingCache *cache = g_atomic_rc_box_new0(RatingCache);
    pthread_mutex_init(&cache->mutex, NULL);
    cache->entries = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    return cache;
}

RatingCache *rating_cache_retain(RatingCache *cache) {
    return g_atomic_rc_box_acquire(cache);
}

static void clear(void *pointer) {
    RatingCache *cache = pointer;
    g_hash_table_unref(cache->entries);
    pthread_mutex_destroy(&cache->mutex);
}

void rating_cache_release(RatingCache *cache) {
    g_atomic_rc_box_release_full(cache, clear);
}

/* The same clues may come once with rules that we lack, and once without. */
static uint64_t key_of(const Puzzle *puzzle) {
    return puzzle_clue_fingerprint(puzzle) + puzzle_may_have_unknown_rules(puzzle);
}

bool rating_cache_find(RatingCache *cache, const Puzzle *puzzle, Rating *rating) {
    const uint64_t key = key_of(puzzle);
    pthread_mutex_lock(&cache->mutex);
    const Entry *entry = g_hash_table_lookup(cache->entries, &key);
    *rating = entry != NULL ? entry->rating : (Rating){.outcome = RATING_UNKNOWN};
    pthread_mutex_unlock(&cache->mutex);
    return entry != NULL;
}

Rating rating_cache_rate(RatingCache *cache, Rater *rater, const Puzzle *puzzle,
                         const atomic_bool *cancel) {
    Entry entry = {.key = key_of(puzzle)};
    if (rating_cache_find(cache, puzzle, &entry.rating)) {
        return entry.rating;
    }
    DigitSet clues[GRID_MAX_CELLS];
    puzzle_clues(puzzle, clues);
    Budget budget = budget_make_with_work(BUDGET_UNLIMITED, WORK_FOR_PUZZLE, cancel);
    entry.rating = rater_rate(rater, puzzle->rules, clues, (RatingOptions){0}, &budget);
    if (entry.rating.outcome != RATING_DONE && puzzle_may_have_unknown_rules(puzzle)) {
        entry.rating.outcome = RATING_UNKNOWN;
    }
    if (!budget_is_cancelled(&budget)) {
        pthread_mutex_lock(&cache->mutex);
        g_hash_table_add(cache->entries, g_memdup2(&entry, sizeof entry));
        pthread_mutex_unlock(&cache->mutex);
    }
    return entry.rating;
}
