/* A killer's cages over one solution, from which their sums follow. It is a plain value, so a
 * change is tried on a copy. */
#ifndef COMPOSE_CAGES_CAGING_H
#define COMPOSE_CAGES_CAGING_H

#include "sudoku/core/symmetry.h"
#include "sudoku/solver/solver.h"

enum {
    UNCAGED = UINT16_MAX,
    FIXED = UINT16_MAX - 1, /* in a cage that must stay as it is */
};

/* Cells that are, or might become, a cage. */
typedef struct {
    CellIndex cells[GRID_MAX_SIZE];
    unsigned count;
} Piece;

typedef struct {
    const Layout *layout; /* as it was at the start */
    const DigitSet *allowed;
    const Digit *solution;
    unsigned size;
    CellIndex cell_count;
    Symmetry symmetry;
    uint16_t cage_of[GRID_MAX_CELLS]; /* the first cell of its cage, or one of the two above */
    CellSet sumless;                  /* the cells of cages without a sum */
} Caging;

/* It borrows the first three. The symmetry is dropped if the cages lack it. */
Caging caging_make(const Layout *layout, const DigitSet *allowed, const Digit *solution,
                   Symmetry symmetry);
/* Gives these cages to the layout that it was made from, after which it is of no more use. */
void caging_store(const Caging *caging, Layout *layout);
/* Calls solver_visit under these cages, with at most `nodes` of the budget. */
bool caging_visit_solutions(const Caging *caging, SolutionVisitor *visit, void *context,
                            uint64_t nodes, Budget *budget);

/* Whether the cell is in a cage that may change. */
static inline bool caging_has(const Caging *caging, CellIndex cell) {
    return caging->cage_of[cell] < FIXED;
}

/* That cage, in reading order; for any other cell, the cell alone. */
Piece caging_piece_at(const Caging *caging, CellIndex cell);
unsigned caging_uncaged_count(const Caging *caging);
/* Lists every cell, in a random order. */
void caging_shuffle_cells(const Caging *caging, Random *random, CellIndex *order);

/* Makes the piece a cage with a sum, and its images under the symmetry too. That may add a cage,
 * split one or merge several. It changes nothing and returns false if a digit would repeat, or if
 * what is left of a cage would fall apart. */
bool caging_claim(Caging *caging, const Piece *piece, Symmetry symmetry);
/* The same for the pieces at two cells, unless they have more than `largest` cells together. */
bool caging_merge(Caging *caging, CellIndex a, CellIndex b, unsigned largest, Symmetry symmetry);
/* Takes away the cage at the cell, and its images. */
void caging_remove(Caging *caging, CellIndex cell);

#endif
