/* Explains nice loops, grouped chains, chains of almost locked sets and death blossoms. */
#include "claims.h"
#include "techniques/finders.h"

/* Introduces each set that the chain uses. Returns whether there is one. */
static bool say_sets(const Words *words) {
    const InferenceList *chain = &words->step->chain;
    bool has_sets = false;
    for (const Inference *each = chain->items; each < chain->items + chain->count; each++) {
        if (each->reason == REASON_ALMOST_LOCKED) {
            const CellSet cells = house_part_cells(words->board, each->set);
            say(words, has_sets ? "\n"
                                : "A set of cells with one candidate more than cells leaves out "
                                  "just one of them.\n");
            say(words, "%l, in %h, have only %a.", &cells, each->set.house,
                board_digits_at(words->board, each->set.house, each->set.places));
            has_sets = true;
        }
    }
    say(words, has_sets ? "\n" : "");
    return has_sets;
}

static void explain_continuous_loop(const Words *words, bool has_sets) {
    const Inference *first = &words->step->chain.items[0];
    say(words, "A chain from %c leads back to it, so it can be filled in just two ways.",
        first->candidate.cell);
    say_chain(words, &words->step->chain);
    Inference opposite = *first;
    opposite.is_true = true;
    say(words, "That closes the loop. If ");
    say_statement(words, &opposite);
    say(words,
        ", it runs backwards and every statement is reversed. So wherever one statement rules out "
        "the next, one of the two is true, and a candidate that both rule out can go.");
    if (has_sets) {
        say(words, " Each set leaves out one of its two digits in the loop, so it keeps its other "
                   "digits from the cells that see all their places.");
    }
    say(words, " So %e.");
}

static void explain_discontinuous_loop(const Words *words) {
    const Inference *first = &words->step->chain.items[0];
    say(words, "Supposing that ");
    say_statement(words, first);
    say(words, " leads back to its opposite.");
    say_chain(words, &words->step->chain);
    say(words, "That contradicts the supposition. So ");
    if (!first->is_true) {
        say(words, "%c is %d, and ", first->candidate.cell, first->candidate.digit);
    }
    say(words, "%e.");
}

/* The chain is told for one digit, which `told` is; the step's digits are all that it works for. */
static void say_other_digits(const Words *words, Digit told) {
    const DigitSet others = words->step->digits & ~digit_set_of(told);
    if (others != 0) {
        say(words, " The same reasoning holds with %o in place of %d.", others, told);
    }
}

static void explain_chain_of_sets(const Words *words) {
    const InferenceList *chain = &words->step->chain;
    const Digit digit = chain->items[0].candidate.digit;
    CellSet ends = {0};
    for (size_t at = 0; at < chain->count; at += chain->count - 1) {
        const CellSet group = house_part_cells(words->board, chain->items[at].group);
        cells_join(&ends, &group);
        cell_set_add(&ends, chain->items[at].candidate.cell);
    }
    say(words, "If the first of the chain's sets leaves out %d, the last holds it.", digit);
    say_chain(words, chain);
    say(words, "So %L is %d, and a cell that sees them all is not.", &ends, digit);
    say_other_digits(words, digit);
    say(words, " So %e.");
}

void explain_term_chain(const Words *words) {
    const bool has_sets = say_sets(words);
    if (words->step->form == FORM_CONTINUOUS) {
        explain_continuous_loop(words, has_sets);
    } else if (words->step->form == FORM_DISCONTINUOUS) {
        explain_discontinuous_loop(words);
    } else if (words->step->digits != 0) {
        explain_chain_of_sets(words);
    } else {
        explain_alternating_chain(words);
    }
}

void explain_death_blossom(const Words *words) {
    const CellIndex stem = words->step->chain.items[0].candidate.cell;
    const Digit digit = digit_set_first(words->step->digits);
    say_sets(words);
    say(words, "The stem, %c, is %o. Each case puts a %d in one of a few cells.", stem,
        words->board->candidates[stem], digit);
    say_chain(words, &words->step->chain);
    say(words, "A cell that sees all those places is not %d in any case.", digit);
    say_other_digits(words, digit);
    say(words, " So %e.");
}
