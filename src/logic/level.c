/* The levels: their names and the ratings that bound them. It also writes a rating as a number. */
#include "sudoku/logic/rating.h"

#include <string.h>

const char *const level_names[LEVEL_COUNT + 1] = {"easy",   "medium",  "hard",
                                                  "expert", "extreme", NULL};

/* In tenths. The levels end at hidden singles, claiming, hidden quads and the simple chains. */
static const unsigned ceilings[LEVEL_COUNT] = {15, 28, 54, 74, 0};

bool level_named(const char *name, Level *level) {
    for (Level each = 0; each < LEVEL_COUNT; each++) {
        if (strcmp(name, level_names[each]) == 0) {
            *level = each;
            return true;
        }
    }
    return false;
}

Level level_of(unsigned tenths) {
    Level level = LEVEL_EASY;
    while (level < LEVEL_EXTREME && tenths > ceilings[level]) {
        level++;
    }
    return level;
}

unsigned level_ceiling(Level level) {
    return ceilings[level];
}

void rating_append_number(const Rating *rating, GString *out) {
    g_string_append_printf(out, "%s%s%u.%u", rating->is_lower_bound ? "at least " : "",
                           rating->is_approximate ? "about " : "", rating->tenths / 10,
                           rating->tenths % 10);
}
