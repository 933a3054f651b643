/* Explains fish, wings, remote pairs, almost locked sets and aligned exclusion. */
#include "techniques/finders.h"
#include "walk_build.h"
#include "wording.h"

enum {
    MOST_COMBINATIONS = 12 /* that are spelt out for one elimination */
};

void explain_fish(const Words *words) {
    const Step *step = words->step;
    const unsigned size = step->house_count / 2U;
    const unsigned fin_count = wording_marked_count(step, ROLE_OTHER);
    say(words, "In %g, %a can only go in %g", 0, size, step->digits, size, 2 * size);
    if (fin_count == 0) {
        say(words, ". Each of these %n lines needs one, which uses up the %as of %g. So %e.", size,
            step->digits, size, 2 * size);
        return;
    }
    say(words, ", or in the fin%s %m%s.\n", plural(fin_count), ROLE_OTHER,
        step->form == FORM_SASHIMI ? " (a sashimi fish)" : "");
    say(words, "If %s fin is %a, the cells that see it are not.\n", fin_count > 1 ? "a" : "the",
        step->digits);
    say(words, "Otherwise %g use up the %as of %g.\nEither way, %e.", 0, size, step->digits, size,
        2 * size);
}

static void say_link(const Words *words, unsigned house, DigitSet digit, CellIndex a, CellIndex b) {
    say(words, "In %h, %a can only go in %c or %c.", house, digit, a, b);
}

static unsigned shared_house(const Words *words, CellIndex a, CellIndex b) {
    return geometry_shared_house(words->board->geometry, a, b);
}

void explain_two_links(const Words *words) {
    const Step *step = words->step;
    const Mark *marks = step->marks.items;
    say_link(words, step->houses[0], step->digits, marks[0].cell, marks[1].cell);
    say(words, " ");
    say_link(words, step->houses[1], step->digits, marks[2].cell, marks[3].cell);
    say(words,
        " %c and %c share %h, so they cannot both be %a. Then %M is %a, and a cell that sees both "
        "is not. So %e.",
        marks[1].cell, marks[2].cell, shared_house(words, marks[1].cell, marks[2].cell),
        step->digits, ROLE_BASE, step->digits);
    const Digit digit = digit_set_first(step->digits);
    const Candidate nodes[] = {{marks[0].cell, digit},
                               {marks[1].cell, digit},
                               {marks[2].cell, digit},
                               {marks[3].cell, digit}};
    wording_sketch_chain(words, nodes, G_N_ELEMENTS(nodes));
}

void explain_empty_rectangle(const Words *words) {
    const Step *step = words->step;
    const CellIndex near_end = wording_marked_cell(words, 0);
    const CellIndex far_end = wording_marked_cell(words, 1);
    say(words, "In %h, %a can only go in %h or %h. ", step->houses[0], step->digits,
        step->houses[2], step->houses[3]);
    say_link(words, step->houses[1], step->digits, near_end, far_end);
    say(words, "\nIf %c is %a, the %a of %h must be in %h.\n", near_end, step->digits, step->digits,
        step->houses[0], step->houses[3]);
    say(words, "Otherwise %c is %a.\nEither way %c sees that digit, so %e.", far_end, step->digits,
        step->eliminations.items[0].cell);
}

/* From `z` in one cell with two candidates to `z` in another, through the strong link between
 * `from` and `to`, whose digits are the other ones of those cells. */
static void sketch_wing(const Words *words, CellIndex first, Candidate from, Candidate to,
                        CellIndex last) {
    const Digit z = digit_set_first(words->step->digits);
    const Candidate nodes[] = {{first, z}, {first, from.digit}, from,
                               to,         {last, to.digit},    {last, z}};
    wording_sketch_chain(words, nodes, G_N_ELEMENTS(nodes));
}

void explain_wing(const Words *words) {
    const Step *step = words->step;
    const Mark *pivot = &step->marks.items[0];
    say(words, "The pivot, %c, is %o.\n", pivot->cell, pivot->digits);
    for (const Mark *pincer = pivot + 1; pincer <= pivot + 2; pincer++) {
        say(words, "If it is %a, then %c (%o) is %a.\n", pincer->digits & ~step->digits,
            pincer->cell, pincer->digits, step->digits);
    }
    if ((pivot->digits & step->digits) != 0) {
        say(words, "Otherwise it is %a itself.\n", step->digits);
        say(words, "One of the three is %a, and a cell that sees them all is not.", step->digits);
    } else {
        say(words, "Either way %M is %a, and a cell that sees both is not.", ROLE_OTHER,
            step->digits);
        sketch_wing(words, pivot[1].cell,
                    (Candidate){pivot->cell, digit_set_first(pivot[1].digits & pivot->digits)},
                    (Candidate){pivot->cell, digit_set_first(pivot[2].digits & pivot->digits)},
                    pivot[2].cell);
    }
    say(words, " So %e.");
}

