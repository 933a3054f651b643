/* What each kind of relation provides, and the little that they share. */
#ifndef SUDOKU_CORE_RELATIONS_RELATION_TYPE_H
#define SUDOKU_CORE_RELATIONS_RELATION_TYPE_H

#include "sudoku/core/relation.h"

typedef struct {
    /* As relation_is_broken. `digits` has one for each place, 0 where it is empty, and `breach`
     * starts zeroed. */
    bool (*is_broken)(const Relation *relation, unsigned size, const Digit *digits, Breach *breach);
    /* As relation_narrow. No set is empty at the start. */
    bool (*narrow)(const Relation *relation, unsigned size, DigitSet *candidates);
    unsigned work_of_candidate; /* what narrowing costs for each digit of each cell */
} RelationType;

/* Blames the cell at that place, unless it is empty. */
static inline void breach_blame(Breach *breach, const Relation *relation, const Digit *digits,
                                unsigned place) {
    if (digits[place] != 0) {
        cell_set_add(&breach->cells, relation->cells[place]);
    }
}

/* Blames the filled cells from place `first` up to `end`. */
static inline void breach_blame_run(Breach *breach, const Relation *relation, const Digit *digits,
                                    unsigned first, unsigned end) {
    for (unsigned place = first; place < end; place++) {
        breach_blame(breach, relation, digits, place);
    }
}

/* Judges a run of cells that should add up to the relation's value, and blames them if not. */
static inline bool breach_of_total(Breach *breach, const Relation *relation, const Digit *digits,
                                   unsigned first, unsigned end) {
    bool is_full = true;
    for (unsigned place = first; place < end; place++) {
        breach->found += digits[place];
        is_full &= digits[place] != 0;
    }
    breach->wanted = relation->value;
    breach->kind = is_full ? BREACH_WRONG : BREACH_EARLY;
    breach_blame_run(breach, relation, digits, first, end);
    return is_full ? breach->found != breach->wanted : breach->found > breach->wanted;
}

/* Adds one way of filling the cells to those found so far. */
static inline void fillings_gather(DigitSet *kept, const DigitSet *filling, unsigned count) {
    for (unsigned place = 0; place < count; place++) {
        kept[place] |= filling[place];
    }
}

/* Makes the candidates those that were gathered. Returns false if there were none. */
static inline bool fillings_keep(DigitSet *candidates, const DigitSet *kept, unsigned count) {
    memcpy(candidates, kept, count * sizeof(DigitSet));
    return kept[0] != 0;
}

#endif
