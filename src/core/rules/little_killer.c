/* Little killers: the sum of a diagonal, on which digits may repeat. */
#include "compiler.h"

static void compile(const Clue *clue, Compiler *compiler) {
    compiler_add_sum(compiler, clue, NULL, clue->value);
}

const RuleType rule_little_killer = {
    .name = "little-killer",
    .label = "little killers",
    .noun = "little killer",
    .statement = "A number with an arrow outside the grid is the sum of that diagonal, where "
                 "digits may repeat",
    .faults = {"{clue} adds up to {found}, not {wanted}",
               [BREACH_EARLY] = "{clue} already adds up to {found}, over its {wanted}"},
    .placement = PLACE_DIAGONAL,
    .value_use = VALUE_REQUIRED,
    .compile = compile,
};
