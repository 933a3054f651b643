/* Two cells whose digits must be a pair from a table. */
#include "relations/relation_type.h"

static bool is_broken(const Relation *relation, unsigned size, const Digit *digits,
                      Breach *breach) {
    (void)size;
    breach->first = digits[0];
    breach->second = digits[1];
    breach->found = digits[0] + digits[1];
    breach_blame_run(breach, relation, digits, 0, 2);
    return digits[0] != 0 && digits[1] != 0 &&
           !digit_set_has(relation->pairs->seconds[digits[0]], digits[1]);
}

static DigitSet partners(const DigitSet *table, DigitSet digits) {
    DigitSet found = 0;
    while (digits != 0) {
        found |= table[digit_set_pop(&digits)];
    }
    return found;
}

static bool narrow(const Relation *relation, unsigned size, DigitSet *candidates) {
    (void)size;
    candidates[1] &= partners(relation->pairs->seconds, candidates[0]);
    candidates[0] &= partners(relation->pairs->firsts, candidates[1]);
    return candidates[0] != 0;
}

const RelationType relation_pair = {is_broken, narrow, .work_of_candidate = 2};
