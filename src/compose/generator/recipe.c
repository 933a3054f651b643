/* Says which recipes can be made, picks their usual level, and describes them. */
#include "variant.h"

static Level hardest_level(unsigned size, Variant variant) {
    Level level = LEVEL_EXTREME;
    while (level > LEVEL_EASY && size < variant_type(variant)->smallest_size[level]) {
        level--;
    }
    return level;
}

/* Nearly every tiny grid with givens falls to hidden singles, so a medium one is an oddity. */
Level recipe_usual_level(unsigned size, Variant variant) {
    if (size <= LARGEST_TINY_SIZE && variant_type(variant)->loosen == NULL) {
        return LEVEL_EASY;
    }
    const Level hardest = hardest_level(size, variant);
    return MIN(hardest, LEVEL_MEDIUM);
}

bool recipe_check(const Recipe *recipe, Error *error) {
    const VariantType *type = variant_type(recipe->variant);
    const unsigned size = recipe->size;
    if (size < GRID_MIN_SIZE || size > GRID_MAX_SIZE) {
        return error_set(error, "the size must be from %d to %d, not %u", GRID_MIN_SIZE,
                         GRID_MAX_SIZE, size);
    }
    if (type->needs_boxes && box_shape_usual(size).height == 0) {
        return error_set(error,
                         "a %ux%u grid does not divide into boxes, so its variant must be %s", size,
                         size, variant_names[VARIANT_JIGSAW]);
    }
    const Level hardest = hardest_level(size, recipe->variant);
    if (recipe->level > hardest) {
        return error_set(
            error, "a %ux%u %s is too small to be %s: choose %s%s, or a size of %u or more", size,
            size, type->noun, level_names[recipe->level], level_names[hardest],
            hardest > LEVEL_EASY ? " or easier" : "", type->smallest_size[recipe->level]);
    }
    return true;
}

void recipe_describe(const Recipe *recipe, GString *out) {
    g_string_append_printf(out, "%s %ux%u %s", level_names[recipe->level], recipe->size,
                           recipe->size, variant_type(recipe->variant)->noun);
}
