/* The classic search with AVX2. A plane is three registers, one for each band:
 *
 *     16-bit lane  0 1 2 3   4 5 6 7   8 9 10 11   12 ... 15
 *           slot   0 1 2 -   0 1 2 -   0 1 2  -
 *           stack     0         1          2         spare */
#include "classic/classic.h"

#if CLASSIC_HAS_X86_PATHS

#include <immintrin.h>

#define TARGET __attribute__((target("avx2,popcnt,bmi")))
#define KERNEL static inline __attribute__((always_inline)) TARGET

typedef __m256i Vector;

enum {
    PARTS = SIDE,
    FIELD_BITS = 16,
    SPARE = SIDE * CLASSIC_SIZE, /* as a lane's number, it is beyond every lane in use */
};

/* The same three sets in every box. */
KERNEL Vector each_box(int64_t first, int64_t second, int64_t third) {
    const int64_t sets = first | second << FIELD_BITS | third << 2 * FIELD_BITS;
    return _mm256_setr_epi64x(sets, sets, sets, 0);
}

/* Each order lists the bytes of two boxes: their three slots rotated, then the spare lane. */
KERNEL Vector shift_slots(Vector vector, unsigned slots) {
    const __m128i by_one = _mm_setr_epi8(2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15);
    const __m128i by_two = _mm_setr_epi8(4, 5, 0, 1, 2, 3, 6, 7, 12, 13, 8, 9, 10, 11, 14, 15);
    const __m128i order = slots == 1 ? by_one : by_two;
    return slots == 0 ? vector : _mm256_shuffle_epi8(vector, _mm256_set_m128i(order, order));
}

KERNEL Vector shift_stacks(Vector vector, unsigned stacks, unsigned slots) {
    const Vector turned = shift_slots(vector, slots);
    if (stacks == 0) {
        return turned;
    }
    return stacks == 1 ? _mm256_permute4x64_epi64(turned, _MM_SHUFFLE(3, 0, 2, 1))
                       : _mm256_permute4x64_epi64(turned, _MM_SHUFFLE(3, 1, 0, 2));
}

KERNEL Vector shift_bands(const Vector *plane, unsigned part, unsigned bands, unsigned slots) {
    return shift_slots(plane[(part + bands) % PARTS], slots);
}

/* set & (set - 1) clears the lowest bit, so it is empty if the set had at most one digit. */
KERNEL Vector without_first(Vector sets) {
    return sets & _mm256_add_epi16(sets, _mm256_set1_epi16(-1));
}

KERNEL Vector where_empty(Vector sets) {
    return _mm256_cmpeq_epi16(sets, _mm256_setzero_si256());
}

KERNEL Vector keep_singles(Vector sets) {
    return sets & where_empty(without_first(sets));
}

KERNEL Vector narrow_if_any(Vector sets, Vector by) {
    return sets & (by | where_empty(by));
}

KERNEL Vector narrow_if_three(Vector sets, Vector by) {
    return sets & (by | where_empty(without_first(without_first(by))));
}

KERNEL Vector mark_empty(Vector a, Vector b, Vector c) {
    return where_empty(_mm256_min_epu16(_mm256_min_epu16(a, b), c));
}

KERNEL bool has_any(Vector vector) {
    return !_mm256_testz_si256(vector, each_box(ALL_DIGITS, ALL_DIGITS, ALL_DIGITS));
}

KERNEL Vector one_lane(unsigned part, unsigned lane, DigitSet digits) {
    const Vector in_band = _mm256_setr_epi16(0, 1, 2, SPARE, 3, 4, 5, SPARE, 6, 7, 8, SPARE, SPARE,
                                             SPARE, SPARE, SPARE);
    const Vector lanes = _mm256_add_epi16(in_band, _mm256_set1_epi16((short)(part * CLASSIC_SIZE)));
    return _mm256_cmpeq_epi16(lanes, _mm256_set1_epi16((short)lane)) &
           _mm256_set1_epi16((short)digits);
}

KERNEL uint64_t read_box(const Vector *plane, unsigned band, unsigned stack) {
    return (uint64_t)plane[band][stack];
}

KERNEL void write_box(Vector *plane, unsigned band, unsigned stack, uint64_t sets) {
    plane[band][stack] = (int64_t)sets;
}

#include "classic/search.h"

TARGET bool classic_search_avx2(const DigitSet *allowed, Query *query, Fallback fallback) {
    return search(allowed, query, fallback);
}

#endif
