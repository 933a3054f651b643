/* Finds naked and hidden pairs, triples and quads.
 *
 * If n cells of a house have only n candidates between them, they hold n different digits and so
 * use up all of those. The house's other cells lose them. This naked set works in any house.
 *
 * If n digits have only n places between them in a full house, each needs a cell of its own, so
 * they fill those places. The cells lose their other candidates. This is a hidden set. */
#include "choose_masks.h"
#include "finders.h"

static unsigned set_size(Technique technique) {
    switch (technique) {
    case TECHNIQUE_NAKED_PAIR:
    case TECHNIQUE_HIDDEN_PAIR:
    case TECHNIQUE_DIRECT_HIDDEN_PAIR:
        return 2;
    case TECHNIQUE_NAKED_QUAD:
    case TECHNIQUE_HIDDEN_QUAD:
        return 4;
    default:
        return 3;
    }
}

static Step *draft_set(Search *search, unsigned house, PlaceSet places, DigitSet digits) {
    Step *step = search_draft(search, digits);
    step_add_house(step, house);
    search_mark_places(search, house, places, digits, ROLE_BASE);
    return step;
}

/* A set that lies where two houses cross clears both. */
static void clear_second_house(Search *search, unsigned house, PlaceSet places) {
    const Geometry *geometry = search->board.geometry;
    Step *step = &search->draft;
    for (size_t at = 0; at < geometry->crossing_count && step->house_count == 1; at++) {
        const Crossing *crossing = &geometry->crossings[at];
        if (crossing->house == house && (places & ~crossing->places) == 0) {
            const size_t before = step->eliminations.count;
            search_remove_places(search, crossing->other, ~crossing->other_places, step->digits);
            if (step->eliminations.count > before) {
                step_add_house(step, crossing->other);
            }
        }
    }
}

static void visit_naked(const Choice *choice, PlaceSet places, DigitSet digits) {
    Search *search = choice->search;
    const unsigned house = *(const unsigned *)choice->context;
    const PlaceSet victims = board_places_of(&search->board, house, digits) & ~places;
    if (victims == 0 || bits_count(digits) != choice->most_bits) {
        return;
    }
    draft_set(search, house, places, digits);
    search_remove_places(search, house, victims, digits);
    if (!search->is_rating) {
        clear_second_house(search, house, places);
    }
    search_offer(search);
}

/* Houses: those that hold the set and lose its digits. Marks: the set. */
void find_naked_set(Search *search) {
    const Board *board = &search->board;
    const unsigned size = set_size(search->technique);
    for (unsigned at = 0; at < board->geometry->scan_count && !search->is_done; at++) {
        const unsigned house = board->geometry->scan[at];
        /* In a full house the other open cells make a hidden set with the same result, and the
         * rating scale takes whichever is smaller. */
        const bool has_complement = search->is_rating && at < board->geometry->full_count;
        if (bits_count(board->houses[house].open) < (has_complement ? 2 * size : size + 1)) {
            continue;
        }
        DigitSet masks[GRID_MAX_SIZE];
        choose_load_cells(board, house, masks);
        const Choice choice = {search, masks, size, visit_naked, &house};
        choose_each(&choice, choose_undecided(masks, board->rules->houses[house].cell_count), size,
                    0);
    }
}

static void visit_hidden(const Choice *choice, DigitSet digits, PlaceSet places) {
    Search *search = choice->search;
    const unsigned house = *(const unsigned *)choice->context;
    if (bits_count(places) == choice->most_bits &&
        board_digits_at(&search->board, house, places) != digits) {
        draft_set(search, house, places, digits);
        search_remove_places(search, house, places, ~digits);
        search_offer(search);
    }
}

/* A direct form places a digit that has one place left outside the hidden set's cells. */
static void visit_direct(const Choice *choice, DigitSet digits, PlaceSet places) {
    Search *search = choice->search;
    const Board *board = &search->board;
    const unsigned house = *(const unsigned *)choice->context;
    if (bits_count(places) != choice->most_bits) {
        return;
    }
    for (DigitSet others = board_digits_at(board, house, places) & ~digits; others != 0;) {
        const Digit digit = digit_set_pop(&others);
        const PlaceSet left = board_places(board, house, digit) & ~places;
        if (bits_are_one(left)) {
            Step *step = draft_set(search, house, places, digits);
            step_add_placement(step, board_cell(board, house, bits_first(left)), digit);
            search_offer(search);
        }
    }
}

/* Houses: the set's. Marks: the set. The direct forms place a digit of the same house. */
void find_hidden_set(Search *search) {
    const Board *board = &search->board;
    const unsigned size = set_size(search->technique);
    const bool is_direct = search->technique == TECHNIQUE_DIRECT_HIDDEN_PAIR ||
                           search->technique == TECHNIQUE_DIRECT_HIDDEN_TRIPLE;
    const unsigned too_few = search->is_rating && !is_direct ? 2 * size : size;
    for (unsigned at = 0; at < board->geometry->full_count && !search->is_done; at++) {
        const unsigned house = board->geometry->scan[at];
        if (bits_count(board->houses[house].open) > too_few) {
            const PlaceSet *masks = board->houses[house].places + 1;
            const Choice choice = {search, masks, size, is_direct ? visit_direct : visit_hidden,
                                   &house};
            choose_each(&choice, choose_undecided(masks, board->size), size, 0);
        }
    }
}
