/* Arrows: the digits on the line add up to the circle, or to the number that a pill spells. */
#include "compiler.h"
#include "shapes/shapes.h"

enum {
    DECIMAL_BASE = 10
};

static void compile(const Clue *clue, Compiler *compiler) {
    if (clue->cell_count == clue->head_count) {
        return;
    }
    if (clue->head_count > 1 && compiler->size >= DECIMAL_BASE) {
        compiler_add_whole(compiler, RELATION_NUMBER, clue, clue->head_count);
        return;
    }
    int32_t weights[CLUE_MAX_CELLS];
    int32_t place_value = 1;
    for (unsigned at = clue->cell_count; at-- > 0;) {
        weights[at] = at < clue->head_count ? -place_value : 1;
        place_value *= at < clue->head_count ? DECIMAL_BASE : 1;
    }
    compiler_add_sum(compiler, clue, weights, 0);
}

/* A pill is read from the left or the top, so it must not be turned back to front. */
static bool follow(Motion motion, Clue *clue) {
    (void)motion;
    for (unsigned at = 1; at < clue->head_count; at++) {
        if (clue->cells[at] < clue->cells[at - 1]) {
            return false;
        }
    }
    return true;
}

static void draw(const Rules *rules, const Clue *clue, Figure *figure) {
    (void)rules;
    shapes_draw_arrow(clue, figure);
}

const RuleType rule_arrow = {
    .name = "arrow",
    .label = "arrows",
    .noun = "arrow",
    .statement = "The digits along an arrow add up to the number in its circle",
    .faults = {"{clue} adds up to {found}, but its circle holds {wanted}",
               [BREACH_EARLY] =
                   "{clue} already adds up to {found}, over the {wanted} in its circle"},
    .placement = PLACE_ARROW,
    .compile = compile,
    .draw = draw,
    .follow = follow,
};
