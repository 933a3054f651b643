/* Tries each reading of a family, and weighs its support against the chance that it holds by luck.
 */
#include "sudokupad/inference/choice.h"

/* The most chance that a reading may have. The text has the rule, and it only remains to find its
 * colour: two cells of a line are enough. */
static const double MOST_CHANCE_IF_LOOSE = 0.3;
/* The text could have said so and does not, or is in doubt: it takes some three dots, or a cage. */
static const double MOST_CHANCE_BY_CUSTOM = 0.03;
/* Only the solution speaks for it, and a dozen readings have had their try. */
static const double MOST_CHANCE_UNSUPPORTED = 1e-5;

/* Longer clues say more, so they are tried first. Without a solution nothing shows which is meant,
 * though for a whisper, which is about neighbours, it makes no difference. */
static bool try_reading(const Family *family, const Layout *bare, Trial *trial, Choice *choice) {
    const RuleKind kind = choice->reading->kind;
    for (Joining joining = JOIN_TOUCHING; joining <= JOIN_NOTHING; joining++) {
        g_auto(Layout) layout = layout_copy(bare);
        if (family_add_clues(family, kind, choice->support.value, joining, &layout) &&
            trial_holds(trial, &layout, trial->has_solution ? &choice->chance : NULL)) {
            choice->joining = joining;
            choice->is_ambiguous =
                family->shape == MARK_LINE && joining != JOIN_NOTHING && kind != RULE_WHISPER;
            return true;
        }
    }
    return false;
}

static unsigned rank_of(Support support) {
    return 2 * support.level + support.is_usual;
}

Choice choice_make(const Family *family, const Prose *prose, const Layout *bare, Trial *trial) {
    Choice best = {0};
    bool is_named = false;
    for (const Reading *reading = readings; reading->words != NULL; reading++) {
        if (reading->shape != family->shape) {
            continue;
        }
        Choice choice = {reading, reading_support(reading, family, prose, bare->size), .chance = 1};
        is_named |= choice.support.level == SUPPORT_NAMED;
        if (choice.support.level == SUPPORT_DENIED ||
            rank_of(choice.support) < rank_of(best.support) ||
            !try_reading(family, bare, trial, &choice)) {
            continue;
        }
        const bool is_tie =
            best.reading != NULL && rank_of(choice.support) == rank_of(best.support);
        if (!is_tie || choice.chance < best.chance) {
            best = choice;
        }
        best.is_ambiguous |= is_tie;
    }
    best.is_contradicted = is_named && best.support.level < SUPPORT_NAMED;
    return best;
}

bool choice_is_sure(const Choice *choice, const Trial *trial, bool trusts_words) {
    if (choice->reading == NULL) {
        return false;
    }
    if (!trial->has_solution) {
        return trusts_words && choice->support.is_ordinary && !choice->is_ambiguous;
    }
    switch (choice->support.level) {
    case SUPPORT_NAMED:
        return trusts_words || choice->chance <= MOST_CHANCE_BY_CUSTOM;
    case SUPPORT_LOOSE:
        return choice->chance <= (trusts_words ? MOST_CHANCE_IF_LOOSE : MOST_CHANCE_BY_CUSTOM);
    case SUPPORT_CUSTOM:
        return choice->chance <= MOST_CHANCE_BY_CUSTOM ||
               (trusts_words && choice->support.is_passed_over);
    default:
        return choice->chance <= MOST_CHANCE_UNSUPPORTED;
    }
}
