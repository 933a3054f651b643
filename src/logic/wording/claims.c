/* The sentences for the links of a chain. A weak link is too plain for a sentence of its own, so it
 * is told with the strong link after it: "r2c8 sees the 5 in r1c7, so it is 3." */
#include "claims.h"

static bool are_several(const CellSet *cells) {
    return cell_set_count(cells) > 1;
}

void say_about(const Words *words, const CellSet *cells, Digit digit, bool is_true) {
    if (is_true) {
        say(words, are_several(cells) ? "one of %l is %d" : "%l is %d", cells, digit);
    } else {
        say(words, are_several(cells) ? "%l are not %d" : "%l is not %d", cells, digit);
    }
}

void say_statement(const Words *words, const Inference *inference) {
    const CellSet cells = inference_cells(words->board, inference);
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
        const DigitSet left = board_digits_at(words->board, own->set.house, own->set.places) &
                              ~digit_set_of(own->cause.digit);
        say(words, "%l, in %h, are left with just %a, one each. Their %d is in %L.", &set,
            own->set.house, left, claim_digit(claim), &claim->cells);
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

static void say_ruled_out(const Words *words, const Claim *claim) {
    say(words, are_several(&claim->cells) ? "%l are not %o" : "%l is not %o", &claim->cells,
        claim->digits);
}

/* The last supposition of the inner chain that ends with `last`, and how many it has. */
static const Inference *find_inner_cases(const Inference *last, unsigned *count) {
    const Inference *supposed = last;
    *count = 0;
    for (const Inference *each = last; each->depth >= last->depth; each--) {
        if (each->depth == last->depth && each->reason == REASON_ASSUMED && (*count)++ == 0) {
            supposed = each;
        }
    }
    return supposed;
}

/* What the inner chain just before the claim has shown. */
static void say_inner_result(const Words *words, const Claim *claim) {
    const Inference *own = claim->inference;
    const Inference *last = own - 1;
    unsigned count = 0;
    const Inference *supposed = find_inner_cases(last, &count);
    const Candidate subject = supposed->candidate;
    if (count == 1) {
        say(words, "Now %c both is and is not %d, so that inner supposition is wrong: ",
            last->candidate.cell, last->candidate.digit);
    } else if (own->house == NO_HOUSE) {
        say(words, "Those %n cases are all that is left for %c, and in each ", count, subject.cell);
    } else {
        say(words, "Those %n cases are all that is left for the %d of %h, and in each ", count,
            subject.digit, own->house);
    }
    const bool places_digit = count == 1 ? !supposed->is_true : last->is_true;
    if (places_digit) {
        say(words, "%c is %d, not %o.", own->candidate.cell,
            count == 1 ? subject.digit : last->candidate.digit, claim->digits);
    } else {
        say_ruled_out(words, claim);
        say(words, ".");
    }
}

static void say_false_claim(const Words *words, const Argument *argument, const Claim *claim) {
    const Inference *own = claim->inference;
    if (claim->cause != NO_CLAIM) {
        say_why_not(words, argument, claim, &claim->cells);
        say(words, are_several(&claim->cells) ? ", so they are not %o." : ", so it is not %o.",
            claim->digits);
        return;
    }
    say(words, "Then ");
    say_ruled_out(words, claim);
    if (own->reason == REASON_PATTERN && own->house == NO_HOUSE) {
        say(words, ", by %s", technique_type(own->technique)->title);
    } else if (own->reason == REASON_PATTERN) {
        say(words, ", by %s on %a in %h", technique_type(own->technique)->title, own->digits,
            own->house);
    }
    say(words, ".");
}

static void say_supposition(const Words *words, const Inference *own) {
    if (own->depth == 0) {
        say(words, "Suppose ");
    } else {
        say(words, own[-1].depth < own->depth ? "Within that, suppose " : "Or else suppose ");
    }
    say_statement(words, own);
    say(words, ".");
}

void say_claim(const Words *words, const Argument *argument, const Claim *claim) {
    const Inference *own = claim->inference;
    if (own->reason == REASON_ASSUMED) {
        say_supposition(words, own);
    } else if (own->reason == REASON_INNER_CHAIN) {
        say_inner_result(words, claim);
    } else if (own->is_true) {
        say_true_claim(words, argument, claim);
    } else {
        say_false_claim(words, argument, claim);
    }
}
