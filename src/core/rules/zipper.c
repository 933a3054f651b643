/* Zipper lines: cells equally far from the middle make one sum, which a middle cell equals. */
#include "compiler.h"

static void compile(const Clue *clue, Compiler *compiler) {
    CellIndex cells[CLUE_MAX_CELLS];
    int32_t pairs[CLUE_MAX_CELLS];
    for (unsigned at = 0; at < clue->cell_count; at++) {
        const unsigned depth = at / 2;
        cells[at] = clue->cells[at % 2 == 0 ? depth : clue->cell_count - 1 - depth];
        pairs[at] = (int32_t)depth;
    }
    compiler_add_equal_sums(compiler, cells, pairs, clue->cell_count);
}

const RuleType rule_zipper = {
    .name = "zipper",
    .label = "zipper lines",
    .noun = "zipper line",
    .statement = "Digits equally far from the middle of a zipper line have one sum, which a middle "
                 "digit equals",
    .faults = {"{clue} needs one sum, but has both {wanted} and {found}"},
    .placement = PLACE_PATH,
    .compile = compile,
};
