/* Finds the patterns of one digit in two houses: skyscrapers, two-string kites, turbot fish and
 * empty rectangles.
 *
 * The first three are two strong links whose inner ends see each other. The inner ends cannot both
 * hold the digit, so at least one outer end does, and a cell that sees both outer ends loses it.
 * They differ only in the kinds of house: see name_of_shape. */
#include "finders.h"

static Technique name_of_shape(const Board *board, const StrongLink *a, const StrongLink *b,
                               CellIndex inner_a, CellIndex inner_b) {
    const House *houses = board->rules->houses;
    const HouseKind kind_a = houses[a->house].kind;
    const HouseKind kind_b = houses[b->house].kind;
    if (kind_a > HOUSE_COLUMN || kind_b > HOUSE_COLUMN) {
        return TECHNIQUE_TURBOT_FISH;
    }
    const HouseKind joint = houses[geometry_shared_house(board->geometry, inner_a, inner_b)].kind;
    if (kind_a == kind_b) {
        return joint <= HOUSE_COLUMN ? TECHNIQUE_SKYSCRAPER : TECHNIQUE_TURBOT_FISH;
    }
    const uint16_t *region_of = board->rules->region_of;
    return region_of[inner_a] == region_of[inner_b] && region_of[inner_a] != NO_REGION
               ? TECHNIQUE_TWO_STRING_KITE
               : TECHNIQUE_TURBOT_FISH;
}

static void join_links(Search *search, Digit digit, const StrongLink *a, const StrongLink *b) {
    const Board *board = &search->board;
    /* One bit of `way` for each link says which of its ends is the inner one. */
    for (unsigned way = 0; way < 4; way++) {
        const CellIndex inner_a = a->ends[way & 1];
        const CellIndex outer_a = a->ends[~way & 1];
        const CellIndex inner_b = b->ends[way >> 1];
        const CellIndex outer_b = b->ends[(way >> 1) ^ 1];
        if (!rules_are_peers(board->rules, inner_a, inner_b) || outer_a == outer_b ||
            outer_a == inner_b || outer_b == inner_a) {
            continue;
        }
        /* Skyscrapers and kites are turbot fish too. */
        if (search->technique != TECHNIQUE_TURBOT_FISH &&
            search->technique != name_of_shape(board, a, b, inner_a, inner_b)) {
            continue;
        }
        Step *step = search_draft(search, digit_set_of(digit));
        step_add_house(step, a->house);
        step_add_house(step, b->house);
        search_mark(search, outer_a, step->digits, ROLE_BASE);
        search_mark(search, inner_a, step->digits, ROLE_OTHER);
        search_mark(search, inner_b, step->digits, ROLE_OTHER);
        search_mark(search, outer_b, step->digits, ROLE_BASE);
        if (search->technique == TECHNIQUE_TWO_STRING_KITE) {
            step->family = (uint64_t)MAX(inner_a, inner_b) * GRID_MAX_CELLS + MIN(inner_a, inner_b);
        }
        search_remove_seeing(search, outer_a, outer_b, step->digits);
        search_offer(search);
    }
}

/* Houses: those of the two links. Marks: the four cells, in the order of the chain. */
void find_two_links(Search *search) {
    const Board *board = &search->board;
    const Geometry *geometry = board->geometry;
    for (Digit digit = 1; digit <= board->size; digit++) {
        for (unsigned first = 0; first < geometry->full_count; first++) {
            StrongLink a;
            if (!board_strong_link(board, geometry->scan[first], digit, &a) ||
                !search_spend(search, geometry->full_count)) {
                continue;
            }
            for (unsigned second = first + 1; second < geometry->full_count; second++) {
                StrongLink b;
                if (board_strong_link(board, geometry->scan[second], digit, &b)) {
                    join_links(search, digit, &a, &b);
                }
            }
        }
    }
}

/* The digit's places in `box` lie in the lines `along` and `across`. Looks for a strong link
 * parallel to `across` with its near end in `along`. If the near end holds the digit, the box has
 * it in `across`; otherwise the far end holds it. The cell of `across` that is in line with the far
 * end sees the digit either way. */
static void link_to_cross(Search *search, Digit digit, unsigned box, unsigned along,
                          unsigned across) {
    const Board *board = &search->board;
    const Geometry *geometry = board->geometry;
    const unsigned first_parallel = across < board->size ? 0 : board->size;
    for (PlaceSet places = board_places(board, along, digit); places != 0;) {
        const unsigned place = bits_pop(&places);
        const unsigned line = first_parallel + place;
        const PlaceSet far = board_places(board, line, digit) & ~bit_at(along % board->size);
        const CellIndex near_end = board_cell(board, along, place);
        if (line == across || !bits_are_one(far) || geometry_house_has(geometry, box, near_end)) {
            continue;
        }
        const CellIndex victim = board_cell(board, across, bits_first(far));
        if (!geometry_house_has(geometry, box, victim)) {
            Step *step = search_draft(search, digit_set_of(digit));
            step->family = box;
            step_add_house(step, box);
            step_add_house(step, line);
            step_add_house(step, along);
            step_add_house(step, across);
            search_mark(search, near_end, step->digits, ROLE_OTHER);
            search_mark_places(search, line, far, step->digits, ROLE_OTHER);
            search_mark_places(search, box, board_places(board, box, digit), step->digits,
                               ROLE_BASE);
            search_remove(search, victim, step->digits);
            search_offer(search);
        }
    }
}

static void find_crosses(Search *search, unsigned box, Digit digit) {
    const Board *board = &search->board;
    const PlaceSet places = board_places(board, box, digit);
    PlaceSet in_line[2 * GRID_MAX_SIZE] = {0};
    for (PlaceSet rest = places; rest != 0;) {
        const unsigned place = bits_pop(&rest);
        const CellIndex cell = board_cell(board, box, place);
        in_line[cell / board->size] |= bit_at(place);
        in_line[board->size + cell % board->size] |= bit_at(place);
    }
    for (unsigned row = 0; row < board->size; row++) {
        if (in_line[row] == 0 || in_line[row] == places) {
            continue;
        }
        for (unsigned column = board->size; column < 2 * board->size; column++) {
            if (in_line[column] != places && (in_line[row] | in_line[column]) == places) {
                link_to_cross(search, digit, box, row, column);
                link_to_cross(search, digit, box, column, row);
            }
        }
    }
}

/* Houses: the box, the link's line, the box's line that meets the link, and its other line. Marks:
 * OTHER, the link's near and far ends; then the places in the box. */
void find_empty_rectangle(Search *search) {
    const Board *board = &search->board;
    for (unsigned at = 0; at < board->geometry->box_count; at++) {
        for (Digit digit = 1; digit <= board->size && !search->is_done; digit++) {
            find_crosses(search, board->geometry->scan[at], digit);
        }
    }
}
