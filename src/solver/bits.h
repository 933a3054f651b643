/* Small questions about the bits of a word, for the searches' inner loops. */
#ifndef SOLVER_BITS_H
#define SOLVER_BITS_H

#include <stdbool.h>
#include <stdint.h>

/* The index of the lowest bit of a set that is not empty. */
static inline unsigned lowest_bit(uint32_t bits) {
    return (unsigned)__builtin_ctz(bits);
}

static inline unsigned lowest_in_word(uint64_t bits) {
    return (unsigned)__builtin_ctzll(bits);
}

/* The index of the highest bit of a set that is not empty. */
static inline unsigned highest_bit(uint32_t bits) {
    return 31U ^ (unsigned)__builtin_clz(bits);
}

/* Whether at least two bits are set. */
static inline bool has_several(uint32_t bits) {
    return (bits & (bits - 1)) != 0;
}

#endif
