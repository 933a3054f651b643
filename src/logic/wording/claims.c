/* The sentences for the links of a chain. A weak link is too plain for a sentence of its own, so it
 * is told with the strong link after it: "r2c8 sees the 5 in r1c7, so it is 3." */
#include "claims.h"

static bool are_several(const CellSet *cells) {
    return cell_set_count(cells) > 1;
}

static void say_about(const Words *words, const CellSet *cells, Digit digit, bool is_true) {
    if (is_true) {
        say(words, "%L is %d", cells, digit);
    } else {
        say(words, are_several(cells) ? "%l are not %d" : "%l is not %d", cells, digit);
    }
}

void say_statement(const Words *words, const Inference *inference) {
    CellSet cells = house_part_cells(words->board, inference->group);
    cell_set_add(&cells, inference->candidate.cell);
    say_about(words, &cells, inference->candidate.digit, inference->is_true);
}

/* Why the claim is false in these cells. */
static void say_why_not(const Words *words, const Argument *argument, const Claim *claim,
                        const CellSet *cells) {
    const Claim *cause = claim->cause != NO_CLAIM ? &argument->claims[claim->cause] : NULL;
    if (cause == NULL) {
        say_about(words, cells, claim_digit(claim), false);
    } else if (claim_digit(cause) != claim_digit(claim)) {
        say_statement(words, cause->inference);
    } else {
        say(words, are_several(cells) ? "%l see the %d in %L" : "%l sees the %d in %L", cells,
            claim_digit(cause), &cause->cells);
    }
}

/* Grounds with the same cause and digit share a clause. */
static void say_grounds(const Words *words, const Argument *argument, const Claim *claim) {
    struct {
        const Claim *first;
        CellSet cells;
    } clauses[GRID_MAX_SIZE];
    size_t count = 0;
    for (unsigned at = claim->ground_count; at-- > 0;) {
        const Claim *ground = &argument->claims[claim->grounds[at]];
        size_t clause = 0;
        while (clause < count && (clauses[clause].first->cause != ground->cause ||
                                  claim_digit(clauses[clause].first) != claim_digit(ground))) {
            clause++;
        }
        if (clause == count) {
            clauses[count].first = ground;
            clauses[count++].cells = ground->cells;
        }
        cells_join(&clauses[clause].cells, &ground->cells);
    }
    for (size_t clause = 0; clause < count; clause++) {
        if (clause > 0) {
            say(words, clause + 1 == count ? ", and " : ", ");
        }
        say_why_not(words, argument, clauses[clause].first, &clauses[clause].cells);
    }
}

/* "r3c3 sees the 8 in r3c4 and the 5 in r1c1", if every ground is of that kind. */
static bool say_seen_digits(const Words *words, const Argument *argument, const Claim *claim) {
    for (unsigned at = 0; at < claim->ground_count; at++) {
        const Claim *ground = &argument->claims[claim->grounds[at]];
        if (ground->cause == NO_CLAIM ||
            claim_digit(&argument->claims[ground->cause]) != claim_digit(ground)) {
            return false;
        }
    }
    say(words, "%l sees ", &claim->cells);
    for (unsigned at = 0; at < claim->ground_count; at++) {
        const Claim *ground = &argument->claims[claim->grounds[claim->ground_count - 1 - at]];
        text_append_list_separator(words->out, at, claim->ground_count);
        say(words, "the %d in %L", claim_digit(ground), &argument->claims[ground->cause].cells);
    }
    return true;
}

static void say_outcome(const Words *words, const Claim *claim) {
    const Inference *own = claim->inference;
    if (own->reason == REASON_LAST_PLACE) {
        say(words, "the %d of %h is in %L.", claim_digit(claim), own->house, &claim->cells);
    } else if (own->reason == REASON_ALMOST_LOCKED) {
        const CellSet set = house_part_cells(words->board, own->set);
        say(words, "%l need all their other digits, and %L is %d.", &set, &claim->cells,
            claim_digit(claim));
    } else {
        say(words, "%l is %d, its last candidate.", &claim->cells, claim_digit(claim));
    }
}

static void say_true_claim(const Words *words, const Argument *argument, const Claim *claim) {
    const bool was_just_said = claim->ground_count == 1 && claim->grounds[0] == claim->previous &&
                               !argument->claims[claim->previous].is_folded;
    if (claim->ground_count == 0 || was_just_said) {
        say(words, "Then ");
        say_outcome(words, claim);
    } else if (claim->inference->reason == REASON_LAST_DIGIT &&
               say_seen_digits(words, argument, claim)) {
        say(words, ", so it is %d.", claim_digit(claim));
    } else {
        say_grounds(words, argument, claim);
        say(words, ", so ");
        say_outcome(words, claim);
    }
}

static void say_false_claim(const Words *words, const Argument *argument, const Claim *claim) {
    const Inference *own = claim->inference;
    if (claim->cause != NO_CLAIM) {
        say_why_not(words, argument, claim, &claim->cells);
        say(words, are_several(&claim->cells) ? ", so they are not %d." : ", so it is not %d.",
            claim_digit(claim));
        return;
    }
    say(words, own->reason == REASON_INNER_CHAIN ? "That inner chain shows that " : "Then ");
    say_about(words, &claim->cells, claim_digit(claim), false);
    if (own->reason == REASON_PATTERN && own->house == NO_HOUSE) {
        say(words, ", by %s", technique_type(own->technique)->title);
    } else if (own->reason == REASON_PATTERN) {
        say(words, ", by %s on %a in %h", technique_type(own->technique)->title, own->digits,
            own->house);
    }
    say(words, ".");
}

void say_claim(const Words *words, const Argument *argument, const Claim *claim) {
    const Inference *own = claim->inference;
    if (own->reason == REASON_ASSUMED) {
        say(words, own->depth > 0 ? "Within that, suppose " : "Suppose ");
        say_statement(words, own);
        say(words, ".");
    } else if (own->is_true) {
        say_true_claim(words, argument, claim);
    } else {
        say_false_claim(words, argument, claim);
    }
}
