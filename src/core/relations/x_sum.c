/* The sum of the first X digits of a full house, X being the first. */
#include "relations/relation_type.h"
#include "sudoku/core/cage.h"

static bool is_broken(const Relation *relation, unsigned size, const Digit *digits,
                      Breach *breach) {
    (void)size;
    breach->first = digits[0];
    return digits[0] != 0 && breach_of_total(breach, relation, digits, 0, digits[0]);
}

/* For each X, the first X cells are a cage, and so are the rest. */
static bool narrow(const Relation *relation, unsigned size, DigitSet *candidates) {
    const int32_t rest_sum = (int32_t)(size * (size + 1) / 2) - relation->value;
    DigitSet kept[GRID_MAX_SIZE] = {0};
    for (DigitSet lengths = candidates[0]; rest_sum >= 0 && lengths != 0;) {
        const Digit length = digit_set_pop(&lengths);
        DigitSet filling[GRID_MAX_SIZE] = {digit_set_of(length)};
        for (unsigned place = 1; place < size; place++) {
            filling[place] = candidates[place] & ~filling[0];
        }
        if (cage_narrow(length, (unsigned)relation->value, filling) &&
            cage_narrow(size - length, (unsigned)rest_sum, filling + length)) {
            fillings_gather(kept, filling, size);
        }
    }
    return fillings_keep(candidates, kept, size);
}

const RelationType relation_x_sum = {is_broken, narrow, .work_of_candidate = 40};
