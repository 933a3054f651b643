/* A plain backtracking solver that shares no code with the real one: it tries every digit and asks
 * the validator. */
#ifndef TESTS_REFERENCE_H
#define TESTS_REFERENCE_H

#include "sudoku/core/rules.h"

/* The number of solutions, up to `limit`. */
uint64_t reference_count(const Rules *rules, const DigitSet *allowed, uint64_t limit);
/* Whether the full grid keeps to the clues and the rules. */
bool reference_accepts(const Rules *rules, const DigitSet *allowed, const Digit *solution);

#endif
