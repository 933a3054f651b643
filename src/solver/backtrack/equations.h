/* Linear equations over cells: those that relations state, and the constraints that they become. */
#ifndef SOLVER_BACKTRACK_EQUATIONS_H
#define SOLVER_BACKTRACK_EQUATIONS_H

#include "backtrack/network.h"

/* An equation being put together: each cell times its weight adds up to the total. */
typedef struct {
    int32_t total;
    int32_t weights[NETWORK_MAX_CELLS];
} Equation;

/* Makes it 0 = 0. */
void equation_clear(const Network *network, Equation *equation);
/* Adds `times` a cage or sum to it. */
void equation_add(Equation *equation, const Constraint *sum, int32_t times);
/* How many cells have a weight. */
unsigned equation_cell_count(const Network *network, const Equation *equation);
/* The equation as a cage or a sum, in few and large groups. Free it with constraint_free. */
Constraint equation_to_constraint(const Network *network, const Equation *equation);

/* Appends the constraints for a relation that is linear. Returns false if it is not. */
bool equations_add_relation(const Network *network, const Relation *relation, GArray *constraints);

/* Frees its arrays. */
void constraint_free(Constraint *constraint);

#endif
