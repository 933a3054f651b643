/* The table of the variants that can be generated: their names, their steps and their smallest
 * sizes. */
#include "variant.h"

#include <string.h>

static void add_diagonals(Layout *layout) {
    layout_add_rule(layout, RULE_FALLING_DIAGONAL);
    layout_add_rule(layout, RULE_RISING_DIAGONAL);
}

static void add_windows(Layout *layout) {
    layout_add_rule(layout, RULE_WINDOKU);
}

const char *const variant_names[VARIANT_COUNT + 1] = {
    [VARIANT_CLASSIC] = "classic", [VARIANT_X] = "x",           [VARIANT_JIGSAW] = "jigsaw",
    [VARIANT_WINDOKU] = "windoku", [VARIANT_KILLER] = "killer",
};

static const VariantType types[VARIANT_COUNT] = {
    [VARIANT_CLASSIC] =
        {
            .noun = "Sudoku",
            .needs_boxes = true,
            .smallest_size = {4, 6, 6, 6, 8},
        },
    [VARIANT_X] =
        {
            .noun = "X Sudoku",
            .needs_boxes = true,
            .add_rules = add_diagonals,
            .smallest_size = {4, 6, 6, 6, 6},
        },
    [VARIANT_JIGSAW] =
        {
            .noun = "jigsaw",
            .before_fill = jigsaw_draw_regions,
            .after_fill = jigsaw_reshape_regions,
            .smallest_size = {4, 4, 4, 5, 6},
        },
    [VARIANT_WINDOKU] =
        {
            .noun = "windoku",
            .needs_boxes = true,
            .add_rules = add_windows,
            .before_fill = windoku_add_hidden_windows,
            .after_fill = windoku_remove_hidden_windows,
            .smallest_size = {4, 6, 6, 6, 6},
        },
    [VARIANT_KILLER] =
        {
            .noun = "killer",
            .needs_boxes = true,
            .after_fill = killer_add_cages,
            .loosen = killer_join_two_cages,
            .smallest_size = {4, 4, 6, 6, 6},
        },
};

const VariantType *variant_type(Variant variant) {
    return &types[variant];
}

bool variant_named(const char *name, Variant *variant) {
    for (unsigned at = 0; at < VARIANT_COUNT; at++) {
        if (strcmp(name, variant_names[at]) == 0) {
            *variant = (Variant)at;
            return true;
        }
    }
    return false;
}
