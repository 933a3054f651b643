/* Disjoint groups: the cells at the same place in each box hold different digits. */
#include "house_list.h"

static void add_houses(const Layout *layout, const Clue *clue, HouseList *houses) {
    (void)clue;
    const unsigned size = layout->size;
    const BoxShape box = house_list_box_shape(layout);
    for (unsigned place = 0; place < size; place++) {
        CellIndex cells[GRID_MAX_SIZE];
        unsigned count = 0;
        for (unsigned row = place / box.width; row < size; row += box.height) {
            for (unsigned column = place % box.width; column < size; column += box.width) {
                cells[count++] = cell_at(size, row, column);
            }
        }
        house_list_add(houses, cells, count);
    }
}

const RuleType rule_disjoint_groups = {
    .name = "disjoint-groups",
    .label = "disjoint groups",
    .statement = "Cells at the same place in their boxes hold different digits",
    .house_name = "disjoint group",
    .numbers_houses = true,
    .needs_box_shape = true,
    .reflected = RULE_DISJOINT_GROUPS,
    .add_houses = add_houses,
};