void explain_w_wing(const Words *words) {
    const Step *step = words->step;
    const Mark *marks = step->marks.items;
    say(words, "%m can each only be %o. ", ROLE_BASE, marks[0].digits);
    say_link(words, step->houses[0], marks[1].digits, marks[1].cell, marks[2].cell);
    say(words, "\nIf %c is %a, then %c is %a.", marks[1].cell, marks[1].digits, marks[0].cell,
        step->digits);
    say(words, "\nIf %c is %a, then %c is %a.", marks[2].cell, marks[2].digits, marks[3].cell,
        step->digits);
    say(words, "\nEither way, a cell that sees both %m is not %a. So %e.", ROLE_BASE, step->digits);
    const Digit linked = digit_set_first(marks[1].digits);
    sketch_wing(words, marks[0].cell, (Candidate){marks[1].cell, linked},
                (Candidate){marks[2].cell, linked}, marks[3].cell);
}

void explain_wxyz_wing(const Words *words) {
    const Step *step = words->step;
    const DigitSet all = wording_marked_digits(step, ROLE_BASE) | step->digits;
    CellSet cells = {0};
    wording_add_marked_cells(step, ROLE_BASE, &cells);
    say(words, "The four cells %l have only the candidates %a.\n", &cells, all);
    for (DigitSet rest = all & ~step->digits; rest != 0;) {
        const Digit digit = digit_set_pop(&rest);
        CellSet holders = cells;
        cells_keep(&holders, &words->board->cells_with[digit]);
        say(words, "%l see each other, so at most one of them is %d.\n", &holders, digit);
    }
    say(words,
        "Those three digits cannot fill four cells, so %M is %a, and a cell that sees them all is "
        "not. So %e.",
        ROLE_OTHER, step->digits);
}

void explain_remote_pair(const Words *words) {
    const Step *step = words->step;
    say(words, "Each of these cells is %o and sees the next: ", step->digits);
    for (size_t at = 0; at < step->marks.count; at++) {
        say(words, "%s%c", at > 0 ? ", " : "", wording_marked_cell(words, at));
    }
    say(words,
        ". They take the two digits in turn: %m have one, and %m have the other. A cell that sees "
        "both kinds can have neither. So %e.",
        ROLE_BASE, ROLE_OTHER);
}

static void say_almost_set(const Words *words, const char *name, Role role) {
    const unsigned count = wording_marked_count(words->step, role);
    say(words, "Set %s is %m", name, role);
    if (count > 1) {
        say(words, " in %h", words->step->houses[role]);
    }
    say(words, ": %n cell%s with the %n candidates %a.\n", count, plural(count), count + 1,
        wording_marked_digits(words->step, role));
}

/* Fills in two statements: that the set with this role loses one digit, and so holds another. */
static void infer_through_set(const Words *words, Role role, Digit lost, Digit held,
                              Inference *pair) {
    const Board *board = words->board;
    CellSet cells = {0};
    wording_add_marked_cells(words->step, role, &cells);
    HousePart set = {.house = words->step->houses[role]};
    for (unsigned at = 0; at < board->rules->houses[set.house].cell_count; at++) {
        set.places |= cell_set_has(&cells, board_cell(board, set.house, at)) ? bit_at(at) : 0;
    }
    const Digit digits[] = {lost, held};
    for (unsigned at = 0; at < G_N_ELEMENTS(digits); at++) {
        const PlaceSet places = set.places & board_places(board, set.house, digits[at]);
        pair[at] =
            (Inference){.candidate = {board_cell(board, set.house, bits_first(places)), digits[at]},
                        .group = {set.house, places}};
    }
    pair[1].is_true = true;
    pair[1].reason = REASON_ALMOST_LOCKED;
    pair[1].cause = pair[0].candidate;
    pair[1].set = set;
}

/* As a chain: A loses `end` and holds `link`, so B loses `link` and holds `end`. */
static void sketch_sets(const Words *words) {
    DigitSet restricted = words->step->digits;
    const Digit link = digit_set_pop(&restricted);
    const Digit end =
        restricted != 0 ? digit_set_first(restricted) : words->step->eliminations.items[0].digit;
    Inference chain[4];
    infer_through_set(words, ROLE_BASE, end, link, &chain[0]);
    infer_through_set(words, ROLE_OTHER, link, end, &chain[2]);
    chain[2].reason = REASON_SEES;
    chain[2].cause = chain[1].candidate;
    wording_sketch_inferences(words, &(InferenceList){chain, G_N_ELEMENTS(chain), 0});
}

