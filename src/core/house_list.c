/* Gathers the houses of a layout while it is compiled. */
#include "house_list.h"

#include "sudoku/base/memory.h"

#include <string.h>

void house_list_add(HouseList *list, const CellIndex *cells, unsigned count) {
    list->houses = memory_reserve(list->houses, &list->capacity, list->count + 1, sizeof(House));
    House *house = &list->houses[list->count++];
    *house = list->next;
    house->cell_count = (uint16_t)count;
    memcpy(house->cells, cells, count * sizeof(CellIndex));
    list->next.number++;
}

void house_list_add_rectangle(HouseList *list, unsigned size, Rectangle rectangle) {
    CellIndex cells[GRID_MAX_SIZE];
    const unsigned count = rectangle.height * rectangle.width;
    for (unsigned at = 0; at < count; at++) {
        cells[at] = cell_at(size, rectangle.top + at / rectangle.width,
                            rectangle.left + at % rectangle.width);
    }
    house_list_add(list, cells, count);
}

void house_list_add_own_cells(const Layout *layout, const Clue *clue, HouseList *list) {
    (void)layout;
    house_list_add(list, clue->cells, clue->cell_count);
}

BoxShape house_list_box_shape(const Layout *layout) {
    return layout->box.height > 0 ? layout->box : box_shape_usual(layout->size);
}
