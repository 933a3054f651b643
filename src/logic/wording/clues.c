/* Explains the techniques for variant clues: the clue's own rule, then why each candidate goes. */
#include "relations.h"
#include "techniques/fillings.h"
#include "wording.h"

#include "sudoku/core/clue_text.h"

enum {
    MOST_FILLINGS = 8, /* that are worth listing */
};

static void say_rule(const Words *words) {
    clue_append_statement(words->board->size, wording_clue(words), words->out);
    say(words, ".");
}

/* A rule's statement does not give the number of a clue that is nothing but its number. */
static void say_value(const Words *words) {
    const Clue *clue = wording_clue(words);
    const RuleType *type = rule_type(clue->kind);
    const bool is_numeral = type->numerals[0] != 0 && clue->value > 0;
    if (type->value_use == VALUE_REQUIRED || type->value_use == VALUE_DIGITS || is_numeral) {
        say(words, " This one, %k, says ");
        clue_append_value(words->board->size, clue, words->out);
        say(words, ".");
    }
}

void explain_clue_candidates(const Words *words) {
    say_rule(words);
    say_value(words);
    say_why_relation_narrows(words, &words->board->rules->relations[words->step->relation]);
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
        words->step->digits, ROLE_BASE, words->step->marks.count > 1 ? "each of those" : "that",
        words->step->digits);
}
