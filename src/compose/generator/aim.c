/* Judges a draft by its rating and by its path of hints. */
#include "aim.h"

#include "openness.h"
#include "orbits.h"
#include "recipe.h"
#include "sudoku/logic/hint.h"

#define CHOOSY_WORK (1500 * BUDGET_WORK_IN_MS)

enum {
    RATING_NODES = 30000000,
    WORK_OF_CELL_IN_PATH = 1500, /* the tables that hints build for each puzzle */
    /* Distances. Those of the rating are in tenths, and outweigh all those of the technique. */
    WEIGHT_OF_RATING = 256,
    TENTHS_OF_TOO_HARD = 6,
    OPENNESS_IN_TENTH = 64,
    DISTANCE_OF_UNFINISHED = 1,
    DISTANCE_OF_STUCK = 100,
};

static Rating rate(Draft *draft, uint64_t ceiling) {
    Budget part = budget_part(draft->budget, RATING_NODES);
    const Rating rating = rater_rate(draft->rater, draft_rules(draft), draft->clues,
                                     (RatingOptions){(unsigned)ceiling, .is_unique = true}, &part);
    budget_spend_part(draft->budget, &part);
    return rating;
}

static bool is_exact(const Rating *rating) {
    return rating->outcome == RATING_DONE && !rating->is_lower_bound;
}

/* The rating stops at its ceiling, so only the simplest logic tells how much too hard it is, or
 * where that solves it, the number of givens. A range without a top needs only to be above what
 * lies beneath it. */
static Miss measure_rating(Draft *draft, Range wanted) {
    const bool has_top = wanted.most < HIGHEST_RATING;
    if (!has_top && wanted.least <= technique_type(TECHNIQUE_FULL_HOUSE)->rating) {
        return (Miss){FIT_RIGHT, 0};
    }
    const Rating rating = rate(draft, has_top ? wanted.most : wanted.least - 1);
    if (is_exact(&rating) && rating.tenths < wanted.least) {
        return (Miss){FIT_TOO_EASY, WEIGHT_OF_RATING * ((unsigned)wanted.least - rating.tenths)};
    }
    if (has_top ? is_exact(&rating) : rating.outcome == RATING_TOO_HARD) {
        return (Miss){FIT_RIGHT, 0};
    }
    DigitSet candidates[GRID_MAX_CELLS];
    const unsigned openness = openness_measure(draft, candidates);
    const unsigned tenths = TENTHS_OF_TOO_HARD + openness / OPENNESS_IN_TENTH;
    const unsigned helping_givens = openness == 0 ? orbits_count_givens(draft) : 0;
    return (Miss){FIT_TOO_HARD, WEIGHT_OF_RATING * tenths - helping_givens};
}

typedef struct {
    Technique wanted, hardest;
    bool is_used;
    unsigned cell_count, empty_count; /* before the last step */
} PathSummary;

static bool note_step(void *context, const PathPosition *position) {
    PathSummary *path = context;
    path->hardest = MAX(path->hardest, position->easiest);
    path->is_used |= position->easiest == path->wanted;
    path->empty_count = 0;
    for (unsigned cell = 0; cell < path->cell_count; cell++) {
        path->empty_count += position->values[cell] == 0;
    }
    return true;
}

/* A path that gets stuck has at least come to where the technique is tried, so it is nearer than
 * one that finishes without. Of those, the harder is the nearer. */
static Miss measure_technique(Draft *draft, bool must_finish) {
    const Technique wanted = draft->recipe->goal.technique;
    g_auto(Puzzle) puzzle = draft_to_puzzle(draft);
    const unsigned cell_count = puzzle.rules->cell_count;
    PathSummary path = {.wanted = wanted,
                        .cell_count = cell_count,
                        .empty_count = cell_count - puzzle_given_count(&puzzle)};
    budget_spend_work(draft->budget, (uint64_t)cell_count * WORK_OF_CELL_IN_PATH);
    hint_follow_path(&puzzle, MAX(wanted, TECHNIQUE_HIDDEN_SINGLE), draft->budget, note_step,
                     &path);
    const bool is_finished = path.empty_count <= 1;
    if (path.is_used && (is_finished || !must_finish)) {
        return (Miss){FIT_RIGHT, 0};
    }
    if (is_finished) {
        return (Miss){FIT_TOO_EASY, DISTANCE_OF_STUCK + MAX(wanted, path.hardest) - path.hardest};
    }
    const unsigned percent_left = 100 * path.empty_count / (cell_count + 1);
    return (Miss){FIT_TOO_HARD,
                  path.is_used ? DISTANCE_OF_UNFINISHED + percent_left / 2 : DISTANCE_OF_STUCK};
}

static Level find_level(Draft *draft) {
    const Range ratings = recipe_ratings(draft->recipe);
    const Level lowest = level_of((unsigned)ratings.least);
    return lowest == level_of((unsigned)ratings.most)
               ? lowest
               : rate(draft, level_ceiling(LEVEL_EXPERT)).level;
}

Miss aim_measure(Draft *draft) {
    const Recipe *recipe = draft->recipe;
    const bool is_choosy =
        recipe->level == LEVEL_ANY && !recipe->goal.has_rating && draft->budget->work < CHOOSY_WORK;
    Range ratings = recipe_ratings(recipe);
    if (is_choosy && !recipe->goal.has_technique) {
        ratings.most = level_ceiling(LEVEL_HARD);
    }
    draft_note_progress(draft);
    Miss miss = measure_rating(draft, ratings);
    if (miss.fit == FIT_RIGHT && recipe->goal.has_technique) {
        miss = measure_technique(draft, is_choosy);
    }
    if (miss.fit == FIT_RIGHT) {
        draft->level = find_level(draft);
    }
    return miss;
}
