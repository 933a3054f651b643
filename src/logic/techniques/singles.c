/* Finds singles, the steps that fill a cell outright.
 *
 * Every cell holds a digit, so one with a single candidate holds that: a naked single. A full house
 * holds every digit, so a digit with a single place there goes in it: a hidden single. A smaller
 * house, such as a cage, need not hold the digit at all, and gives no hidden singles. */
#include "singles.h"

#include "finders.h"

/* A house with one open cell, whose one candidate is the digit that the house lacks. */
static bool find_last_cell(const Board *board, const House *house, CellIndex *last) {
    unsigned empty_count = 0;
    for (unsigned at = 0; at < house->cell_count && empty_count < 2; at++) {
        if (board->values[house->cells[at]] == 0) {
            empty_count++;
            *last = house->cells[at];
        }
    }
    return empty_count == 1 && bits_are_one(board->candidates[*last]);
}

bool singles_sweep_full_houses(Board *board) {
    const unsigned before = board->empty_count;
    for (unsigned at = 0; at < board->geometry->full_count; at++) {
        CellIndex cell = 0;
        if (find_last_cell(board, &board->rules->houses[board->geometry->scan[at]], &cell)) {
            board_place(board, cell, digit_set_first(board->candidates[cell]));
        }
    }
    return board->empty_count != before;
}

static void sweep_house(Board *board, const House *house) {
    DigitSet once = 0;
    DigitSet twice = 0;
    for (unsigned at = 0; at < house->cell_count; at++) {
        const DigitSet digits = board->candidates[house->cells[at]];
        twice |= once & digits;
        once |= digits;
    }
    DigitSet hidden = once & ~twice;
    for (const CellIndex *cell = house->cells; hidden != 0; cell++) {
        const DigitSet here = board->candidates[*cell] & hidden;
        if (here != 0) {
            hidden &= ~here;
            board_place(board, *cell, digit_set_first(here));
        }
    }
}

bool singles_sweep_hidden(Board *board, unsigned first_house, unsigned end_house) {
    const unsigned before = board->empty_count;
    for (unsigned at = first_house; at < end_house; at++) {
        sweep_house(board, &board->rules->houses[board->geometry->scan[at]]);
    }
    return board->empty_count != before;
}

bool singles_sweep_naked(Board *board) {
    const unsigned before = board->empty_count;
    for (CellIndex cell = 0; cell < board->cell_count; cell++) {
        if (bits_are_one(board->candidates[cell])) {
            board_place(board, cell, digit_set_first(board->candidates[cell]));
        }
    }
    return board->empty_count != before;
}

static Step *draft_single(Search *search, CellIndex cell, Digit digit) {
    Step *step = search_draft(search, digit_set_of(digit));
    search_mark(search, cell, step->digits, ROLE_BASE);
    step_add_placement(step, cell, digit);
    return step;
}

/* The last empty cell of a full house is both kinds of single at once.
 *
 * Houses: the one that is completed. */
void find_full_house(Search *search) {
    const Board *board = &search->board;
    for (unsigned at = 0; at < board->geometry->full_count && !search->is_done; at++) {
        const unsigned house = board->geometry->scan[at];
        CellIndex cell = 0;
        if (find_last_cell(board, &board->rules->houses[house], &cell)) {
            const Digit digit = digit_set_first(board->candidates[cell]);
            step_add_house(draft_single(search, cell, digit), house);
            search_offer(search);
        }
    }
}

/* Houses: the one in which the digit has one place. Of equal ratings, the fullest house is
 * simplest. */
void find_hidden_single(Search *search) {
    const Board *board = &search->board;
    for (unsigned at = 0; at < board->geometry->full_count && !search->is_done; at++) {
        const unsigned house = board->geometry->scan[at];
        for (Digit digit = 1; digit <= board->size; digit++) {
            const PlaceSet places = board_places(board, house, digit);
            if (!bits_are_one(places)) {
                continue;
            }
            Step *step = draft_single(search, board_cell(board, house, bits_first(places)), digit);
            step_add_house(step, house);
            if (at >= board->geometry->box_count) {
                step->rating = RATING_OF_SINGLE_IN_LINE;
            }
            step->cost = bits_count(board->houses[house].open);
            search_offer(search);
        }
    }
}

void find_naked_single(Search *search) {
    const Board *board = &search->board;
    for (CellIndex cell = 0; cell < board->cell_count && !search->is_done; cell++) {
        if (bits_are_one(board->candidates[cell])) {
            draft_single(search, cell, digit_set_first(board->candidates[cell]));
            search_offer(search);
        }
    }
}

/* Fills a cell with the fewest candidates from the solution, which the solver has proved unique. */
void find_trial_and_error(Search *search) {
    const Board *board = &search->board;
    if (search->solution == NULL || board->empty_count == 0) {
        return;
    }
    CellIndex best = 0;
    unsigned fewest = GRID_MAX_SIZE + 1;
    for (CellIndex cell = 0; cell < board->cell_count; cell++) {
        if (board->values[cell] == 0 && bits_count(board->candidates[cell]) < fewest) {
            fewest = bits_count(board->candidates[cell]);
            best = cell;
        }
    }
    draft_single(search, best, search->solution[best]);
    search_offer(search);
}
