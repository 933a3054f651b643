/* Enumerates the choices of masks. A union only grows, so a mask that does not fit is dropped for
 * the whole branch. */
#include "choose_masks.h"

static void extend(const Choice *choice, uint32_t usable, unsigned count, uint32_t chosen,
                   uint32_t united) {
    if (count == 0) {
        choice->visit(choice, chosen, united);
        return;
    }
    uint32_t fitting = 0;
    unsigned left = 0;
    while (usable != 0) {
        const unsigned index = bits_pop(&usable);
        const bool fits = bits_count(united | choice->masks[index]) <= choice->most_bits;
        fitting |= (uint32_t)fits << index;
        left += fits;
    }
    for (; left >= count && search_spend(choice->search, 1); left--) {
        const unsigned index = bits_pop(&fitting);
        extend(choice, fitting, count - 1, chosen | bit_at(index), united | choice->masks[index]);
    }
}

void choose_each(const Choice *choice, uint32_t usable, unsigned count, uint32_t united) {
    extend(choice, usable, count, 0, united);
}

void choose_load_cells(const Board *board, unsigned house, DigitSet *masks) {
    const House *members = &board->rules->houses[house];
    for (unsigned at = 0; at < members->cell_count; at++) {
        masks[at] = board->candidates[members->cells[at]];
    }
}

uint32_t choose_undecided(const uint32_t *masks, unsigned count) {
    uint32_t undecided = 0;
    for (unsigned index = 0; index < count; index++) {
        undecided |= (uint32_t)bits_are_several(masks[index]) << index;
    }
    return undecided;
}
