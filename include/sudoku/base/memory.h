/* Allocation that cannot fail. Input sizes are bounded before they get here, so running out of
 * memory is not an expected failure: it aborts, and the autosave holds the work. */
#ifndef SUDOKU_BASE_MEMORY_H
#define SUDOKU_BASE_MEMORY_H

#include <glib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed. Like every block from here, it is never NULL and is released with free(). */
void *memory_allocate(size_t count, size_t size) __attribute__((returns_nonnull));
/* Like realloc, for `count` items. */
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
/* A new block with the first `count` items of `block`. */
void *memory_copy(const void *block, size_t count, size_t size) __attribute__((returns_nonnull));

/* Returns `block` with room for `needed` items, growing it and `*capacity` geometrically. */
void *memory_reserve(void *block, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

#endif
