/* One cell that may hold only some digits. */
#include "relations/relation_type.h"

static bool is_broken(const Relation *relation, unsigned size, const Digit *digits,
                      Breach *breach) {
    (void)size;
    breach->first = digits[0];
    breach_blame(breach, relation, digits, 0);
    return digits[0] != 0 && !digit_set_has(relation->mask, digits[0]);
}

static bool narrow(const Relation *relation, unsigned size, DigitSet *candidates) {
    (void)size;
    candidates[0] &= relation->mask;
    return candidates[0] != 0;
}

const RelationType relation_mask = {is_broken, narrow, .work_of_candidate = 1};
