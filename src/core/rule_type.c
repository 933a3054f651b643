/* The table of all kinds of rule. Each row is defined in rules/. */
#include "sudoku/core/rule_type.h"

#include <string.h>

extern const RuleType rule_region, rule_falling_diagonal, rule_rising_diagonal, rule_windoku,
    rule_extra_region, rule_disjoint_groups, rule_anti_knight, rule_anti_king, rule_cage,
    rule_thermometer, rule_slow_thermometer, rule_arrow, rule_double_arrow, rule_white_dot,
    rule_black_dot, rule_xv, rule_non_consecutive, rule_negative_ratio, rule_negative_xv,
    rule_whisper, rule_renban, rule_nabner, rule_region_sum, rule_palindrome, rule_between,
    rule_lockout, rule_entropic, rule_modular, rule_zipper, rule_quadruple, rule_odd, rule_even,
    rule_minimum, rule_maximum, rule_clone, rule_little_killer, rule_sandwich, rule_x_sum,
    rule_skyscraper, rule_row_indexer, rule_column_indexer, rule_box_indexer;

static const RuleType *const types[RULE_KIND_COUNT] = {
    [RULE_REGION] = &rule_region,
    [RULE_FALLING_DIAGONAL] = &rule_falling_diagonal,
    [RULE_RISING_DIAGONAL] = &rule_rising_diagonal,
    [RULE_WINDOKU] = &rule_windoku,
    [RULE_EXTRA_REGION] = &rule_extra_region,
    [RULE_DISJOINT_GROUPS] = &rule_disjoint_groups,
    [RULE_ANTI_KNIGHT] = &rule_anti_knight,
    [RULE_ANTI_KING] = &rule_anti_king,
    [RULE_CAGE] = &rule_cage,
    [RULE_THERMOMETER] = &rule_thermometer,
    [RULE_SLOW_THERMOMETER] = &rule_slow_thermometer,
    [RULE_ARROW] = &rule_arrow,
    [RULE_DOUBLE_ARROW] = &rule_double_arrow,
    [RULE_WHITE_DOT] = &rule_white_dot,
    [RULE_BLACK_DOT] = &rule_black_dot,
    [RULE_XV] = &rule_xv,
    [RULE_NON_CONSECUTIVE] = &rule_non_consecutive,
    [RULE_NEGATIVE_RATIO] = &rule_negative_ratio,
    [RULE_NEGATIVE_XV] = &rule_negative_xv,
    [RULE_WHISPER] = &rule_whisper,
    [RULE_RENBAN] = &rule_renban,
    [RULE_NABNER] = &rule_nabner,
    [RULE_REGION_SUM] = &rule_region_sum,
    [RULE_PALINDROME] = &rule_palindrome,
    [RULE_BETWEEN] = &rule_between,
    [RULE_LOCKOUT] = &rule_lockout,
    [RULE_ENTROPIC] = &rule_entropic,
    [RULE_MODULAR] = &rule_modular,
    [RULE_ZIPPER] = &rule_zipper,
    [RULE_QUADRUPLE] = &rule_quadruple,
    [RULE_ODD] = &rule_odd,
    [RULE_EVEN] = &rule_even,
    [RULE_MINIMUM] = &rule_minimum,
    [RULE_MAXIMUM] = &rule_maximum,
    [RULE_CLONE] = &rule_clone,
    [RULE_LITTLE_KILLER] = &rule_little_killer,
    [RULE_SANDWICH] = &rule_sandwich,
    [RULE_X_SUM] = &rule_x_sum,
    [RULE_SKYSCRAPER] = &rule_skyscraper,
    [RULE_ROW_INDEXER] = &rule_row_indexer,
    [RULE_COLUMN_INDEXER] = &rule_column_indexer,
    [RULE_BOX_INDEXER] = &rule_box_indexer,
};

const RuleType *rule_type(RuleKind kind) {
    return types[kind];
}

bool rule_kind_named(const char *name, RuleKind *kind) {
    for (unsigned index = 0; index < RULE_KIND_COUNT; index++) {
        if (strcmp(types[index]->name, name) == 0) {
            *kind = (RuleKind)index;
            return true;
        }
    }
    return false;
}
