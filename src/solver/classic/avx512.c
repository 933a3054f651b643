/* The classic search with AVX-512 (Ice Lake, Zen 4 and later). A plane is one register:
 *
 *     16-bit lane  0 1 2  3 4 5  6 7 8   9 ... 17   18 ... 26   27 ... 31
 *           slot   0 1 2  0 1 2  0 1 2
 *           stack    0      1      2
 *           band            0               1           2         spare */
#include "classic/classic.h"

#if CLASSIC_HAS_X86_PATHS

#include <immintrin.h>
#include <string.h>

#define TARGET __attribute__((target("avx512bw,avx512vbmi,avx512bitalg,popcnt,bmi")))
#define KERNEL static inline __attribute__((always_inline)) TARGET

typedef __m512i Vector;

enum {
    PARTS = 1,
    FIELD_BITS = 16,
    USED_LANES = (1 << SIDE * CLASSIC_SIZE) - 1,
};

/* Tables that say where each lane comes from, for a shift by b bands, s stacks and t slots. They
 * move bytes, which is quicker than moving 16-bit lanes: lane n is bytes 2n and 2n + 1. */
#define BYTES_OF(lane) ((lane)*0x0202 + 0x0100)
#define FROM_LANE(band, stack, slot) BYTES_OF((band) % 3 * 9 + (stack) % 3 * 3 + (slot) % 3)
#define FROM_BOX(b, s, t) FROM_LANE(b, s, t), FROM_LANE(b, s, (t) + 1), FROM_LANE(b, s, (t) + 2)
#define FROM_BAND(b, s, t) FROM_BOX(b, s, t), FROM_BOX(b, (s) + 1, t), FROM_BOX(b, (s) + 2, t)
#define FROM_SPARE BYTES_OF(27), BYTES_OF(28), BYTES_OF(29), BYTES_OF(30), BYTES_OF(31)
#define FROM(b, s, t) \
    { FROM_BAND(b, s, t), FROM_BAND((b) + 1, s, t), FROM_BAND((b) + 2, s, t), FROM_SPARE }
#define BY_SLOT(b, s) \
    { FROM(b, s, 0), FROM(b, s, 1), FROM(b, s, 2) }

typedef uint16_t Order __attribute__((vector_size(sizeof(Vector))));

static const Order stack_orders[SIDE][SIDE] = {BY_SLOT(0, 0), BY_SLOT(0, 1), BY_SLOT(0, 2)};
static const Order band_orders[SIDE][SIDE] = {BY_SLOT(0, 0), BY_SLOT(1, 0), BY_SLOT(2, 0)};

KERNEL Vector shift_stacks(Vector vector, unsigned stacks, unsigned slots) {
    if (stacks == 0 && slots == 0) {
        return vector;
    }
    return _mm512_permutexvar_epi8((Vector)stack_orders[stacks][slots], vector);
}

KERNEL Vector shift_bands(const Vector *plane, unsigned part, unsigned bands, unsigned slots) {
    return _mm512_permutexvar_epi8((Vector)band_orders[bands][slots], plane[part]);
}

KERNEL Vector keep_singles(Vector sets) {
    const Vector less_one = _mm512_add_epi16(sets, _mm512_set1_epi16(-1));
    return _mm512_maskz_mov_epi16(_mm512_testn_epi16_mask(sets, less_one), sets);
}

KERNEL Vector narrow_if_any(Vector sets, Vector by) {
    return _mm512_mask_mov_epi16(sets, _mm512_test_epi16_mask(by, by), sets & by);
}

KERNEL Vector narrow_if_three(Vector sets, Vector by) {
    const __mmask32 is_full =
        _mm512_cmpgt_epi16_mask(_mm512_popcnt_epi16(by), _mm512_set1_epi16(2));
    return _mm512_mask_mov_epi16(sets, is_full, by);
}

/* 1 - x, saturated, is 1 where x is empty and 0 elsewhere. */
KERNEL Vector mark_empty(Vector a, Vector b, Vector c) {
    return _mm512_subs_epu16(_mm512_set1_epi16(1), _mm512_min_epu16(_mm512_min_epu16(a, b), c));
}

KERNEL bool has_any(Vector vector) {
    return _mm512_test_epi16_mask(vector, _mm512_maskz_set1_epi16(USED_LANES, ALL_DIGITS)) != 0;
}

KERNEL Vector one_lane(unsigned part, unsigned lane, DigitSet digits) {
    (void)part;
    return _mm512_maskz_set1_epi16((__mmask32)1 << lane, (short)digits);
}

KERNEL uint64_t read_box(const Vector *plane, unsigned band, unsigned stack) {
    uint64_t sets = 0;
    memcpy(&sets, (const uint16_t *)plane + (band * SIDE + stack) * SIDE, sizeof sets);
    return sets & (((uint64_t)1 << SIDE * FIELD_BITS) - 1);
}

KERNEL void write_box(Vector *plane, unsigned band, unsigned stack, uint64_t sets) {
    memcpy((uint16_t *)plane + (band * SIDE + stack) * SIDE, &sets, SIDE * sizeof(uint16_t));
}

#include "classic/search.h"

TARGET bool classic_search_avx512(const DigitSet *allowed, Query *query, Fallback fallback) {
    return search(allowed, query, fallback);
}

#endif
