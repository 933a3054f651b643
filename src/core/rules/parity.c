/* Odd and even cells. */
#include "compiler.h"

enum {
    ODD_DIGITS = 0x55555555
};

static void compile(const Clue *clue, Compiler *compiler) {
    const DigitSet digits = clue->kind == RULE_ODD ? ODD_DIGITS : ~(DigitSet)ODD_DIGITS;
    compiler_add(compiler, (Relation){RELATION_MASK, .cell_count = 1, .cells = clue->cells,
                                      .mask = digits & digit_set_all(compiler->size)});
}

const RuleType rule_odd = {
    .name = "odd",
    .label = "odd cells",
    .noun = "odd cell",
    .statement = "A cell with a grey circle holds an odd digit",
    .faults = {"{cells} must be odd, but holds {first}"},
    .placement = PLACE_CELL,
    .compile = compile,
};

const RuleType rule_even = {
    .name = "even",
    .label = "even cells",
    .noun = "even cell",
    .statement = "A cell with a grey square holds an even digit",
    .faults = {"{cells} must be even, but holds {first}"},
    .placement = PLACE_CELL,
    .compile = compile,
};
