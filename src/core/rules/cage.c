/* Killer cages: a house whose digits add up to its value, if it has one. */
#include "sudoku/core/cage.h"

#include "house_list.h"
#include "house_shapes.h"

#include <stdio.h>
#include <string.h>

/* In cells. */
#define OUTLINE_INSET 0.09F
#define OUTLINE_WIDTH 0.016F
#define SUM_HEIGHT 0.17F
#define SUM_LEFT 0.075F
#define SUM_MIDDLE 0.165F
#define SUM_SPACE 0.045F

/* Above every count at 9x9. A cage with more combinations is narrowed by its bounds alone. */
enum {
    COMBINATION_LIMIT = 96
};

static unsigned sum_of_smallest(DigitSet set, unsigned count) {
    unsigned sum = 0;
    for (; count > 0 && set != 0; count--) {
        sum += digit_set_pop(&set);
    }
    return sum;
}

static unsigned largest(DigitSet set) {
    return 32 - (unsigned)__builtin_clz(set);
}

typedef struct {
    DigitSet *sets;
    size_t count, capacity;
    DigitSet usable;
    unsigned digit_count;
    unsigned totals[GRID_MAX_SIZE + 1]; /* of the smallest so many usable digits */
} Combinations;

/* Adds `count` >= 2 more digits to `chosen`, from the usable digit with index `first` upwards. */
static void gather(Combinations *found, DigitSet chosen, unsigned first, unsigned count,
                   unsigned sum) {
    const unsigned *totals = found->totals;
    const unsigned end = found->digit_count;
    const unsigned others_most = totals[end] - totals[end - (count - 1)];
    for (unsigned at = first; at + count <= end && totals[at + count] - totals[at] <= sum &&
                              found->count < found->capacity;
         at++) {
        const unsigned digit = totals[at + 1] - totals[at];
        if (digit + others_most < sum) {
            continue;
        }
        if (count > 2) {
            gather(found, chosen | digit_set_of(digit), at + 1, count - 1, sum - digit);
        } else if (digit_set_has(found->usable, sum - digit)) {
            found->sets[found->count++] = chosen | digit_set_of(digit) | digit_set_of(sum - digit);
        }
    }
}

size_t cage_combinations(DigitSet usable, unsigned count, unsigned sum, DigitSet *sets,
                         size_t capacity) {
    if (capacity == 0 || count > digit_set_count(usable)) {
        return 0;
    }
    if (count < 2) {
        sets[0] = sum <= GRID_MAX_SIZE ? usable & digit_set_of(sum) : 0;
        return count == 0 ? sum == 0 : sets[0] != 0;
    }
    Combinations found = {.sets = sets, .capacity = capacity, .usable = usable};
    for (; usable != 0; found.digit_count++) {
        found.totals[found.digit_count + 1] =
            found.totals[found.digit_count] + digit_set_pop(&usable);
    }
    gather(&found, 0, 0, count, sum);
    return found.count;
}

static bool is_single(DigitSet set) {
    return (set & (set - 1)) == 0;
}

/* One round of naked and hidden singles, treating the cage as a full house of `set`. */
static bool settle_singles(DigitSet set, DigitSet *fitted, unsigned count, bool *changed) {
    DigitSet once = 0;
    DigitSet twice = 0;
    DigitSet fixed = 0;
    for (unsigned at = 0; at < count; at++) {
        if (fitted[at] == 0 || (is_single(fitted[at]) && (fixed & fitted[at]) != 0)) {
            return false;
        }
        fixed |= is_single(fitted[at]) ? fitted[at] : 0;
        twice |= once & fitted[at];
        once |= fitted[at];
    }
    for (unsigned at = 0; at < count; at++) {
        const DigitSet only_here = fitted[at] & ~twice;
        if (!is_single(only_here)) {
            return false;
        }
        if (!is_single(fitted[at])) {
            const DigitSet left = only_here != 0 ? only_here : fitted[at] & ~fixed;
            *changed |= left != fitted[at];
            fitted[at] = left;
        }
    }
    return once == set;
}

/* The digits that each cell takes in some filling of `set` into the cells, one digit a cell. It
 * may keep too much, but never too little; false means that `set` cannot fit. */
static bool cage_fit(DigitSet set, const DigitSet *candidates, unsigned count, DigitSet *fitted) {
    for (unsigned at = 0; at < count; at++) {
        fitted[at] = candidates[at] & set;
        if (fitted[at] == 0) {
            return false;
        }
    }
    for (bool changed = true; changed;) {
        changed = false;
        if (!settle_singles(set, fitted, count, &changed)) {
            return false;
        }
    }
    return true;
}

CageSets cage_fitting_sets(const DigitSet *candidates, unsigned count, unsigned sum,
                           DigitSet placed, size_t limit) {
    CageSets found = {0};
    const unsigned placed_sum = sum_of_smallest(placed, count);
    if (placed_sum > sum) {
        return found;
    }
    DigitSet usable = 0;
    for (unsigned at = 0; at < count; at++) {
        usable |= candidates[at];
    }
    const size_t tried = cage_combinations(usable & ~placed, count - digit_set_count(placed),
                                           sum - placed_sum, found.sets, limit);
    for (size_t index = 0; index < tried; index++) {
        const DigitSet set = found.sets[index] | placed;
        DigitSet fitted[GRID_MAX_SIZE];
        if (cage_fit(set, candidates, count, fitted)) {
            found.sets[found.count++] = set;
        }
    }
    found.is_cut_short = tried == limit;
    return found;
}

