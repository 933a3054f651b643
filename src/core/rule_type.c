/* The table of all kinds of rule. Each row is defined in rules/. */
#include "sudoku/core/rule_type.h"

#include <string.h>

extern const RuleType rule_region, rule_falling_diagonal, rule_rising_diagonal, rule_windoku,
    rule_extra_region, rule_disjoint_groups, rule_anti_knight, rule_anti_king, rule_cage;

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

bool clue_has_sum(const Clue *clue) {
    const Condition *condition = rule_type(clue->kind)->condition;
    return condition != NULL && condition->value_is_sum && clue->value > 0;
}
