/* What one step of the history changes, packed into a few bytes: the strikes that it toggles, and
 * the bits that it flips in each cell. Applying a delta twice changes nothing, so the same bytes
 * serve undo and redo. Files hold them as they are, and docs/sudoku-format.md gives their form. */
#ifndef SUDOKU_CORE_DELTA_H
#define SUDOKU_CORE_DELTA_H

#include "sudoku/base/varint.h"
#include "sudoku/core/strikes.h"

typedef struct {
    CellIndex cell;
    Cell before;
    Cell after;
} CellChange;

_Static_assert(sizeof(Cell) == 4 * sizeof(uint64_t), "a cell is four words without padding");

/* The bits in which two cells differ. It goes by words, which is quicker than by fields. */
static inline Cell delta_between(const Cell *a, const Cell *b) {
    uint64_t words[2][sizeof(Cell) / sizeof(uint64_t)];
    memcpy(words[0], a, sizeof(Cell));
    memcpy(words[1], b, sizeof(Cell));
    for (size_t at = 0; at < sizeof(Cell) / sizeof(uint64_t); at++) {
        words[0][at] ^= words[1][at];
    }
    Cell flips;
    memcpy(&flips, words[0], sizeof(Cell));
    return flips;
}

/* Appends the delta of these changes, which keep their order, and of the toggled strikes. */
void delta_append(const CellChange *changes, unsigned count, const Strikes *toggled, GString *out);

/* Goes through a delta's cells. Any bytes are safe to read. */
typedef struct {
    CellIndex cell; /* below GRID_MAX_CELLS */
    Cell flips;     /* the bits that differ */
    bool is_damaged;
    bool has_strikes;
    ByteSpan rest;
    unsigned next_cell, run_end;
} DeltaReader;

/* Starts before the first cell, having toggled the delta's strikes in `strikes` unless NULL. */
DeltaReader delta_read(ByteSpan delta, Strikes *strikes);
/* Moves on to the next cell. False at the end, or at damage. */
bool delta_next(DeltaReader *reader);
/* What the reader's cell holds on the other side of the step. */
static inline Cell delta_flip(const DeltaReader *reader, const Cell *cell) {
    return delta_between(cell, &reader->flips);
}

/* Takes a position to the other side of the step. `strikes` may be NULL. */
void delta_apply(ByteSpan delta, Cell *cells, Strikes *strikes);

#endif