static bool narrow_by_bounds(const Clue *cage, DigitSet *candidates) {
    unsigned least = 0;
    unsigned most = 0;
    for (unsigned at = 0; at < cage->cell_count; at++) {
        least += digit_set_first(candidates[at]);
        most += largest(candidates[at]);
    }
    for (unsigned at = 0; at < cage->cell_count; at++) {
        const unsigned others_least = least - digit_set_first(candidates[at]);
        const unsigned others_most = most - largest(candidates[at]);
        for (DigitSet rest = candidates[at]; rest != 0;) {
            const Digit digit = digit_set_pop(&rest);
            if (others_least + digit > cage->value || others_most + digit < cage->value) {
                candidates[at] &= ~digit_set_of(digit);
            }
        }
        if (candidates[at] == 0) {
            return false;
        }
    }
    return true;
}

static bool narrow(const Clue *cage, unsigned size, DigitSet *candidates) {
    (void)size;
    const unsigned count = cage->cell_count;
    DigitSet usable = 0;
    DigitSet fixed = 0;
    for (unsigned at = 0; at < count; at++) {
        if (candidates[at] == 0) {
            return false;
        }
        usable |= candidates[at];
        fixed |= is_single(candidates[at]) ? candidates[at] : 0;
    }
    const unsigned fixed_sum = sum_of_smallest(fixed, count);
    if (cage->value == 0 || fixed_sum > cage->value) {
        return cage->value == 0;
    }
    DigitSet sets[COMBINATION_LIMIT];
    const size_t set_count = cage_combinations(usable & ~fixed, count - digit_set_count(fixed),
                                               cage->value - fixed_sum, sets, COMBINATION_LIMIT);
    if (set_count == COMBINATION_LIMIT) {
        return narrow_by_bounds(cage, candidates);
    }
    DigitSet kept[GRID_MAX_SIZE] = {0};
    for (size_t index = 0; index < set_count; index++) {
        DigitSet fitted[GRID_MAX_SIZE];
        const bool fits = cage_fit(sets[index] | fixed, candidates, count, fitted);
        for (unsigned at = 0; fits && at < count; at++) {
            kept[at] |= fitted[at];
        }
    }
    memcpy(candidates, kept, count * sizeof(DigitSet));
    return kept[0] != 0;
}

static bool is_broken(const Clue *cage, Tally tally, const Cell *cells) {
    (void)cells;
    const bool is_full = tally.filled == cage->cell_count;
    return cage->value > 0 && (is_full ? tally.sum != cage->value : tally.sum > cage->value);
}

static void describe_break(const Clue *cage, Tally tally, unsigned size, GString *out) {
    g_string_append(out, "the cage at ");
    cell_append_name(size, cage->cells[0], out);
    if (tally.filled == cage->cell_count) {
        g_string_append_printf(out, " adds up to %u, not %u", tally.sum, cage->value);
    } else {
        g_string_append_printf(out, " already adds up to %u, over its %u", tally.sum, cage->value);
    }
}

/* The width of a cage's sum with the space after it, or 0 if it has none. */
static float sum_width(const Clue *cage) {
    float width = cage->value > 0 ? SUM_SPACE : 0;
    for (unsigned rest = cage->value; rest > 0; rest /= 10) {
        width += SUM_HEIGHT * FIGURE_DIGIT_WIDTH;
    }
    return width;
}

/* Cages that start in the same cell have their sums side by side, and all their outlines leave a
 * gap for them. */
static void draw(const Rules *rules, const Clue *cage, Figure *figure) {
    static const FigureStyle outline = {LAYER_UNDER_GRID, ROLE_CAGE, OUTLINE_WIDTH,
                                        .is_dashed = true};
    static const FigureStyle label = {LAYER_OVER_GRID, ROLE_CORNER_LABEL, .is_bold = true,
                                      .is_left_aligned = true};
    float left = SUM_LEFT;
    float right = SUM_LEFT;
    const IndexList others = rules_conditions_of(rules, cage->cells[0]);
    for (unsigned at = 0; at < others.count; at++) {
        const Clue *other = &rules->layout.clues[others.items[at]];
        if (other->kind == RULE_CAGE && other->cells[0] == cage->cells[0]) {
            left += other < cage ? sum_width(other) : 0;
            right += sum_width(other);
        }
    }
    const float inset =
        OUTLINE_INSET + house_shapes_nesting(rules, cage, cage->cells, cage->cell_count);
    FigureShape *shape = figure_add_area(figure, outline, cage->cells, cage->cell_count, inset);
    if (right > SUM_LEFT) {
        shape->area.gap = (FigurePoint){MIN(right, 1 - inset) - inset,
                                        SUM_MIDDLE + SUM_HEIGHT / 2 + SUM_SPACE - inset};
    }
    if (cage->value > 0) {
        char sum[sizeof "65535"];
        (void)snprintf(sum, sizeof sum, "%u", cage->value);
        figure_add_text(figure, label, figure_point_in(figure, cage->cells[0], left, SUM_MIDDLE),
                        SUM_HEIGHT, sum);
    }
}

static const Condition sum_condition = {
    .is_broken = is_broken,
    .describe_break = describe_break,
    .narrow = narrow,
    .value_is_sum = true,
};

const RuleType rule_cage = {
    .name = "cage",
    .label = "killer cages",
    .statement = "The digits in a cage add up to its number, and do not repeat",
    .house_name = "cage",
    .has_cells = true,
    .reflected = RULE_CAGE,
    .add_houses = house_list_add_own_cells,
    .draw = draw,
    .condition = &sum_condition,
};
