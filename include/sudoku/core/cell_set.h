/* A set of cells of any grid, as a plain value. A zeroed set is empty. */
#ifndef SUDOKU_CORE_CELL_SET_H
#define SUDOKU_CORE_CELL_SET_H

#include "sudoku/core/grid.h"

enum {
    CELL_SET_WORDS = (GRID_MAX_CELLS + 63) / 64
};

typedef struct {
    uint64_t words[CELL_SET_WORDS];
} CellSet;

/* These test, add and remove one cell. */
static inline bool cell_set_has(const CellSet *set, unsigned cell) {
    return (set->words[cell / 64] >> (cell % 64) & 1) != 0;
}

static inline void cell_set_add(CellSet *set, unsigned cell) {
    set->words[cell / 64] |= (uint64_t)1 << (cell % 64);
}

static inline void cell_set_remove(CellSet *set, unsigned cell) {
    set->words[cell / 64] &= ~((uint64_t)1 << (cell % 64));
}

/* Adds the first `count` of `cells`. */
void cell_set_add_all(CellSet *set, const CellIndex *cells, size_t count);
/* How many cells it has. */
unsigned cell_set_count(const CellSet *set);
/* Fills `cells` in reading order and returns how many there are. */
unsigned cell_set_list(const CellSet *set, CellIndex *cells);

#endif
