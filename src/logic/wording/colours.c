/* Explains simple colouring, multi-colouring and the 3D Medusa. Their steps hold the coloured
 * candidates as a chain, in which one colour is true and the other false. */
#include "techniques/finders.h"
#include "walk_build.h"
#include "wording.h"

/* Some of a step's chain. */
typedef struct {
    const Inference *first, *end;
} Cluster;

/* Two candidates that rule each other out. */
typedef struct {
    const Inference *own, *other;
} Clash;

static Cluster whole_chain(const Words *words) {
    const InferenceList *chain = &words->step->chain;
    return (Cluster){chain->items, chain->items + chain->count};
}

static void say_links(const Words *words, Cluster cluster) {
    const bool is_of_one_digit = bits_are_one(words->step->digits);
    for (const Inference *link = cluster.first + 1; link < cluster.end; link++) {
        const Candidate own = link->candidate;
        if (is_of_one_digit) {
            say(words, "%H: %c and %c.\n", link->house, link->cause.cell, own.cell);
        } else if (link->house == NO_HOUSE) {
            say(words, "%c is %d or %d.\n", own.cell, link->cause.digit, own.digit);
        } else {
            say(words, "The %d of %h is in %c or %c.\n", own.digit, link->house, link->cause.cell,
                own.cell);
        }
        walk_add_link(words->walk, (Link){link->cause, own, .is_strong = true});
    }
}

static CellSet cells_of_colour(Cluster cluster, bool colour) {
    CellSet cells = {0};
    for (const Inference *each = cluster.first; each < cluster.end; each++) {
        if (each->is_true == colour) {
            cell_set_add(&cells, each->candidate.cell);
        }
    }
    return cells;
}

static bool rule_each_other_out(const Words *words, Candidate a, Candidate b) {
    return a.digit == b.digit ? rules_are_peers(words->board->rules, a.cell, b.cell)
                              : a.cell == b.cell;
}

/* The first candidate of the colour that rules out this one, or NULL. */
static const Inference *find_rival(const Words *words, Cluster cluster, bool colour,
                                   Candidate candidate) {
    for (const Inference *each = cluster.first; each < cluster.end; each++) {
        if (each->is_true == colour && rule_each_other_out(words, each->candidate, candidate)) {
            return each;
        }
    }
    return NULL;
}

/* The step must have such a pair. It is drawn as a weak link. */
static Clash find_clash(const Words *words, Cluster own, bool own_colour, Cluster other,
                        bool other_colour) {
    for (const Inference *each = own.first;; each++) {
        const Inference *rival = find_rival(words, other, other_colour, each->candidate);
        if (each->is_true == own_colour && rival != NULL) {
            walk_add_link(words->walk,
                          (Link){each->candidate, rival->candidate, .is_strong = false});
            return (Clash){each, rival};
        }
    }
}

static unsigned house_of_clash(const Words *words, Clash clash) {
    return geometry_shared_house(words->board->geometry, clash.own->candidate.cell,
                                 clash.other->candidate.cell);
}

/* The colour that the step eliminates as a whole. */
static bool refuted_colour(const Words *words) {
    const Candidate gone = words->step->eliminations.items[0];
    const Inference *each = words->step->chain.items;
    while (each->candidate.cell != gone.cell || each->candidate.digit != gone.digit) {
        each++;
    }
    return each->is_true;
}

static void say_pairs_of_places(const Words *words) {
    say(words, "Each of these houses has two places for %a, which get opposite colours:\n",
        words->step->digits);
}

void explain_colouring(const Words *words) {
    const Cluster cluster = whole_chain(words);
    say_pairs_of_places(words);
    say_links(words, cluster);
    say(words, "One colour is %m; the other is %m. All the cells of one colour are %a.", ROLE_BASE,
        ROLE_OTHER, words->step->digits);
    if (words->step->form == FORM_WRAP) {
        const bool colour = refuted_colour(words);
        const Clash clash = find_clash(words, cluster, colour, cluster, colour);
        say(words, " But %c and %c have the same colour and share %h, so it is not theirs.",
            clash.own->candidate.cell, clash.other->candidate.cell, house_of_clash(words, clash));
    } else {
        say(words, " A cell that sees both colours is not.");
    }
    say(words, " So %e.");
}

