/* Digits that rise along a line, or at least never fall. */
#include "relations/relation_type.h"

/* A digit is to blame if it is too low for one before it, or too high for one after it. */
static bool is_broken(const Relation *relation, unsigned size, const Digit *digits,
                      Breach *breach) {
    Digit highest = 0;
    for (unsigned place = 0; place < relation->cell_count; place++) {
        if (digits[place] != 0 && highest != 0 && digits[place] < highest + relation->value) {
            breach_blame(breach, relation, digits, place);
            breach->first = highest;
            breach->second = digits[place];
        }
        highest = MAX(highest, digits[place]);
    }
    int32_t lowest = (int32_t)size + 1;
    for (unsigned place = relation->cell_count; place-- > 0;) {
        if (digits[place] != 0 && digits[place] + relation->value > lowest) {
            breach_blame(breach, relation, digits, place);
        }
        lowest = digits[place] != 0 ? MIN(lowest, digits[place]) : lowest;
    }
    return breach->first != 0;
}

/* One pass up for the least that each cell can be, and one down for the most. */
static bool narrow(const Relation *relation, unsigned size, DigitSet *candidates) {
    for (unsigned place = 1; place < relation->cell_count; place++) {
        const int32_t least = digit_set_first(candidates[place - 1]) + relation->value;
        candidates[place] &= digit_set_range(least, (int32_t)size);
        if (candidates[place] == 0) {
            return false;
        }
    }
    for (unsigned place = relation->cell_count - 1U; place > 0; place--) {
        const int32_t most = digit_set_last(candidates[place]) - relation->value;
        candidates[place - 1] &= digit_set_range(1, most);
    }
    return true;
}

const RelationType relation_order = {is_broken, narrow, .work_of_candidate = 1};
