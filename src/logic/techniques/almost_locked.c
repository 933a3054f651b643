/* Finds the ALS-XZ rule. An almost locked set is n cells of one house with n + 1 candidates between
 * them. It leaves out exactly one of those digits, and holds all the others.
 *
 * A digit x is restricted between two sets if all its places in one see all its places in the
 * other. Then at least one set leaves out x, and holds every other digit z that they share. So a
 * cell that sees all the places of z in both sets loses z.
 *
 * With two restricted digits, each set must leave out a different one. Each of the two is then in
 * one set or the other, and each set holds all the rest of its own digits. */
#include "choose_masks.h"
#include "finders.h"

enum {
    LARGEST_SET = 8, /* all that a house of nine digits can have */
    MOST_SETS = 3000 /* the pairs are quadratic; the smallest sets are kept */
};

typedef struct {
    uint16_t house;
    PlaceSet places;
    DigitSet digits;
    CellSet cells;
    size_t first_entry;
} AlmostSet;

/* For one digit of a set. A set's entries are in the order of its digits, from `first_entry`. */
typedef struct {
    CellSet holders; /* its cells that have the digit */
    CellSet victims; /* the cells with the digit that see all of those */
} DigitPlaces;

typedef struct {
    GArray *sets;    /* of AlmostSet */
    GArray *entries; /* of DigitPlaces */
} SetList;

typedef struct {
    SetList *list;
    unsigned house;
} HouseVisit;

static const DigitPlaces *places_of(const SetList *list, const AlmostSet *set, Digit digit) {
    const unsigned lower = bits_count(set->digits & (digit_set_of(digit) - 1));
    return &g_array_index(list->entries, DigitPlaces, set->first_entry + lower);
}

static void add_places(const Board *board, SetList *list, const AlmostSet *set, Digit digit) {
    DigitPlaces entry = {set->cells, board->cells_with[digit]};
    cells_keep(&entry.holders, &board->cells_with[digit]);
    board_keep_seeing(board, set->house, board_places(board, set->house, digit) & set->places,
                      &entry.victims);
    g_array_append_val(list->entries, entry);
}

static void visit_set(const Choice *choice, PlaceSet places, DigitSet digits) {
    const Board *board = &choice->search->board;
    const HouseVisit *visit = choice->context;
    SetList *list = visit->list;
    AlmostSet set = {(uint16_t)visit->house, places, digits, {{0}}, list->entries->len};
    const CellIndex first = board_cell(board, set.house, bits_first(places));
    /* A single cell is a set in each of its houses, so it is kept only in its row. */
    const bool is_repeat = bits_are_one(places) && set.house != first / board->size;
    if (bits_count(digits) != choice->most_bits || is_repeat || list->sets->len == MOST_SETS) {
        return;
    }
    while (places != 0) {
        cell_set_add(&set.cells, board_cell(board, set.house, bits_pop(&places)));
    }
    while (digits != 0) {
        add_places(board, list, &set, digit_set_pop(&digits));
    }
    g_array_append_val(list->sets, set);
}

static void collect(Search *search, SetList *list) {
    const Board *board = &search->board;
    for (unsigned size = 1; size <= LARGEST_SET; size++) {
        for (unsigned at = 0; at < board->geometry->scan_count && list->sets->len < MOST_SETS;
             at++) {
            const HouseVisit visit = {list, board->geometry->scan[at]};
            DigitSet masks[GRID_MAX_SIZE];
            choose_load_cells(board, visit.house, masks);
            const Choice choice = {search, masks, size + 1, visit_set, &visit};
            choose_each(&choice, board->houses[visit.house].open, size, 0);
        }
    }
}

/* The digits that cannot be in both sets. */
static DigitSet restricted_digits(const SetList *list, const AlmostSet *a, const AlmostSet *b) {
    DigitSet restricted = 0;
    for (DigitSet shared = a->digits & b->digits; shared != 0;) {
        const Digit digit = digit_set_pop(&shared);
        if (cells_are_within(&places_of(list, a, digit)->holders,
                             &places_of(list, b, digit)->victims)) {
            restricted |= digit_set_of(digit);
        }
    }
    return restricted;
}

/* Each of `digits` is in `a`, or perhaps in `b`. The sets themselves are left as they are,
 * which keeps the pattern readable. */
static void remove_held(Search *search, const SetList *list, const AlmostSet *a, const AlmostSet *b,
                        DigitSet digits, bool may_be_in_b) {
    while (digits != 0) {
        const Digit digit = digit_set_pop(&digits);
        const CellSet *seeing_a = &places_of(list, a, digit)->victims;
        const CellSet *seeing_b = may_be_in_b ? &places_of(list, b, digit)->victims : seeing_a;
        if (cells_meet(seeing_a, seeing_b)) {
            CellSet victims = *seeing_a;
            cells_keep(&victims, seeing_b);
            cells_drop(&victims, &b->cells);
            search_remove_cells(search, &victims, digit_set_of(digit));
        }
    }
}

static void examine_pair(Search *search, const SetList *list, const AlmostSet *a,
                         const AlmostSet *b) {
    const DigitSet restricted = restricted_digits(list, a, b);
    if (restricted == 0) {
        return;
    }
    Step *step = search_draft(search, restricted);
    if (bits_are_one(restricted)) {
        remove_held(search, list, a, b, a->digits & b->digits & ~restricted, true);
    } else {
        remove_held(search, list, a, b, restricted, true);
        remove_held(search, list, a, b, a->digits & ~restricted, false);
        remove_held(search, list, b, a, b->digits & ~restricted, false);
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
    g_autoptr(GArray) sets = g_array_new(false, false, sizeof(AlmostSet));
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(DigitPlaces));
    SetList list = {sets, entries};
    collect(search, &list);
    for (guint second = 0; second < sets->len && search_spend(search, second); second++) {
        const AlmostSet *b = &g_array_index(sets, AlmostSet, second);
        for (const AlmostSet *a = &g_array_index(sets, AlmostSet, 0); a < b; a++) {
            if (bits_are_several(a->digits & b->digits) && !cells_meet(&a->cells, &b->cells)) {
                examine_pair(search, &list, a, b);
            }
        }
    }
}
