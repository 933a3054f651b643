/* A few cells among which some digits must all appear. */
#include "relations/relation_type.h"

/* Each wanted digit claims a cell that holds it. If more are missing than cells are empty, the
 * cells that no digit claimed are to blame. */
static bool is_broken(const Relation *relation, unsigned size, const Digit *digits,
                      Breach *breach) {
    (void)size;
    uint32_t claimed = 0;
    unsigned missing = 0;
    for (unsigned index = 0; index < CLUE_MAX_DIGITS && relation->digits[index] != 0; index++) {
        unsigned place = 0;
        while (place < relation->cell_count &&
               (digits[place] != relation->digits[index] || (claimed >> place & 1) != 0)) {
            place++;
        }
        claimed |= 1U << place;
        missing += place == relation->cell_count;
        breach->first = place == relation->cell_count ? relation->digits[index] : breach->first;
    }
    unsigned empty = 0;
    for (unsigned place = 0; place < relation->cell_count; place++) {
        empty += digits[place] == 0;
        if ((claimed >> place & 1) == 0) {
            breach_blame(breach, relation, digits, place);
        }
    }
    return missing > empty;
}

/* Gathers every way of giving the digits from `index` on to cells that are not `claimed`. */
static void place_digits(const Relation *relation, unsigned index, uint32_t claimed,
                         DigitSet *filling, DigitSet *kept) {
    if (index == CLUE_MAX_DIGITS || relation->digits[index] == 0) {
        fillings_gather(kept, filling, relation->cell_count);
        return;
    }
    for (unsigned place = 0; place < relation->cell_count; place++) {
        const DigitSet before = filling[place];
        if ((claimed >> place & 1) == 0 && digit_set_has(before, relation->digits[index])) {
            filling[place] = digit_set_of(relation->digits[index]);
            place_digits(relation, index + 1, claimed | 1U << place, filling, kept);
            filling[place] = before;
        }
    }
}

static bool narrow(const Relation *relation, unsigned size, DigitSet *candidates) {
    (void)size;
    DigitSet kept[GRID_MAX_SIZE] = {0};
    place_digits(relation, 0, 0, candidates, kept);
    return fillings_keep(candidates, kept, relation->cell_count);
}

const RelationType relation_contains = {is_broken, narrow, .work_of_candidate = 6};
