/* Explains chains, with one inference on each line. */
#include "techniques/finders.h"
#include "wording.h"

static void say_statement(const Words *words, const Inference *inference) {
    say(words, "%c is %s%d", inference->candidate.cell, inference->is_true ? "" : "not ",
        inference->candidate.digit);
}

static void say_reason(const Words *words, const Inference *inference) {
    const Candidate own = inference->candidate;
    const Candidate cause = inference->cause;
    if (inference->reason == REASON_LAST_DIGIT) {
        say(words, ", its last candidate");
    } else if (inference->reason == REASON_LAST_PLACE) {
        say(words, ", the last place for it in %h", inference->house);
    } else if (inference->reason == REASON_PATTERN && inference->house == NO_HOUSE) {
        say(words, ", by %s", technique_type(inference->technique)->title);
    } else if (inference->reason == REASON_PATTERN) {
        say(words, ", by %s on %a in %h", technique_type(inference->technique)->title,
            inference->digits, inference->house);
    } else if (cause.cell == own.cell) {
        say(words, ", as it is %d", cause.digit);
    } else {
        say(words, ", as it shares %h with %c",
            geometry_shared_house(words->board->geometry, own.cell, cause.cell), cause.cell);
    }
}

static void say_chain(const Words *words) {
    const InferenceList *chain = &words->step->chain;
    for (const Inference *each = chain->items; each < chain->items + chain->count; each++) {
        if (each->reason == REASON_ASSUMED) {
            say(words, each == chain->items ? "Suppose " : "Now suppose ");
            say_statement(words, each);
        } else {
            say(words, "Then ");
            say_statement(words, each);
            say_reason(words, each);
        }
        say(words, ".\n");
    }
}

static const Inference *last_inference(const Words *words) {
    return &words->step->chain.items[words->step->chain.count - 1];
}

void explain_forcing_chain(const Words *words) {
    say_chain(words);
    say(words, "That contradicts the supposition. So %r.");
}

void explain_alternating_chain(const Words *words) {
    if (words->step->placements.count > 0) {
        explain_forcing_chain(words);
        return;
    }
    const Candidate first = words->step->chain.items[0].candidate;
    const Candidate last = last_inference(words)->candidate;
    say_chain(words);
    say(words, "So either %c is %d or %c is %d. In both cases, %e.", first.cell, first.digit,
        last.cell, last.digit);
}

void explain_cycle(const Words *words) {
    const Step *step = words->step;
    const Inference closing = {.candidate = step->chain.items[0].candidate,
                               .is_true = true,
                               .reason =
                                   step->house_count > 0 ? REASON_LAST_PLACE : REASON_LAST_DIGIT,
                               .house = step->houses[0]};
    say_chain(words);
    say(words, "Then ");
    say_statement(words, &closing);
    say_reason(words, &closing);
    say(words,
        ", which closes the loop.\nIf %c is not %d, the loop runs backwards and every statement "
        "is reversed. In both cases, %e.",
        closing.candidate.cell, closing.candidate.digit);
}

static void say_cases(const Words *words) {
    const Step *step = words->step;
    const Candidate first = step->chain.items[0].candidate;
    if (step->form == FORM_CELL) {
        say(words, "%c is %o.\n", first.cell, words->board->candidates[first.cell]);
    } else if (step->form == FORM_REGION) {
        CellSet places = words->board->cells_with[first.digit];
        cells_keep(&places, &words->board->geometry->house_cells[step->houses[0]]);
        say(words, "The only places for %d in %h are %l.\n", first.digit, step->houses[0], &places);
    }
}

void explain_branching_chain(const Words *words) {
    const Inference *last = last_inference(words);
    say_cases(words);
    say_chain(words);
    if (words->step->form == FORM_CONTRADICTION) {
        say(words, "Now %c both is and is not %d, so the supposition is wrong.",
            last->candidate.cell, last->candidate.digit);
    } else {
        say(words, "Every case ends the same way.");
    }
    say(words, " So %r.");
}