void explain_als_xz(const Words *words) {
    sketch_sets(words);
    const DigitSet restricted = words->step->digits;
    say_almost_set(words, "A", ROLE_BASE);
    say_almost_set(words, "B", ROLE_OTHER);
    say(words, "Each set leaves out just one of its candidates.\n");
    if (bits_are_one(restricted)) {
        const DigitSet shared = wording_marked_digits(words->step, ROLE_BASE) &
                                wording_marked_digits(words->step, ROLE_OTHER) & ~restricted;
        say(words,
            "Every %a in A sees every %a in B, so one set leaves out %a and holds all its other "
            "candidates, including %a.\nA cell that sees all the places of %s in both sets cannot "
            "have it.",
            restricted, restricted, restricted, shared,
            bits_are_one(shared) ? "that digit" : "such a digit");
    } else {
        const Digit first = digit_set_first(restricted);
        say(words,
            "Every %d in A sees every %d in B, and the same goes for %a. So each set leaves out "
            "one of these two, and holds all its other candidates.\nA cell that sees all the "
            "places "
            "of one of the two in both sets, or of another digit in one set, cannot have it.",
            first, first, restricted & ~digit_set_of(first));
    }
    say(words, " So %e.");
}

void explain_sue_de_coq(const Words *words) {
    const Step *step = words->step;
    const DigitSet in_box = wording_marked_digits(step, ROLE_OTHER);
    const DigitSet in_line = wording_marked_digits(step, ROLE_SUPPORT);
    const DigitSet in_core = step->digits & ~(in_box | in_line);
    say(words, "%m, where %h and %h cross, have the candidates %a.\n", ROLE_BASE, step->houses[0],
        step->houses[1], step->digits);
    say(words, "Add %m from %h, with %a.\n", ROLE_OTHER, step->houses[0], in_box);
    say(words, "Add %m from %h, with %a.\n", ROLE_SUPPORT, step->houses[1], in_line);
    say(words, "These %n cells can hold %a once each in %h, and %a once each in %h",
        (unsigned)step->marks.count, in_box, step->houses[0], in_line, step->houses[1]);
    if (in_core != 0) {
        say(words, ", besides %a in the crossing", in_core);
    }
    say(words,
        ". That is only just enough to fill them, so each of those digits is used there. So %e.");
}

/* The first `count` aligned cells have these digits. */
typedef struct {
    unsigned count;
    unsigned cell_count;
    CellIndex cells[3];
    DigitSet digits[3];
    unsigned *lines_left;
} Combination;

static void say_combination(const Words *words, const Combination *combination) {
    for (unsigned at = 0; at < combination->count; at++) {
        say(words, "%s%c=%a", at > 0 ? ", " : "", combination->cells[at], combination->digits[at]);
    }
}

/* If the combination leaves an excluder without candidates, says so and returns true. */
static bool say_emptied(const Words *words, const Combination *combination) {
    const MarkList *marks = &words->step->marks;
    const DigitSet taken = combination->digits[0] | combination->digits[1] | combination->digits[2];
    for (size_t at = combination->cell_count; at < marks->count; at++) {
        if ((marks->items[at].digits & ~taken) == 0) {
            if (*combination->lines_left > 0 && --*combination->lines_left == 0) {
                say(words, "The other combinations fail in the same way.\n");
            } else if (*combination->lines_left > 0) {
                say_combination(words, combination);
                say(words, " would leave nothing for %c.\n", marks->items[at].cell);
            }
            return true;
        }
    }
    return false;
}

static void say_exclusions(const Words *words, Combination combination) {
    if (say_emptied(words, &combination) || combination.count == combination.cell_count) {
        return;
    }
    const unsigned index = combination.count++;
    DigitSet left = words->board->candidates[combination.cells[index]];
    for (unsigned earlier = 0; earlier < index; earlier++) {
        if (rules_are_peers(words->board->rules, combination.cells[earlier],
                            combination.cells[index])) {
            left &= ~combination.digits[earlier];
        }
    }
    while (left != 0) {
        combination.digits[index] = digit_set_of(digit_set_pop(&left));
        say_exclusions(words, combination);
    }
}

void explain_aligned(const Words *words) {
    const Step *step = words->step;
    const unsigned cell_count = wording_marked_count(step, ROLE_BASE);
    say(words, "Try the digits of %m together, without repeating one in a house:\n", ROLE_BASE);
    for (size_t at = 0; at < step->eliminations.count; at++) {
        const Candidate gone = step->eliminations.items[at];
        unsigned lines_left = MOST_COMBINATIONS + 1;
        Combination combination = {
            1, cell_count, {gone.cell}, {digit_set_of(gone.digit)}, &lines_left};
        for (unsigned mark = 0, next = 1; mark < cell_count; mark++) {
            if (wording_marked_cell(words, mark) != gone.cell) {
                combination.cells[next++] = wording_marked_cell(words, mark);
            }
        }
        say_exclusions(words, combination);
        say(words, "No combination is left in which %c is %d.\n", gone.cell, gone.digit);
    }
    say(words, "So %e.");
}
