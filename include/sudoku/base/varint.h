/* Numbers in as few bytes as they need (unsigned LEB128): seven bits a byte, the lowest first, with
 * the top bit set on every byte but the last. */
#ifndef SUDOKU_BASE_VARINT_H
#define SUDOKU_BASE_VARINT_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    VARINT_BITS = 7,
    VARINT_CONTINUES = 1 << VARINT_BITS,
};

/* Bytes that belong to someone else, and are read from the front. */
typedef struct {
    const uint8_t *bytes;
    size_t length;
} ByteSpan;

/* The string's bytes, until it changes. */
static inline ByteSpan byte_span_of(const GString *string) {
    return (ByteSpan){(const uint8_t *)string->str, string->len};
}

/* Appends one to five bytes. */
static inline void varint_append(uint32_t number, GString *out) {
    for (; number >= VARINT_CONTINUES; number >>= VARINT_BITS) {
        g_string_append_c(out, (char)(number | VARINT_CONTINUES));
    }
    g_string_append_c(out, (char)number);
}

/* Takes a number from the front. Fails if the bytes end first, or if it is above `most`. */
static inline bool varint_take(ByteSpan *span, uint32_t most, uint32_t *number) {
    uint64_t sum = 0;
    for (unsigned shift = 0; span->length > 0 && shift < 32; shift += VARINT_BITS) {
        const uint8_t byte = *span->bytes++;
        span->length--;
        sum |= (uint64_t)(byte % VARINT_CONTINUES) << shift;
        if (byte < VARINT_CONTINUES) {
            *number = (uint32_t)sum;
            return sum <= most;
        }
    }
    return false;
}

#endif
