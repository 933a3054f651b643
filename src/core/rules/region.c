/* Regions drawn cell by cell: jigsaw pieces in place of the boxes, and extra ones over them. */
#include "house_list.h"
#include "house_shapes.h"

static void draw_region(const Rules *rules, const Clue *region, Figure *figure) {
    (void)rules;
    figure_add_area(figure, border_style, region->cells, region->cell_count, 0);
}

const RuleType rule_region = {
    .name = "region",
    .label = "jigsaw regions",
    .statement = "Each row, column and outlined region holds every digit once",
    .house_name = "region",
    .has_cells = true,
    .replaces_boxes = true,
    .reflected = RULE_REGION,
    .add_houses = house_list_add_own_cells,
    .draw = draw_region,
};

const RuleType rule_extra_region = {
    .name = "extra-region",
    .label = "extra regions",
    .statement = "No digit repeats in a shaded region",
    .house_name = "extra region",
    .has_cells = true,
    .may_overlap = true,
    .reflected = RULE_EXTRA_REGION,
    .add_houses = house_list_add_own_cells,
    .draw = house_shapes_draw_shades,
};
