/* Anti-knight and anti-king: each pair of cells that move apart is a house of two. */
#include "house_list.h"

/* The pairs `down` rows and `across` columns apart, leaning either way. */
static void add_pairs(unsigned size, unsigned down, unsigned across, HouseList *houses) {
    for (unsigned top = 0; top + down < size; top++) {
        for (unsigned left = 0; left + across < size; left++) {
            const unsigned bottom = top + down;
            const unsigned right = left + across;
            const CellIndex falling[] = {cell_at(size, top, left), cell_at(size, bottom, right)};
            const CellIndex rising[] = {cell_at(size, top, right), cell_at(size, bottom, left)};
            house_list_add(houses, falling, 2);
            house_list_add(houses, rising, 2);
        }
    }
}

static void add_knight_pairs(const Layout *layout, const Clue *clue, HouseList *houses) {
    (void)clue;
    add_pairs(layout->size, 1, 2, houses);
    add_pairs(layout->size, 2, 1, houses);
}

/* Rows and columns already cover a king's straight moves. */
static void add_king_pairs(const Layout *layout, const Clue *clue, HouseList *houses) {
    (void)clue;
    add_pairs(layout->size, 1, 1, houses);
}

const RuleType rule_anti_knight = {
    .name = "anti-knight",
    .label = "anti-knight",
    .statement = "Cells a knight's move apart hold different digits",
    .house_name = "an anti-knight pair",
    .reflected = RULE_ANTI_KNIGHT,
    .add_houses = add_knight_pairs,
};

const RuleType rule_anti_king = {
    .name = "anti-king",
    .label = "anti-king",
    .statement = "Cells that touch at a corner hold different digits",
    .house_name = "an anti-king pair",
    .reflected = RULE_ANTI_KING,
    .add_houses = add_king_pairs,
};
