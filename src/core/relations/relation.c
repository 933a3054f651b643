/* The table of all kinds of relation, and what is done alike for each. */
#include "relations/relation_type.h"

extern const RelationType relation_mask, relation_pair, relation_order, relation_cage, relation_sum,
    relation_equal_sums, relation_number, relation_contains, relation_run, relation_between,
    relation_lockout, relation_sandwich, relation_x_sum, relation_skyscraper;

static const RelationType *const types[RELATION_KIND_COUNT] = {
    [RELATION_MASK] = &relation_mask,       [RELATION_PAIR] = &relation_pair,
    [RELATION_ORDER] = &relation_order,     [RELATION_CAGE] = &relation_cage,
    [RELATION_SUM] = &relation_sum,         [RELATION_EQUAL_SUMS] = &relation_equal_sums,
    [RELATION_NUMBER] = &relation_number,   [RELATION_CONTAINS] = &relation_contains,
    [RELATION_RUN] = &relation_run,         [RELATION_BETWEEN] = &relation_between,
    [RELATION_LOCKOUT] = &relation_lockout, [RELATION_SANDWICH] = &relation_sandwich,
    [RELATION_X_SUM] = &relation_x_sum,     [RELATION_SKYSCRAPER] = &relation_skyscraper,
};

bool relation_is_broken(const Relation *relation, unsigned size, const Cell *grid, Breach *breach) {
    if (relation->is_implied) {
        return false;
    }
    Digit digits[CLUE_MAX_CELLS];
    for (unsigned place = 0; place < relation->cell_count; place++) {
        digits[place] = grid[relation->cells[place]].value;
    }
    *breach = (Breach){0};
    return types[relation->kind]->is_broken(relation, size, digits, breach);
}

bool relation_narrow(const Relation *relation, unsigned size, DigitSet *candidates) {
    for (unsigned place = 0; place < relation->cell_count; place++) {
        if (candidates[place] == 0) {
            return false;
        }
    }
    return types[relation->kind]->narrow(relation, size, candidates);
}

static bool rules_out(const Relation *relation, unsigned size, const DigitSet *candidates,
                      unsigned place, DigitSet digits) {
    DigitSet kept[CLUE_MAX_CELLS];
    memcpy(kept, candidates, relation->cell_count * sizeof(DigitSet));
    return !relation_narrow(relation, size, kept) || (kept[place] & digits) == 0;
}

/* Each other cell in turn gets every digit back, and keeps them if the removal still follows. */
void relation_reason(const Relation *relation, unsigned size, const DigitSet *candidates,
                     unsigned place, DigitSet digits, bool *matters) {
    DigitSet relaxed[CLUE_MAX_CELLS];
    memcpy(relaxed, candidates, relation->cell_count * sizeof(DigitSet));
    for (unsigned other = 0; other < relation->cell_count; other++) {
        relaxed[other] = other == place ? candidates[place] : digit_set_all(size);
        matters[other] = other != place && !rules_out(relation, size, relaxed, place, digits);
        relaxed[other] = matters[other] ? candidates[other] : relaxed[other];
    }
}

uint64_t relation_narrowing_work(const Relation *relation, unsigned size) {
    return (uint64_t)types[relation->kind]->work_of_candidate * relation->cell_count * size;
}
