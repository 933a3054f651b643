/* The classic search for any processor; the compiler maps it to SSE2, NEON or plain words. A plane
 * is three vectors, one for each band. Each has a word for each stack, and a spare one:
 *
 *     bit  31 30  29  28 ... 20  19  18 ... 10   9  8 ... 0
 *           0  0   g    slot 2    g    slot 1    g   slot 0
 *
 * The guard bits g are zero. They catch the carry when one sum works on three sets. */
#include "classic/classic.h"

#define TARGET
#define KERNEL static inline __attribute__((always_inline))

typedef uint32_t Vector __attribute__((vector_size(4 * sizeof(uint32_t))));

enum {
    PARTS = SIDE,
    FIELD_BITS = CLASSIC_SIZE + 1,
    FIELD_ONES = 1 | 1 << FIELD_BITS | 1 << 2 * FIELD_BITS,
    FIELD_DIGITS = FIELD_ONES * ALL_DIGITS,
    FIELD_GUARDS = FIELD_ONES << CLASSIC_SIZE,
};

KERNEL Vector shift_slots(Vector vector, unsigned slots) {
    if (slots == 0) {
        return vector;
    }
    return (vector >> slots * FIELD_BITS | vector << (SIDE - slots) * FIELD_BITS) & FIELD_DIGITS;
}

KERNEL Vector shift_stacks(Vector vector, unsigned stacks, unsigned slots) {
    const Vector turned = shift_slots(vector, slots);
    return (Vector){turned[stacks], turned[(stacks + 1) % SIDE], turned[(stacks + 2) % SIDE],
                    turned[SIDE]};
}

KERNEL Vector shift_bands(const Vector *plane, unsigned part, unsigned bands, unsigned slots) {
    return shift_slots(plane[(part + bands) % PARTS], slots);
}

/* Adding all nine bits to a set takes one from it, and carries into its guard unless it is empty.
 * So this is set & (set - 1) for three sets at once, and no borrow crosses from one to the next. */
KERNEL Vector without_first(Vector sets) {
    return sets & (sets + FIELD_DIGITS);
}

/* All digits in each set that is not empty: its guard is bit 9, and 512 - 1 is nine ones. */
KERNEL Vector where_any(Vector sets) {
    const Vector guards = (sets + FIELD_DIGITS) & FIELD_GUARDS;
    return guards - (guards >> CLASSIC_SIZE);
}

KERNEL Vector keep_singles(Vector sets) {
    return sets & ~where_any(without_first(sets));
}

KERNEL Vector narrow_if_any(Vector sets, Vector by) {
    return sets & ~(where_any(by) ^ by);
}

KERNEL Vector narrow_if_three(Vector sets, Vector by) {
    return sets & (by | ~where_any(without_first(without_first(by))));
}

KERNEL Vector mark_empty(Vector a, Vector b, Vector c) {
    const Vector carried = (a + FIELD_DIGITS) & (b + FIELD_DIGITS) & (c + FIELD_DIGITS);
    return (~carried & FIELD_GUARDS) >> CLASSIC_SIZE;
}

KERNEL bool has_any(Vector vector) {
    return ((vector[0] | vector[1] | vector[2]) & FIELD_DIGITS) != 0;
}

KERNEL Vector one_lane(unsigned part, unsigned lane, DigitSet digits) {
    const Vector boxes = {part * SIDE, part * SIDE + 1, part * SIDE + 2, CLASSIC_SIZE};
    return (Vector)(boxes == lane / SIDE) & digits << lane % SIDE * FIELD_BITS;
}

KERNEL uint64_t read_box(const Vector *plane, unsigned band, unsigned stack) {
    return plane[band][stack];
}

KERNEL void write_box(Vector *plane, unsigned band, unsigned stack, uint64_t sets) {
    plane[band][stack] = (uint32_t)sets;
}

#include "classic/search.h"

bool classic_search_portable(const DigitSet *allowed, Query *query, Fallback fallback) {
    return search(allowed, query, fallback);
}
