/* Whisper lines: neighbours are far apart. A Dutch whisper is one with a smaller value. */
#include "compiler.h"

static bool are_apart(unsigned first, unsigned second, unsigned gap) {
    return first + gap <= second || second + gap <= first;
}

static unsigned german_gap(unsigned size) {
    return (size + 1) / 2;
}

static void compile(const Clue *clue, Compiler *compiler) {
    compiler_add_pairs_along(compiler, clue, 1, are_apart, clue_value(compiler->size, clue));
}

const RuleType rule_whisper = {
    .name = "whisper",
    .label = "whisper lines",
    .noun = "whisper line",
    .statement = "Neighbours along a whisper line differ by at least {value}",
    .faults =
        {"the whisper line needs a gap of {value} or more, but has {first} and {second} ({cells})"},
    .placement = PLACE_PATH,
    .value_use = VALUE_OPTIONAL,
    .compile = compile,
    .usual_value = german_gap,
};
