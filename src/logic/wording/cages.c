/* Explains the techniques for cages, and the rule of 45. */
#include "techniques/cages.h"
#include "wording.h"

#include "sudoku/core/cage.h"

#include <stdlib.h>

enum {
    MOST_LISTED = 12 /* sets of digits: all that a 9x9 cage can have */
};

/* Begins a sentence, which the caller ends. */
static void say_sum_so_far(const Words *words, const OpenSum *open) {
    const Clue *clue = wording_clue(words);
    say(words, "In %k");
    if (open->count < clue->cell_count) {
        say(words, ", the digits so far make %u of its %u", clue->value - open->sum, clue->value);
    }
}

static void say_open_sum(const Words *words, const OpenSum *open) {
    say_sum_so_far(words, open);
    if (open->count < wording_clue(words)->cell_count) {
        say(words, ", so %m must make %u.", ROLE_BASE, open->sum);
    } else {
        say(words, ", the cell%s %m must make %u.", plural(open->count), ROLE_BASE, open->sum);
    }
}

static void say_addition(const Words *words, DigitSet digits) {
    for (const char *plus = ""; digits != 0; plus = "+") {
        say(words, "%s%d", plus, digit_set_pop(&digits));
    }
}

void explain_cage_sum(const Words *words) {
    const Clue *clue = wording_clue(words);
    OpenSum open;
    clue_open_sum(words->board, clue, &open);
    if (words->step->placements.count > 0) {
        say_sum_so_far(words, &open);
        say(words, clue->cell_count > 1 ? ". So %p." : ", one cell makes the whole sum. So %p.");
        return;
    }
    say_open_sum(words, &open);
    say(words, " Without repeating a digit, the only way is ");
    say_addition(words, words->step->digits);
    say(words, ". So %e.");
}

/* Lists the sets of digits that fit the open cells, unless there are too many. */
static void say_combinations(const Words *words, const OpenSum *open) {
    DigitSet candidates[GRID_MAX_SIZE];
    for (unsigned at = 0; at < open->count; at++) {
        candidates[at] = words->board->candidates[wording_marked_cell(words, at)];
    }
    const CageSets fitting =
        cage_fitting_sets(candidates, open->count, open->sum, 0, CAGE_MOST_TRIED);
    if (fitting.is_cut_short || fitting.count > MOST_LISTED) {
        return;
    }
    say(words, " Their candidates allow only ");
    for (size_t at = 0; at < fitting.count; at++) {
        text_append_list_separator(words->out, at, fitting.count);
        say_addition(words, fitting.sets[at]);
    }
    say(words, ".");
}

static void say_fillings(const Words *words) {
    OpenSum open;
    if (clue_open_sum(words->board, wording_clue(words), &open)) {
        say_open_sum(words, &open);
        say_combinations(words, &open);
    } else {
        say(words, "Try the ways of filling %k from its candidates.");
    }
}

void explain_cage_combination(const Words *words) {
    say_fillings(words);
    say(words, " A candidate can stay only if the other cells can supply the rest. So %e.");
}

void explain_cage_pointing(const Words *words) {
    const Step *step = words->step;
    CellSet places = {0};
    for (size_t at = 0; at < step->marks.count; at++) {
        if (step->marks.items[at].digits != 0) {
            cell_set_add(&places, step->marks.items[at].cell);
        }
    }
    say_fillings(words);
    say(words,
        " Every filling has the digit %a, and a cell that sees its places, %l, cannot. So %e.",
        step->digits, &places);
}

/* The step's cells within its houses, and those outside. */
typedef struct {
    CellSet innies, outies;
    int placed; /* the innies' digits less the outies' */
} Sides;

static Sides sides_of(const Words *words) {
    const Step *step = words->step;
    CellSet area = {0};
    wording_add_house_cells(words, &area);
    Sides sides = {0};
    for (size_t at = 0; at < step->marks.count; at++) {
        const CellIndex cell = wording_marked_cell(words, at);
        const bool is_inside = cell_set_has(&area, cell);
        cell_set_add(is_inside ? &sides.innies : &sides.outies, cell);
        sides.placed += is_inside ? words->board->values[cell] : -words->board->values[cell];
    }
    return sides;
}

/* "3 more than". */
static void say_difference(const Words *words, int difference) {
    if (difference == 0) {
        say(words, "the same as");
    } else {
        say(words, "%u %s than", abs(difference), difference > 0 ? "more" : "less");
    }
}

static void say_cage_total(const Words *words, const Sides *sides) {
    const Step *step = words->step;
    const unsigned size = words->board->size;
    const int total = (int)(step->house_count * size * (size + 1) / 2);
    say(words, "The digits of %g add up to %u. ", 0, step->house_count, total);
    if (cells_are_none(&sides->outies)) {
        say(words, "The cages wholly inside add up to %u, which leaves %u for %l.",
            total - step->sum, step->sum, &sides->innies);
    } else if (cells_are_none(&sides->innies)) {
        say(words, "The cages that cover this area add up to %u, so what sticks out, %l, makes %u.",
            total - step->sum, &sides->outies, -step->sum);
    } else {
        say(words,
            "The cages inside, with those that stick out into %l, add up to %u and cover all but "
            "%l. So %l must make ",
            &sides->outies, total - step->sum, &sides->innies, &sides->innies);
        say_difference(words, step->sum);
        say(words, " %l.", &sides->outies);
    }
}

void explain_rule_of_45(const Words *words) {
    const Step *step = words->step;
    const Sides sides = sides_of(words);
    say_cage_total(words, &sides);
    if (wording_marked_count(step, ROLE_SUPPORT) > 0) {
        say(words, " Allowing for what is placed already, %m must make ", ROLE_BASE);
        if (step->technique == TECHNIQUE_RULE_OF_45_DIFFERENCE) {
            say_difference(words, step->sum - sides.placed);
            say(words, " %m.", ROLE_OTHER);
        } else {
            say(words, "%u.", abs(step->sum - sides.placed));
        }
    }
    say(words, step->placements.count > 0
                   ? " So %p."
                   : " A candidate can stay only if the other cells can supply the rest. So %e.");
}
