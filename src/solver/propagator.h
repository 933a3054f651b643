/* Something that narrows the candidates of some cells, as both general searches use it. */
#ifndef SOLVER_PROPAGATOR_H
#define SOLVER_PROPAGATOR_H

#include "sudoku/core/rules.h"

typedef enum {
    PROPAGATOR_RELATION,
    PROPAGATOR_SAME_DIGITS, /* the two halves of its cells hold the same digits */
} PropagatorKind;

typedef struct {
    PropagatorKind kind;
    unsigned cell_count;
    CellIndex *cells;  /* its own */
    uint64_t work;     /* what a budget is charged for narrowing it once */
    Relation relation; /* for PROPAGATOR_RELATION */
} Propagator;

/* These copy the cells. A relation's other arrays must outlive its propagator. */
Propagator propagator_of_relation(const Relation *relation, unsigned size);
Propagator propagator_of_same_digits(const CellSet *first, const CellSet *second);
void propagator_free(Propagator *propagator);

/* Keeps the contract of relation_narrow. */
bool propagator_narrow(const Propagator *propagator, unsigned size, DigitSet *candidates);

#endif
