/* A draft's givens come and go in orbits: a cell with its partners under the recipe's symmetry. */
#ifndef SUDOKU_COMPOSE_ORBITS_H
#define SUDOKU_COMPOSE_ORBITS_H

#include "draft.h"

typedef struct {
    Orbit items[GRID_MAX_CELLS];
    unsigned count;
} OrbitList;

/* These list, in a random order, all the grid's orbits or those that are given. */
void orbits_shuffle_all(Draft *draft, OrbitList *orbits);
void orbits_shuffle_given(Draft *draft, OrbitList *orbits);
/* Gives the solution's digits in so many orbits, or takes them away. */
void orbits_set_given(Draft *draft, const Orbit *orbits, unsigned count, bool is_given);
/* Picks one that is given, or one that is not. It has no cells if there is none. */
Orbit orbits_pick(Draft *draft, bool is_given);
/* How many cells are given. */
unsigned orbits_count_givens(const Draft *draft);

static inline Orbit orbit_of_cell(const Draft *draft, CellIndex cell) {
    return symmetry_orbit(draft->recipe->symmetry, draft->recipe->size, cell);
}

#endif
