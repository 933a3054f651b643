/* Rates a puzzle by solving it: apply the first round of techniques that has a step, start again
 * from the top, and remember the hardest step.
 *
 * The solver is called late or never. Until the techniques that assume uniqueness, every step holds
 * in every solution, so if such steps fill the grid then it has no other. */
#include "sudoku/logic/rating.h"

#include "search.h"
#include "sudoku/base/memory.h"
#include "techniques/singles.h"

#include <stdlib.h>

enum {
    SCALE_SIZE = 9 /* of the only grid that the scale is defined for */
};

struct Rater {
    Geometry geometry;
    Search search;
};

/* Techniques that compete for the simplest step. The first has the lowest rating. */
typedef struct {
    Technique first, last;
    /* For a direct form, the technique that gets to the same digits by eliminations. Once the
     * rating has reached that one, the direct form can change nothing. */
    Technique long_form;
} Round;

#define ONLY(name) BEST_OF(name, name)
#define BEST_OF(first, last) \
    { TECHNIQUE_##first, TECHNIQUE_##last, TECHNIQUE_COUNT }
#define DIRECT(name) \
    { TECHNIQUE_DIRECT_##name, TECHNIQUE_DIRECT_##name, TECHNIQUE_##name }

/* The order of the scale after hidden singles, with the techniques of other rules slotted in. */
static const Round rounds[] = {
    ONLY(CAGE_SUM),
    DIRECT(POINTING),
    DIRECT(CLAIMING),
    DIRECT(HIDDEN_PAIR),
    ONLY(CLUE_CANDIDATES),
    ONLY(RULE_OF_45),
    ONLY(NAKED_SINGLE),
    ONLY(CAGE_COMBINATION),
    DIRECT(HIDDEN_TRIPLE),
    ONLY(POINTING),
    ONLY(CLUE_FILLINGS),
    ONLY(CLAIMING),
    ONLY(CAGE_POINTING),
    ONLY(COMMON_PEER),
    ONLY(CLUE_POINTING),
    ONLY(NAKED_PAIR),
    ONLY(X_WING),
    ONLY(HIDDEN_PAIR),
    ONLY(RULE_OF_45_GROUP),
    ONLY(NAKED_TRIPLE),
    ONLY(SWORDFISH),
    ONLY(HIDDEN_TRIPLE),
    ONLY(XY_WING),
    ONLY(XYZ_WING),
    ONLY(UNIQUE_LOOP),
    ONLY(NAKED_QUAD),
    ONLY(JELLYFISH),
    ONLY(HIDDEN_QUAD),
    ONLY(RULE_OF_45_DIFFERENCE),
    ONLY(BUG),
    ONLY(ALIGNED_PAIR),
    BEST_OF(X_CYCLE, MIXED_CYCLE),
    ONLY(ALIGNED_TRIPLE),
    ONLY(NISHIO),
    BEST_OF(CELL_FORCING_CHAIN, REGION_FORCING_CHAIN),
    ONLY(DYNAMIC_CHAIN),
    ONLY(DYNAMIC_CHAIN_PLUS),
    ONLY(NESTED_CHAIN),
};

/* One puzzle being rated. */
typedef struct {
    Search *search;
    const DigitSet *clues;
    RatingOptions options;
    bool is_counted;
    bool is_over;
    Rating rating;
} Attempt;

Rater *rater_create(void) {
    return memory_allocate(1, sizeof(Rater));
}

void rater_free(Rater *rater) {
    if (rater != NULL) {
        search_free(&rater->search);
        geometry_free(&rater->geometry);
        free(rater);
    }
}

static void finish(Attempt *attempt, RatingOutcome outcome) {
    attempt->rating.outcome = outcome;
    attempt->is_over = true;
}

static bool is_above_ceiling(const Attempt *attempt, unsigned tenths) {
    return attempt->options.ceiling != 0 && tenths > attempt->options.ceiling;
}

static void record(Attempt *attempt, Technique technique, unsigned tenths) {
    if (tenths > attempt->rating.tenths) {
        attempt->rating.tenths = tenths;
        attempt->rating.hardest = technique;
        if (tenths >= technique_type(TECHNIQUE_NESTED_CHAIN)->rating) {
            attempt->search->easy_enough = tenths;
        }
        if (is_above_ceiling(attempt, tenths)) {
            finish(attempt, RATING_TOO_HARD);
        }
    }
}

/* Places the easiest kind of single that there is. Kinds that cannot raise the rating reached so
 * far are placed without being recorded. Returns whether it placed any. */
static bool sweep_singles(Attempt *attempt) {
    Board *board = &attempt->search->board;
    const Geometry *geometry = board->geometry;
    const unsigned reached = attempt->rating.tenths;
    const unsigned in_box = technique_type(TECHNIQUE_HIDDEN_SINGLE)->rating;
    if (reached >= technique_type(TECHNIQUE_NAKED_SINGLE)->rating && singles_sweep_naked(board)) {
        return true;
    }
    if (reached >= in_box && singles_sweep_hidden(board, 0, geometry->box_count)) {
        return true;
    }
    if (reached < RATING_OF_SINGLE_IN_LINE && singles_sweep_full_houses(board)) {
        record(attempt, TECHNIQUE_FULL_HOUSE, technique_type(TECHNIQUE_FULL_HOUSE)->rating);
    } else if (reached < in_box && singles_sweep_hidden(board, 0, geometry->box_count)) {
        record(attempt, TECHNIQUE_HIDDEN_SINGLE, in_box);
    } else if (singles_sweep_hidden(board, geometry->box_count, geometry->full_count)) {
        record(attempt, TECHNIQUE_HIDDEN_SINGLE, RATING_OF_SINGLE_IN_LINE);
    } else {
        return false;
    }
    return true;
}

static void count_solutions(Attempt *attempt) {
    Search *search = attempt->search;
    const Rules *rules = search->board.rules;
    attempt->is_counted = true;
    search->may_assume_uniqueness = search_can_use_uniqueness(rules, attempt->clues);
    if (attempt->options.is_unique) {
        return;
    }
    static const RatingOutcome outcomes[] = {[VERDICT_UNKNOWN] = RATING_UNKNOWN,
                                             [VERDICT_NONE] = RATING_NO_SOLUTION,
                                             [VERDICT_SEVERAL] = RATING_SEVERAL_SOLUTIONS};
    Solutions solutions;
    const Verdict verdict =
        search_count_solutions(rules, attempt->clues, search->budget, &solutions);
    if (verdict != VERDICT_ONE) {
        finish(attempt, outcomes[verdict]);
    }
}

/* Ends without a solution, because the techniques or the budget ran out. */
static void give_up(Attempt *attempt) {
    const Budget *budget = attempt->search->budget;
    attempt->rating.is_lower_bound = true;
    const bool is_unique = attempt->is_counted || attempt->options.is_unique;
    finish(attempt, is_unique && !budget_is_cancelled(budget) ? RATING_DONE : RATING_UNKNOWN);
    if (!budget_is_over(budget)) {
        record(attempt, TECHNIQUE_TRIAL_AND_ERROR,
               technique_type(TECHNIQUE_TRIAL_AND_ERROR)->rating);
    }
}

static bool assumes_uniqueness(const Round *round) {
    return (technique_type(round->first)->traits & TRAIT_UNIQUENESS) != 0;
}

static bool is_needless(const Attempt *attempt, const Round *round) {
    if (round->long_form != TECHNIQUE_COUNT) {
        return attempt->rating.tenths >= technique_type(round->long_form)->rating;
    }
    return !assumes_uniqueness(round) && !search_allows(attempt->search, round->first);
}

static void take_step(Attempt *attempt) {
    Search *search = attempt->search;
    for (const Round *round = rounds; round < rounds + COUNT_OF(rounds); round++) {
        const TechniqueType *type = technique_type(round->first);
        if (is_needless(attempt, round)) {
            continue;
        }
        if (is_above_ceiling(attempt, type->rating)) {
            record(attempt, round->first, type->rating);
        } else if (assumes_uniqueness(round) && !attempt->is_counted) {
            count_solutions(attempt);
        }
        if (attempt->is_over) {
            return;
        }
        const bool is_found = search_run(search, round->first, round->last);
        if (budget_is_over(search->budget)) {
            /* All else has failed, so the rating is at least that of the shortest nested chain. */
            if (round->first == TECHNIQUE_NESTED_CHAIN) {
                record(attempt, round->first, type->rating);
            }
            break;
        }
        if (is_found) {
            board_apply(&search->board, &search->best);
            record(attempt, search->best.technique, search->best.rating);
            return;
        }
    }
    give_up(attempt);
}

/* Candidates keep to the houses, so only a relation can be broken in a full grid. */
static bool keeps_relations(const Board *board) {
    bool is_kept = true;
    for (unsigned index = 0; is_kept && index < board->rules->relation_count; index++) {
        const Relation *relation = &board->rules->relations[index];
        DigitSet digits[CLUE_MAX_CELLS];
        for (unsigned at = 0; at < relation->cell_count; at++) {
            digits[at] = board_digits(board, relation->cells[at]);
        }
        is_kept = relation_narrow(relation, board->size, digits);
    }
    return is_kept;
}

static void use_rules(Rater *rater, const Rules *rules) {
    const Rules *known = rater->geometry.rules;
    if (known != rules && (known == NULL || !layout_equals(&known->layout, &rules->layout))) {
        geometry_free(&rater->geometry);
        rater->geometry = geometry_make(rules);
    }
}

Rating rater_rate(Rater *rater, const Rules *rules, const DigitSet *clues, RatingOptions options,
                  Budget *budget) {
    Search *search = &rater->search;
    use_rules(rater, rules);
    search->budget = budget;
    search->is_rating = true;
    search->easy_enough = 0;
    search->may_assume_uniqueness = false;
    Attempt attempt = {.search = search, .clues = clues, .options = options};
    if (!board_start_from_clues(&search->board, &rater->geometry, clues)) {
        finish(&attempt, RATING_NO_SOLUTION);
    }
    while (!attempt.is_over && search->board.empty_count > 0) {
        if (!sweep_singles(&attempt)) {
            take_step(&attempt);
        }
    }
    if (!attempt.is_over && !options.is_unique && !keeps_relations(&search->board)) {
        finish(&attempt, RATING_NO_SOLUTION);
    }
    attempt.rating.level = level_of(attempt.rating.tenths);
    attempt.rating.is_approximate = !rules->is_classic || rules->size != SCALE_SIZE;
    return attempt.rating;
}

/* From the uniqueness techniques up, steps have ratings of their own. */
bool rating_is_on_scale(unsigned tenths) {
    static const Technique singles[] = {TECHNIQUE_FULL_HOUSE, TECHNIQUE_HIDDEN_SINGLE};
    bool is_on = tenths == RATING_OF_SINGLE_IN_LINE ||
                 tenths >= technique_type(TECHNIQUE_UNIQUE_LOOP)->rating;
    for (size_t at = 0; at < COUNT_OF(singles); at++) {
        is_on |= tenths == technique_type(singles[at])->rating;
    }
    for (size_t at = 0; at < COUNT_OF(rounds); at++) {
        const TechniqueType *type = technique_type(rounds[at].first);
        is_on |= tenths == type->rating &&
                 (type->traits & (TRAIT_CAGES | TRAIT_CLUES | TRAIT_VARIANTS)) == 0;
    }
    return is_on;
}
