#include "singles.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>
#include <string.h>

struct Singles {
    const Rules *rules;
    const Digit *solution;
    SinglesKind kind;
    DigitSet *given_digits; /* by house */
    bool *is_stale;         /* by house: its candidates changed since it was last searched */
    CellIndex empty[GRID_MAX_CELLS];
    unsigned empty_count;
    DigitSet candidates[GRID_MAX_CELLS]; /* 0 in a filled cell */
};

Singles *singles_create(const Rules *rules, const Digit *solution, SinglesKind kind) {
    Singles *singles = memory_allocate(1, sizeof(Singles));
    singles->rules = rules;
    singles->solution = solution;
    singles->kind = kind;
    singles->given_digits = memory_allocate(rules->house_count, sizeof(DigitSet));
    singles->is_stale = memory_allocate(rules->house_count, sizeof(bool));
    for (unsigned index = 0; index < rules->house_count; index++) {
        const House *house = &rules->houses[index];
        for (unsigned at = 0; at < house->cell_count; at++) {
            singles->given_digits[index] |= digit_set_of(solution[house->cells[at]]);
        }
    }
    return singles;
}

void singles_free(Singles *singles) {
    free(singles->given_digits);
    free(singles->is_stale);
    free(singles);
}

static void toggle_givens(Singles *singles, const CellIndex *cells, unsigned count) {
    for (unsigned index = 0; index < count; index++) {
        const IndexList houses = rules_houses_of(singles->rules, cells[index]);
        for (unsigned at = 0; at < houses.count; at++) {
            singles->given_digits[houses.items[at]] ^=
                digit_set_of(singles->solution[cells[index]]);
        }
    }
}

static void load_candidates(Singles *singles) {
    const Rules *rules = singles->rules;
    for (unsigned index = 0; index < singles->empty_count; index++) {
        const IndexList houses = rules_houses_of(rules, singles->empty[index]);
        DigitSet seen = 0;
        for (unsigned at = 0; at < houses.count; at++) {
            seen |= singles->given_digits[houses.items[at]];
        }
        singles->candidates[singles->empty[index]] = digit_set_all(rules->size) & ~seen;
    }
    memset(singles->is_stale, true, rules->house_count);
}

static void mark_stale(Singles *singles, unsigned cell) {
    const IndexList houses = rules_houses_of(singles->rules, cell);
    for (unsigned at = 0; at < houses.count; at++) {
        singles->is_stale[houses.items[at]] = true;
    }
}

static void place(Singles *singles, unsigned cell) {
    const DigitSet digit = digit_set_of(singles->solution[cell]);
    const IndexList houses = rules_houses_of(singles->rules, cell);
    for (unsigned index = 0; index < houses.count; index++) {
        const House *house = &singles->rules->houses[houses.items[index]];
        uint32_t losers = 0;
        for (unsigned at = 0; at < house->cell_count; at++) {
            losers |= (uint32_t)((singles->candidates[house->cells[at]] & digit) != 0) << at;
        }
        for (; losers != 0; losers &= losers - 1) {
            const CellIndex peer = house->cells[__builtin_ctz(losers)];
            singles->candidates[peer] &= ~digit;
            mark_stale(singles, peer);
        }
    }
    singles->candidates[cell] = 0;
}

/* In a house with a known sum, the last empty cell takes what the others leave. */
static bool complete_sum(Singles *singles, const House *house) {
    unsigned empty_count = 0;
    unsigned last = 0;
    for (unsigned at = 0; at < house->cell_count; at++) {
        if (singles->candidates[house->cells[at]] != 0) {
            empty_count++;
            last = house->cells[at];
        }
    }
    if (empty_count != 1) {
        return false;
    }
    const RuleType *type = rules_house_type(singles->rules, house);
    const bool has_sum = type->condition != NULL && type->condition->value_is_sum &&
                         singles->rules->layout.constraints[house->constraint].value > 0;
    if (has_sum) {
        place(singles, last);
    }
    return has_sum;
}

/* Returns whether it placed a digit. */
static bool search_house(Singles *singles, unsigned index) {
    const House *house = &singles->rules->houses[index];
    singles->is_stale[index] = false;
    if (!rules_house_is_full(singles->rules, house)) {
        return complete_sum(singles, house);
    }
    const DigitSet naked_mask = singles->kind == SINGLES_ALL ? ~(DigitSet)0 : 0;
    DigitSet once = 0;
    DigitSet twice = 0;
    DigitSet naked = 0;
    for (unsigned at = 0; at < house->cell_count; at++) {
        const DigitSet digits = singles->candidates[house->cells[at]];
        twice |= once & digits;
        once |= digits;
        naked |= (digits & (digits - 1)) == 0 ? digits : 0;
    }
    const DigitSet found = (once & ~twice) | (naked & naked_mask);
    for (unsigned at = 0; found != 0 && at < house->cell_count; at++) {
        if (digit_set_has(found, singles->solution[house->cells[at]])) {
            place(singles, house->cells[at]);
        }
    }
    return found != 0;
}

static bool are_filled(const Singles *singles, const CellIndex *cells, unsigned count) {
    DigitSet open = 0;
    for (unsigned at = 0; at < count; at++) {
        open |= singles->candidates[cells[at]];
    }
    return open == 0;
}

/* The cells' own houses come first, as they are usually enough. */
static bool come_back(Singles *singles, const CellIndex *cells, unsigned count) {
    for (unsigned index = 0; index < count; index++) {
        const IndexList houses = rules_houses_of(singles->rules, cells[index]);
        for (unsigned at = 0; at < houses.count && singles->candidates[cells[index]] != 0; at++) {
            search_house(singles, houses.items[at]);
        }
    }
    const unsigned house_count = singles->rules->house_count;
    unsigned index = 0;
    for (unsigned idle = 0; idle < house_count && !are_filled(singles, cells, count);) {
        idle = singles->is_stale[index] && search_house(singles, index) ? 0 : idle + 1;
        index = index + 1 < house_count ? index + 1 : 0;
    }
    return are_filled(singles, cells, count);
}

bool singles_take(Singles *singles, const CellIndex *cells, unsigned count) {
    memcpy(singles->empty + singles->empty_count, cells, count * sizeof(CellIndex));
    singles->empty_count += count;
    toggle_givens(singles, cells, count);
    load_candidates(singles);
    if (come_back(singles, cells, count)) {
        return true;
    }
    toggle_givens(singles, cells, count);
    singles->empty_count -= count;
    for (unsigned at = 0; at < count; at++) {
        singles->candidates[cells[at]] = 0;
    }
    return false;
}
