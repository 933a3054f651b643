/* Seeded random numbers that are the same on every machine. Seeds are part of the interface:
 * changing the sequence changes the puzzles that `generate --seed` gives. */
#ifndef SUDOKU_BASE_RANDOM_H
#define SUDOKU_BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* Different streams of one seed are independent, so that threads need not share a generator. */
Random random_make(uint64_t seed, uint64_t stream);
/* A seed that differs between calls and between processes. */
uint64_t random_fresh_seed(void);
/* The next 64 bits of the sequence. */
uint64_t random_next(Random *random);
/* From 0 to `bound` - 1. */
uint32_t random_below(Random *random, uint32_t bound);
/* Puts `count` items of `size` bytes in a random order. */
void random_shuffle(Random *random, void *items, uint32_t count, size_t size);

#endif
