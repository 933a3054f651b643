/* Allocates through GLib, which aborts on failure, and gives an empty array an address too. */
#include "sudoku/base/memory.h"

#include <string.h>

void *memory_allocate(size_t count, size_t size) {
    return g_malloc0_n(MAX(count, 1), size);
}

void *memory_resize(void *block, size_t count, size_t size) {
    return g_realloc_n(block, MAX(count, 1), size);
}

void *memory_copy(const void *block, size_t count, size_t size) {
    void *copy = memory_resize(NULL, count, size);
    return count > 0 ? memcpy(copy, block, count * size) : copy;
}

void *memory_reserve(void *block, size_t *capacity, size_t needed, size_t size) {
    if (block != NULL && needed <= *capacity) {
        return block;
    }
    *capacity = MAX(needed, *capacity + *capacity / 2 + 16);
    return memory_resize(block, *capacity, size);
}
