/* An almost locked set is n cells of one house with n + 1 candidates between them. The cells hold n
 * different digits, so the set leaves out exactly one of its candidates and holds all the others.
 */
#ifndef LOGIC_ALMOST_SETS_H
#define LOGIC_ALMOST_SETS_H

#include "search.h"

enum {
    LARGEST_ALMOST_SET = 8, /* cells; all that a house of nine digits can have */
    HANDY_ALMOST_SET = 4    /* the largest that a chain uses unless it is asked for by name */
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
    GArray *sets;    /* of AlmostSet, smallest first */
    GArray *entries; /* of DigitPlaces */
} AlmostSets;

/* The board's sets of up to `largest` cells. The caller frees them. */
AlmostSets almost_sets_find(Search *search, unsigned largest);
void almost_sets_free(AlmostSets *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AlmostSets, almost_sets_free)

/* The sets that a chain of this search may use. */
static inline AlmostSets almost_sets_for_chains(Search *search) {
    return almost_sets_find(search, search->is_named ? LARGEST_ALMOST_SET : HANDY_ALMOST_SET);
}

/* These two say where one of the set's digits is. */
HousePart almost_set_part(const Board *board, const AlmostSet *set, Digit digit);

static inline const DigitPlaces *almost_set_places(const AlmostSets *list, const AlmostSet *set,
                                                   Digit digit) {
    const unsigned lower = bits_count(set->digits & (digit_set_of(digit) - 1));
    return &g_array_index(list->entries, DigitPlaces, set->first_entry + lower);
}

#endif
