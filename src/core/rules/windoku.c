/* Windoku: box-shaped windows, one cell in from the top left and one cell apart. */
#include "house_list.h"
#include "house_shapes.h"

static void add_houses(const Layout *layout, const Clue *clue, HouseList *houses) {
    (void)clue;
    const unsigned size = layout->size;
    const BoxShape box = house_list_box_shape(layout);
    for (unsigned top = 1; top + box.height < size; top += box.height + 1U) {
        for (unsigned left = 1; left + box.width < size; left += box.width + 1U) {
            house_list_add_rectangle(houses, size, (Rectangle){top, left, box.height, box.width});
        }
    }
}

const RuleType rule_windoku = {
    .name = "windoku",
    .label = "windoku windows",
    .statement = "No digit repeats in a shaded window",
    .house_name = "window",
    .numbers_houses = true,
    .needs_box_shape = true,
    .reflected = RULE_WINDOKU,
    .add_houses = add_houses,
    .draw = house_shapes_draw_shades,
};
