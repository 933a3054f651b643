/* Eight sets of digits side by side, which one instruction of any usual processor works on. */
#ifndef SOLVER_BACKTRACK_LANES_H
#define SOLVER_BACKTRACK_LANES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum {
    LANE_COUNT = 8,
    LANE_DIGITS = 16,
    WORD_BITS = 64,
};

/* A DigitSet that fits a lane. */
typedef uint16_t Digits;
typedef Digits Lanes __attribute__((vector_size(LANE_COUNT * sizeof(Digits))));

/* How many vectors hold so many lanes. */
static inline unsigned lanes_needed(size_t count) {
    return (unsigned)((count + LANE_COUNT - 1) / LANE_COUNT);
}

static inline Lanes lanes_of(unsigned digits) {
    return (Lanes){0} + (Digits)digits;
}

/* These two give a mask: all ones in the lanes where the answer is yes. */
static inline Lanes lanes_are_empty(Lanes sets) {
    return (Lanes)(sets == 0);
}

static inline Lanes lanes_have_one_at_most(Lanes sets) {
    return lanes_are_empty(sets & (sets - 1));
}

/* The number of digits in each lane. */
static inline Lanes lanes_count(Lanes sets) {
    sets -= sets >> 1 & 0x5555;
    sets = (sets & 0x3333) + (sets >> 2 & 0x3333);
    return ((sets + (sets >> 4)) & 0x0F0F) * 0x0101 >> 8;
}

/* A bit for each lane that is not empty. */
static inline unsigned lanes_in_use(Lanes sets) {
#ifdef __SSE2__
    const __m128i empty = (__m128i)lanes_are_empty(sets);
    return (uint8_t)~_mm_movemask_epi8(_mm_packs_epi16(empty, empty));
#else
    unsigned bits = 0;
    for (unsigned lane = 0; lane < LANE_COUNT; lane++) {
        bits |= (unsigned)(sets[lane] != 0) << lane;
    }
    return bits;
#endif
}

/* Adds those bits to a bit set, for the vector with this index in an array. */
static inline void lanes_note_in_use(Lanes sets, unsigned vector, uint64_t *words) {
    const unsigned first = vector * LANE_COUNT;
    words[first / WORD_BITS] |= (uint64_t)lanes_in_use(sets) << first % WORD_BITS;
}

/* The digits that any lane has. */
static inline Digits lanes_union(Lanes sets) {
    typedef uint64_t Halves __attribute__((vector_size(sizeof(Lanes))));
    uint64_t folded = ((Halves)sets)[0] | ((Halves)sets)[1];
    folded |= folded >> 2 * LANE_DIGITS;
    return (Digits)(folded | folded >> LANE_DIGITS);
}

#endif
