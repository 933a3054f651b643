/* Skyscrapers: how many digits of a row or column are larger than all before them. */
#include "compiler.h"

static void compile(const Clue *clue, Compiler *compiler) {
    compiler_add_whole(compiler, RELATION_SKYSCRAPER, clue, clue->value);
}

const RuleType rule_skyscraper = {
    .name = "skyscraper",
    .label = "skyscrapers",
    .noun = "skyscraper clue",
    .statement =
        "A skyscraper number counts the digits that are larger than all before them from that side",
    .faults =
        {"{clue} sees {found}, not {wanted}", [BREACH_EARLY] =
                                                  "{clue} already sees {found}, over its {wanted}"},
    .placement = PLACE_OUTSIDE,
    .value_use = VALUE_REQUIRED,
    .compile = compile,
};