static void say_two_colours(const Words *words, Cluster cluster, const char *name,
                            const char *opposite) {
    const CellSet false_cells = cells_of_colour(cluster, false);
    const CellSet true_cells = cells_of_colour(cluster, true);
    say_links(words, cluster);
    say(words, "So the %a is in all of colour %s (%l) or all of colour %s (%l).\n",
        words->step->digits, name, &false_cells, opposite, &true_cells);
}

void explain_multi_colouring(const Words *words) {
    Cluster first = whole_chain(words);
    Cluster second = {first.first + 1, first.end};
    while (second.first->reason != REASON_ASSUMED) {
        second.first++;
    }
    first.end = second.first;
    say_pairs_of_places(words);
    say_two_colours(words, first, "A", "B");
    say(words, "Separately:\n");
    say_two_colours(words, second, "C", "D");
    const Clash clash = find_clash(words, first, false, second, false);
    say(words, "%c sees %c, so A and C cannot both hold it.", clash.own->candidate.cell,
        clash.other->candidate.cell);
    if (words->step->form == FORM_WRAP) {
        const Clash again = find_clash(words, first, false, second, true);
        say(words, " Nor can A and D, as %c sees %c. But C or D does hold it, so A does not.",
            again.own->candidate.cell, again.other->candidate.cell);
    } else {
        say(words, " Then B or D does, and a cell that sees both of those colours cannot.");
    }
    say(words, " So %e.");
}

static const char *name_of_colour(bool colour) {
    return colour ? "A" : "B";
}

static void say_colour(const Words *words, bool colour) {
    const Cluster cluster = whole_chain(words);
    const char *separator = "";
    say(words, "Colour %s is ", name_of_colour(colour));
    for (const Inference *each = cluster.first; each < cluster.end; each++) {
        if (each->is_true == colour) {
            say(words, "%s%c=%d", separator, each->candidate.cell, each->candidate.digit);
            separator = ", ";
        }
    }
    say(words, ".\n");
}

static void say_rival(const Words *words, bool colour, Candidate victim) {
    const Candidate rival = find_rival(words, whole_chain(words), colour, victim)->candidate;
    say(words, "%c=%d", rival.cell, rival.digit);
}

static void say_emptied_cell(const Words *words, bool colour) {
    const Mark *emptied = &words->step->marks.items[words->step->marks.count - 1];
    say(words, "Colour %s would leave nothing for %c, which is %o, because of ",
        name_of_colour(colour), emptied->cell, emptied->digits);
    DigitSet digits = emptied->digits;
    for (unsigned at = 0, count = bits_count(digits); at < count; at++) {
        text_append_list_separator(words->out, at, count);
        say_rival(words, colour, (Candidate){emptied->cell, digit_set_pop(&digits)});
    }
}

static void say_false_colour(const Words *words) {
    const bool colour = refuted_colour(words);
    if (words->step->form == FORM_EMPTIED) {
        say_emptied_cell(words, colour);
    } else {
        const Clash clash =
            find_clash(words, whole_chain(words), colour, whole_chain(words), colour);
        say(words, "Colour %s has both %c=%d and %c=%d, which cannot be", name_of_colour(colour),
            clash.own->candidate.cell, clash.own->candidate.digit, clash.other->candidate.cell,
            clash.other->candidate.digit);
    }
    say(words, ". So it is the false one, and %e.");
}

void explain_medusa(const Words *words) {
    const CandidateList *gone = &words->step->eliminations;
    say(words, "Each of these is a choice between two candidates, which get opposite colours:\n");
    say_links(words, whole_chain(words));
    say_colour(words, true);
    say_colour(words, false);
    say(words, "One colour is all true, and the other all false.\n");
    if (words->step->form != FORM_PLAIN) {
        say_false_colour(words);
        return;
    }
    for (const Candidate *victim = gone->items; victim < gone->items + gone->count; victim++) {
        say(words, "The %d in %c is ruled out by ", victim->digit, victim->cell);
        say_rival(words, true, *victim);
        say(words, " in A, and by ");
        say_rival(words, false, *victim);
        say(words, " in B.\n");
    }
    say(words, "So %e.");
}
