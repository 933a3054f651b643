/* Finds the slips whose undoing leaves a puzzle with exactly one solution. */
#ifndef SUDOKU_COMPOSE_REPAIRS_SEARCH_H
#define SUDOKU_COMPOSE_REPAIRS_SEARCH_H

#include "slips.h"

typedef struct {
    Slip slip;
    double likelihood;
} Suspect;

/* Sorts an array of Suspect, likeliest first. Equals keep their order. */
void suspects_sort(GArray *suspects);

/* Appends a Suspect to `found` for each such slip, with its lost digit or its sum filled in.
 * Several may have the same result. `typed` has the puzzle's givens. Returns false if the budget
 * ran out. */
bool search_slips(const Puzzle *puzzle, const TypedGrid *typed, Budget *budget, GArray *found);

#endif
