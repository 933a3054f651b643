/* Explains the techniques for variant clues: the clue's own rule, then why each candidate goes. */
#include "techniques/fillings.h"
#include "wording.h"

#include "sudoku/core/clue_text.h"

enum {
    MOST_REASONS = 3,  /* cells whose removals are explained one by one */
    MOST_FILLINGS = 8, /* that are worth listing */
};

static const Relation *relation_of(const Words *words) {
    return &words->board->rules->relations[words->step->relation];
}

static void say_rule(const Words *words) {
    clue_append_statement(words->board->size, wording_clue(words), words->out);
    say(words, ".");
}

/* "r1c2 is 3 or 4". A long list is told by its bounds if it has no gaps. */
static void say_candidates(const Words *words, CellIndex cell) {
    const DigitSet digits = board_digits(words->board, cell);
    const bool is_range =
        digits == digit_set_range(digit_set_first(digits), digit_set_last(digits));
    if (is_range && digit_set_count(digits) > 3) {
        say(words, "%c is from %d to %d", cell, digit_set_first(digits), digit_set_last(digits));
    } else {
        say(words, "%c is %o", cell, digits);
    }
}

/* The digits that no digit at all can be paired with, in one of the step's cells. */
static DigitSet digits_without_partner(const Words *words, CellIndex source, CellIndex cell) {
    const Rules *rules = words->board->rules;
    const IndexList list = rules_relations_of(rules, cell);
    DigitSet lonely = 0;
    for (unsigned at = 0; at < list.count; at++) {
        const Relation *pair = &rules->relations[list.items[at]];
        if (pair->clue != words->step->clue || pair->kind != RELATION_PAIR ||
            (pair->cells[0] != source && pair->cells[1] != source)) {
            continue;
        }
        const DigitSet *partners =
            pair->cells[0] == cell ? pair->pairs->seconds : pair->pairs->firsts;
        for (Digit digit = 1; digit <= rules->size; digit++) {
            lonely |= partners[digit] == 0 ? digit_set_of(digit) : 0;
        }
    }
    return lonely;
}

static void say_partners(const Words *words) {
    const CellIndex source = wording_marked_cell(words, 0);
    const CellIndex first = words->step->eliminations.items[0].cell;
    DigitSet removed = 0;
    for (size_t at = 0; at < words->step->eliminations.count; at++) {
        removed |= digit_set_of(words->step->eliminations.items[at].digit);
    }
    if ((removed & ~digits_without_partner(words, source, first)) == 0) {
        say(words, " No digit in %c could go with %o.", source, removed);
        return;
    }
    say(words, " Here ");
    say_candidates(words, source);
    say(words, ".");
}

/* "r1c2 is 3 or 4 and r1c5 is 9". Returns false, saying nothing, if no cell matters. */
static bool say_what_matters(const Words *words, const Relation *relation, const bool *matters) {
    size_t count = 0;
    for (unsigned at = 0; at < relation->cell_count; at++) {
        count += matters[at];
    }
    for (size_t at = 0, said = 0; at < relation->cell_count; at++) {
        if (matters[at]) {
            say(words, said == 0 ? " Since " : "");
            say(words, said > 0 && said + 1 == count ? ", and " : "");
            say(words, said > 0 && said + 1 < count ? ", " : "");
            say_candidates(words, relation->cells[at]);
            said++;
        }
    }
    return count > 0;
}

static void say_reasons(const Words *words, const Relation *relation) {
    DigitSet candidates[CLUE_MAX_CELLS];
    for (unsigned at = 0; at < relation->cell_count; at++) {
        candidates[at] = board_digits(words->board, relation->cells[at]);
    }
    unsigned said = 0;
    for (unsigned at = 0; at < relation->cell_count; at++) {
        const DigitSet removed =
            candidates_in_cell(&words->step->eliminations, relation->cells[at]);
        bool matters[CLUE_MAX_CELLS];
        if (removed == 0 || ++said > MOST_REASONS) {
            continue;
        }
        relation_reason(relation, words->board->size, candidates, at, removed, matters);
        say(words,
            say_what_matters(words, relation, matters)
                ? ", %c cannot be %o."
                : " Whatever the other cells hold, %c cannot be %o.",
            relation->cells[at], removed);
    }
    say(words, said > MOST_REASONS ? " The other cells are limited in the same way." : "");
}

