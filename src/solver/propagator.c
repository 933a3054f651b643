/* Makes and applies propagators: the rules' relations, and what follows from the rules. */
#include "propagator.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>

enum {
    WORK_OF_SAME_DIGITS_CELL = 10
};

Propagator propagator_of_relation(const Relation *relation, unsigned size) {
    Propagator propagator = {
        .kind = PROPAGATOR_RELATION,
        .cell_count = relation->cell_count,
        .cells = memory_copy(relation->cells, relation->cell_count, sizeof(CellIndex)),
        .work = relation_narrowing_work(relation, size),
        .relation = *relation,
    };
    propagator.relation.cells = propagator.cells;
    return propagator;
}

Propagator propagator_of_same_digits(const CellSet *first, const CellSet *second) {
    const unsigned half = cell_set_count(first);
    const Propagator propagator = {
        .kind = PROPAGATOR_SAME_DIGITS,
        .cell_count = 2 * half,
        .cells = memory_allocate(2 * half, sizeof(CellIndex)),
        .work = 2 * half * WORK_OF_SAME_DIGITS_CELL,
    };
    cell_set_list(first, propagator.cells);
    cell_set_list(second, propagator.cells + half);
    return propagator;
}

void propagator_free(Propagator *propagator) {
    free(propagator->cells);
}

/* A digit that one half cannot hold leaves the other. */
static bool narrow_same_digits(unsigned cell_count, DigitSet *candidates) {
    DigitSet present[2] = {0};
    for (unsigned at = 0; at < cell_count; at++) {
        present[at < cell_count / 2] |= candidates[at];
    }
    bool holds = true;
    for (unsigned at = 0; at < cell_count; at++) {
        candidates[at] &= present[0] & present[1];
        holds &= candidates[at] != 0;
    }
    return holds;
}

bool propagator_narrow(const Propagator *propagator, unsigned size, DigitSet *candidates) {
    return propagator->kind == PROPAGATOR_RELATION
               ? relation_narrow(&propagator->relation, size, candidates)
               : narrow_same_digits(propagator->cell_count, candidates);
}
