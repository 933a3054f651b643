/* Distinct digits that are consecutive, in any order. */
#include "relations/relation_type.h"
#include "sudoku/core/cage.h"

/* A digit is to blame if no run of this length holds both it and the smallest or the largest. */
static bool is_broken(const Relation *relation, unsigned size, const Digit *digits,
                      Breach *breach) {
    (void)size;
    const int32_t length = relation->cell_count;
    DigitSet placed = 0;
    for (unsigned place = 0; place < relation->cell_count; place++) {
        placed |= digit_set_of(digits[place]);
    }
    if (placed == 0) {
        return false;
    }
    breach->first = digit_set_first(placed);
    breach->second = digit_set_last(placed);
    breach->wanted = length;
    for (unsigned place = 0; place < relation->cell_count; place++) {
        if (digits[place] - breach->first >= length || breach->second - digits[place] >= length) {
            breach_blame(breach, relation, digits, place);
        }
    }
    return breach->second - breach->first >= length;
}

static bool narrow(const Relation *relation, unsigned size, DigitSet *candidates) {
    const unsigned count = relation->cell_count;
    DigitSet kept[GRID_MAX_SIZE] = {0};
    for (unsigned start = 0; start + count <= size; start++) {
        DigitSet fitted[GRID_MAX_SIZE];
        if (cage_fit(digit_set_all(count) << start, candidates, count, fitted)) {
            fillings_gather(kept, fitted, count);
        }
    }
    return fillings_keep(candidates, kept, count);
}

const RelationType relation_run = {is_broken, narrow, .work_of_candidate = 6};