/* The totals that the cells on one side of a sum can make. */
static void say_side(const Words *words, const Relation *relation, int sign) {
    CellSet cells = {0};
    int least = 0;
    int most = 0;
    for (unsigned at = 0; at < relation->cell_count; at++) {
        const DigitSet digits = board_digits(words->board, relation->cells[at]);
        const int weight = MAX(relation->weights[at] * sign, 0);
        least += weight * digit_set_first(digits);
        most += weight * digit_set_last(digits);
        if (weight > 0) {
            cell_set_add(&cells, relation->cells[at]);
        }
    }
    say(words, least == most ? "%l can make only %u" : "%l can make %u to %u", &cells, least, most);
}

static void say_sides(const Words *words, const Relation *relation) {
    bool has_sides[2] = {false};
    for (unsigned at = 0; at < relation->cell_count; at++) {
        has_sides[relation->weights[at] < 0] = true;
    }
    say(words, " Here ");
    say_side(words, relation, has_sides[0] ? 1 : -1);
    if (has_sides[0] && has_sides[1]) {
        say(words, ", while ");
        say_side(words, relation, -1);
    }
    say(words, ".");
}

/* A rule's statement does not give the number of a clue that is nothing but its number. */
static void say_value(const Words *words) {
    const Clue *clue = wording_clue(words);
    const ValueUse use = rule_type(clue->kind)->value_use;
    if (use == VALUE_REQUIRED || use == VALUE_DIGITS) {
        say(words, " This one, %k, says ");
        clue_append_value(words->board->size, clue, words->out);
        say(words, ".");
    }
}

void explain_clue_candidates(const Words *words) {
    const Relation *relation = relation_of(words);
    say_rule(words);
    say_value(words);
    if (relation->kind == RELATION_SUM) {
        say_sides(words, relation);
    }
    if (relation->kind == RELATION_PAIR) {
        say_partners(words);
    } else if (relation->kind != RELATION_MASK) {
        say_reasons(words, relation);
    }
    say(words, " So %e.");
}

/* Lists the fillings of the open cells. Returns false, saying nothing, if there are too many. */
static bool say_fillings(const Words *words) {
    Fillings fillings;
    Filling list[MOST_FILLINGS + 1];
    fillings_open(&fillings, words->board, words->step->relation);
    const int count = fillings_list(&fillings, &fillings.start, list, MOST_FILLINGS + 1);
    if (count < 1 || count > MOST_FILLINGS) {
        return false;
    }
    say(words, " With no digit repeated in a house, (");
    for (int index = -1; index < count; index++) {
        const char *gap = "";
        for (unsigned place = 0; place < fillings.cell_count; place++) {
            if (words->board->values[fillings.cells[place]] != 0) {
                continue;
            }
            say(words, index < 0 ? "%s%c" : "%s%d", gap,
                index < 0 ? fillings.cells[place] : digit_set_first(list[index].digits[place]));
            gap = " ";
        }
        say(words, index < 0 ? ") can only be (" : "");
        say(words, index >= 0 && index + 2 < count ? "), (" : "");
        say(words, index >= 0 && index + 2 == count ? ") or (" : "");
    }
    say(words, ").");
    return true;
}

void explain_clue_fillings(const Words *words) {
    say_rule(words);
    say_value(words);
    if (!say_fillings(words)) {
        const Candidate gone = words->step->eliminations.items[0];
        say(words,
            " Its cells must also keep to their houses. With %d in %c, every way of filling the "
            "rest "
            "of %k breaks its rule or repeats a digit%s.",
            gone.digit, gone.cell,
            words->step->eliminations.count > 1 ? ", and so it goes with the others" : "");
    }
    say(words, " So %e.");
}

void explain_clue_pointing(const Words *words) {
    say_rule(words);
    say_value(words);
    say_fillings(words);
    say(words,
        " It cannot be filled without %a in %M, and a cell that sees %s cannot be %a. So %e.",
        words->step->digits, ROLE_BASE, words->step->marks.count > 1 ? "them all" : "that",
        words->step->digits);
}
