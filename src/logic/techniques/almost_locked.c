/* Almost locked sets: cells of one house with one digit more than there are cells. Such a set that
 * loses any digit holds all the others. */
#include "choose.h"
#include "finders.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>

enum {
    LARGEST_SET = 8,
    MOST_SETS = 3000 /* the pairs are quadratic; the smallest sets are kept */
};

typedef struct {
    uint16_t house;
    PlaceSet places;
    DigitSet digits;
    CellSet cells;
    size_t first_sight;
} AlmostSet;

/* For one digit of a set. */
typedef struct {
    CellSet holders; /* its cells that have the digit */
    CellSet victims; /* the cells with the digit that see all of those */
} Sight;

typedef struct {
    AlmostSet *sets;
    size_t count, capacity;
    Sight *sights;
    size_t sight_count, sight_capacity;
} Collection;

typedef struct {
    Collection *collection;
    unsigned house;
} Gathering;

static const Sight *sight_of(const Collection *collection, const AlmostSet *set, Digit digit) {
    return &collection
                ->sights[set->first_sight + bits_count(set->digits & (digit_set_of(digit) - 1))];
}

static void add_sight(const Board *board, Collection *collection, const AlmostSet *set,
                      Digit digit) {
    Sight sight = {set->cells, board->cells_with[digit]};
    cells_keep(&sight.holders, &board->cells_with[digit]);
    board_keep_seeing(board, set->house, board_places(board, set->house, digit) & set->places,
                      &sight.victims);
    collection->sights = memory_reserve(collection->sights, &collection->sight_capacity,
                                        collection->sight_count + 1, sizeof(Sight));
    collection->sights[collection->sight_count++] = sight;
}

static void visit_set(const Choice *choice, PlaceSet places, DigitSet digits) {
    const Board *board = &choice->search->board;
    const Gathering *gathering = choice->context;
    Collection *collection = gathering->collection;
    AlmostSet set = {(uint16_t)gathering->house, places, digits, {{0}}, collection->sight_count};
    const CellIndex first = board_cell(board, set.house, bits_first(places));
    const bool is_repeat = bits_are_one(places) && set.house != first / board->size;
    if (bits_count(digits) != choice->most_bits || is_repeat || collection->count == MOST_SETS) {
        return;
    }
    while (places != 0) {
        cell_set_add(&set.cells, board_cell(board, set.house, bits_pop(&places)));
    }
    while (digits != 0) {
        add_sight(board, collection, &set, digit_set_pop(&digits));
    }
    collection->sets = memory_reserve(collection->sets, &collection->capacity,
                                      collection->count + 1, sizeof(AlmostSet));
    collection->sets[collection->count++] = set;
}

static Collection collect(Search *search) {
    const Board *board = &search->board;
    Collection collection = {0};
    for (unsigned size = 1; size <= LARGEST_SET; size++) {
        for (unsigned at = 0; at < board->geometry->scan_count && collection.count < MOST_SETS;
             at++) {
            const Gathering gathering = {&collection, board->geometry->scan[at]};
            DigitSet masks[GRID_MAX_SIZE];
            choose_load_cells(board, gathering.house, masks);
            const Choice choice = {search, masks, size + 1, visit_set, &gathering};
            choose_each(&choice, board->houses[gathering.house].open, size, 0);
        }
    }
    return collection;
}

/* The digits that cannot be in both sets. */
static DigitSet restricted_digits(const Collection *collection, const AlmostSet *a,
                                  const AlmostSet *b) {
    DigitSet restricted = 0;
    for (DigitSet shared = a->digits & b->digits; shared != 0;) {
        const Digit digit = digit_set_pop(&shared);
        if (cells_are_within(&sight_of(collection, a, digit)->holders,
                             &sight_of(collection, b, digit)->victims)) {
            restricted |= digit_set_of(digit);
        }
    }
    return restricted;
}

/* Each of `digits` is in `a`, or perhaps in `b`. The sets themselves are left as they are,
 * which keeps the pattern readable. */
static void remove_held(Search *search, const Collection *collection, const AlmostSet *a,
                        const AlmostSet *b, DigitSet digits, bool may_be_in_b) {
    while (digits != 0) {
        const Digit digit = digit_set_pop(&digits);
        const CellSet *seeing_a = &sight_of(collection, a, digit)->victims;
        const CellSet *seeing_b = may_be_in_b ? &sight_of(collection, b, digit)->victims : seeing_a;
        if (cells_meet(seeing_a, seeing_b)) {
            CellSet victims = *seeing_a;
            cells_keep(&victims, seeing_b);
            cells_drop(&victims, &b->cells);
            search_remove_cells(search, &victims, digit_set_of(digit));
        }
    }
}

static void examine_pair(Search *search, const Collection *collection, const AlmostSet *a,
                         const AlmostSet *b) {
    const DigitSet restricted = restricted_digits(collection, a, b);
    if (restricted == 0) {
        return;
    }
    Step *step = search_draft(search, restricted);
    if (bits_are_one(restricted)) {
        remove_held(search, collection, a, b, a->digits & b->digits & ~restricted, true);
    } else {
        remove_held(search, collection, a, b, restricted, true);
        remove_held(search, collection, a, b, a->digits & ~restricted, false);
        remove_held(search, collection, b, a, b->digits & ~restricted, false);
    }
    if (step->eliminations.count > 0) {
        step_add_house(step, a->house);
        step_add_house(step, b->house);
        search_mark_places(search, a->house, a->places, ~0U, ROLE_BASE);
        search_mark_places(search, b->house, b->places, ~0U, ROLE_OTHER);
        step->cost = step->marks.count;
        search_offer(search);
    }
}

/* Digits: the one or two that cannot be in both sets. Houses: the sets'. Marks: the two sets. */
void find_als_xz(Search *search) {
    Collection collection = collect(search);
    for (size_t second = 0; second < collection.count && search_spend(search, second); second++) {
        const AlmostSet *b = &collection.sets[second];
        for (const AlmostSet *a = collection.sets; a < b; a++) {
            if (bits_are_several(a->digits & b->digits) && !cells_meet(&a->cells, &b->cells)) {
                examine_pair(search, &collection, a, b);
            }
        }
    }
    free(collection.sets);
    free(collection.sights);
}
