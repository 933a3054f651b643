/* Each kind of relation as an automaton that reads its cells' digits in order. These are written
 * from the definitions in relation.h, and share no code with the relations or the solver. */
#ifndef TESTS_AUTOMATON_H
#define TESTS_AUTOMATON_H

#include "sudoku/core/relation.h"

/* What is remembered of the digits so far. It starts zeroed. */
typedef struct {
    int32_t first, low, high, total, count;
} Memory;

/* Reads the digit at `place`. False if the relation is broken, which is known by the last place. */
bool automaton_read(const Relation *relation, unsigned size, unsigned place, int32_t digit,
                    Memory *memory);

#endif
