/* A small generator of random numbers whose sequence we fix ourselves. */
#include "sudoku/base/random.h"

#include <glib.h>

Random random_make(uint64_t seed, uint64_t stream) {
    Random random = {seed};
    random.state = random_next(&random) ^ stream;
    random.state = random_next(&random);
    return random;
}

uint64_t random_fresh_seed(void) {
    GRand *source = g_rand_new();
    const uint64_t high = g_rand_int(source);
    const uint64_t seed = high << 32 | g_rand_int(source);
    g_rand_free(source);
    return seed;
}

/* SplitMix64, by Steele, Lea and Flood. */
uint64_t random_next(Random *random) {
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t bits = random->state;
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

uint32_t random_below(Random *random, uint32_t bound) {
    return (uint32_t)((random_next(random) >> 32) * bound >> 32);
}

void random_shuffle(Random *random, void *items, uint32_t count, size_t size) {
    uint8_t *bytes = items;
    for (; count > 1; count--) {
        uint8_t *last = bytes + (count - 1) * size;
        uint8_t *chosen = bytes + random_below(random, count) * size;
        for (size_t at = 0; at < size; at++) {
            const uint8_t kept = last[at];
            last[at] = chosen[at];
            chosen[at] = kept;
        }
    }
}
