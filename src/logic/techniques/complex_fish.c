/* Finds Franken and mutant fish, with or without fins. They are the fish of fish.c, made of any
 * full houses. A Franken fish has rows and boxes on one side and columns and boxes on the other; a
 * mutant fish has any other mixture.
 *
 * A fin is a place of the base that is in no cover house, or that two base houses share. If no fin
 * holds the digit, the n base houses hold it in n different cells, all in the n cover houses. That
 * is all the room there is, so each cover house has just one of them. A cover cell outside the base
 * is then without the digit, and so is a cell in two cover houses. If a fin does hold it, the cells
 * that see the fin do not. So those victims that see every fin lose the digit. */
#include "digit_map.h"
#include "finders.h"

enum {
    SMALLEST_FISH = 2,
    HANDY_FISH = 4,   /* the largest that is sought unless fish are asked for by name */
    LARGEST_FISH = 6, /* and then only mutants */
    SIZE_SHIFT = 16,  /* in a step's cost, above the number of its cells */
    COST_OF_FIN = 2
};

typedef struct {
    Search *search;
    DigitMap map;
    Spots unused; /* by any template: no other cell can be a victim */
    MapHouses rows, columns;
    unsigned size;
} Pond;

typedef struct {
    MapHouses bases, covers;
    Spots body; /* all the places of the base */
    Spots fins;
    Spots covered, covered_twice;
    Spots victims; /* those that are still possible */
} Fish;

static bool is_of_wanted_kind(const Pond *pond, const Fish *fish) {
    const bool has_row_base =
        (fish->bases & pond->columns) == 0 && (fish->covers & pond->rows) == 0;
    const bool has_column_base =
        (fish->bases & pond->rows) == 0 && (fish->covers & pond->columns) == 0;
    if (pond->search->technique == TECHNIQUE_MUTANT_FISH) {
        return !has_row_base && !has_column_base;
    }
    const MapHouses boxes = (fish->bases | fish->covers) & ~(pond->rows | pond->columns);
    return (has_row_base || has_column_base) && boxes != 0;
}

static void add_houses(const Pond *pond, MapHouses houses) {
    while (houses != 0) {
        step_add_house(&pond->search->draft, pond->map.houses[wide_bits_pop(&houses)]);
    }
}

static void offer_fish(const Pond *pond, const Fish *fish) {
    Search *search = pond->search;
    const Spots victims = fish->victims & ((fish->covered & ~fish->body) | fish->covered_twice);
    if (victims == 0 || !is_of_wanted_kind(pond, fish)) {
        return;
    }
    Step *step = search_draft(search, digit_set_of(pond->map.digit));
    add_houses(pond, fish->bases);
    add_houses(pond, fish->covers);
    for (Spots body = fish->body; body != 0;) {
        const unsigned spot = wide_bits_pop(&body);
        search_mark(search, pond->map.cells[spot], step->digits,
                    (fish->fins & wide_bit_at(spot)) != 0 ? ROLE_OTHER : ROLE_BASE);
    }
    step->cost = (uint64_t)pond->size << SIZE_SHIFT |
                 (step->marks.count + COST_OF_FIN * wide_bits_count(fish->fins));
    step->family = fish->bases;
    const CellSet cells = digit_map_cells(&pond->map, victims);
    search_remove_cells(search, &cells, step->digits);
    search_offer(search);
}

static void add_fins(const Pond *pond, Fish *fish, Spots fins) {
    fish->fins |= fins;
    while (fins != 0) {
        fish->victims &= pond->map.seen[wide_bits_pop(&fins)];
    }
}

/* The first place that is not dealt with is in a cover house from `usable`, or else is a fin. */
static void choose_covers(const Pond *pond, Fish fish, MapHouses usable, unsigned wanted) {
    const Spots loose = fish.body & ~(fish.covered | fish.fins);
    if (wanted == 0) {
        add_fins(pond, &fish, loose);
        offer_fish(pond, &fish);
        return;
    }
    if (loose == 0 || fish.victims == 0 || !search_spend(pond->search, 1)) {
        return;
    }
    const unsigned spot = wide_bits_first(loose);
    for (MapHouses houses = usable & pond->map.houses_of[spot]; houses != 0;) {
        const unsigned house = wide_bits_pop(&houses);
        Fish larger = fish;
        larger.covers |= wide_bit_at(house);
        larger.covered_twice |= fish.covered & pond->map.spots_of[house];
        larger.covered |= pond->map.spots_of[house];
        usable &= ~wide_bit_at(house);
        choose_covers(pond, larger, usable, wanted - 1);
    }
    add_fins(pond, &fish, wide_bit_at(spot));
    choose_covers(pond, fish, usable, wanted);
}

/* The houses that a Franken fish can still take on one side, if the other side has `opposite`. */
static MapHouses unlike(const Pond *pond, MapHouses opposite) {
    if (pond->search->technique == TECHNIQUE_MUTANT_FISH) {
        return UINT64_MAX;
    }
    return ~(((opposite & pond->rows) != 0 ? pond->rows : 0) |
             ((opposite & pond->columns) != 0 ? pond->columns : 0));
}

static void choose_bases(const Pond *pond, const Fish *fish, unsigned first, unsigned wanted) {
    if (wanted == 0) {
        const MapHouses usable = unlike(pond, fish->bases) & ~fish->bases;
        if ((usable & (pond->rows | pond->columns)) != 0) {
            choose_covers(pond, *fish, usable, pond->size);
        }
        return;
    }
    for (unsigned house = first;
         house + wanted <= pond->map.house_count && search_spend(pond->search, 1); house++) {
        const Spots spots = pond->map.spots_of[house];
        Fish larger = *fish;
        larger.bases |= wide_bit_at(house);
        larger.body |= spots;
        add_fins(pond, &larger, fish->body & spots);
        if (larger.victims != 0) {
            choose_bases(pond, &larger, house + 1, wanted - 1);
        }
    }
}

/* Returns whether the digit can have a fish. */
static bool fill_pond(Pond *pond, Digit digit) {
    const Board *board = &pond->search->board;
    if (!digit_map_make(&pond->map, board, digit, &(CellSet){0})) {
        return false;
    }
    const Templates templates = digit_map_templates(&pond->map);
    search_spend(pond->search, templates.ticks + board->cell_count);
    pond->unused = pond->map.all & ~templates.used;
    pond->rows = pond->columns = 0;
    for (unsigned house = 0; house < pond->map.house_count; house++) {
        const HouseKind kind = board->rules->houses[pond->map.houses[house]].kind;
        pond->rows |= kind == HOUSE_ROW ? wide_bit_at(house) : 0;
        pond->columns |= kind == HOUSE_COLUMN ? wide_bit_at(house) : 0;
    }
    return pond->unused != 0;
}

/* Houses: the base, then as many cover houses. Marks: the body; OTHER, the fins. */
void find_complex_fish(Search *search) {
    const bool goes_far = search->is_named && search->technique == TECHNIQUE_MUTANT_FISH;
    DigitSet digits = digit_set_all(search->board.size);
    Pond pond = {.search = search, .size = SMALLEST_FISH};
    for (;
         pond.size <= (goes_far ? LARGEST_FISH : HANDY_FISH) && search_step_to_beat(search) == NULL;
         pond.size++) {
        for (DigitSet rest = digits; rest != 0 && !search->is_done;) {
            const Digit digit = digit_set_pop(&rest);
            if (fill_pond(&pond, digit)) {
                choose_bases(&pond, &(Fish){.victims = pond.unused}, 0, pond.size);
            } else {
                digits &= ~digit_set_of(digit);
            }
        }
    }
}
