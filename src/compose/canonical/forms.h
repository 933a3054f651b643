/* The two ways to a canonical form, and the hash that both tell things apart by. */
#ifndef COMPOSE_CANONICAL_FORMS_H
#define COMPOSE_CANONICAL_FORMS_H

#include "sudoku/core/puzzle.h"

/* Each appends the form: of a puzzle with rows, columns and boxes alone, and of any other. */
void classic_form_append(const Puzzle *puzzle, GString *out);
void variant_form_append(const Puzzle *puzzle, GString *out);

/* A hash of an ordered pair, by the finaliser of SplitMix64. Sums of these hash unordered sets. */
static inline uint64_t hash_pair(uint64_t first, uint64_t second) {
    uint64_t bits = first * UINT64_C(0x9E3779B97F4A7C15) + second + 1;
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* The digits that a cell's clue names: its given, or else a sukaku's candidates, or none. */
static inline DigitSet clue_digits(const Cell *cell, unsigned size) {
    if (cell->is_given) {
        return digit_set_of(cell->value);
    }
    return cell->allowed == digit_set_all(size) ? 0 : cell->allowed;
}

#endif
