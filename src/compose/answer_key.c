/* Solves and rates a puzzle for its answer key. */
#include "sudoku/compose/answer_key.h"

#include "sudoku/solver/solver.h"

#include <string.h>

#define USUAL_WORK (20000 * BUDGET_WORK_IN_MS)

static const char *const faults[] = {
    [VERDICT_UNKNOWN] = "the puzzle is too hard to tell whether it has one solution",
    [VERDICT_NONE] = "the puzzle has no solution",
    [VERDICT_ONE] = NULL,
    [VERDICT_SEVERAL] = "the puzzle has several solutions",
};

/* The level is known as soon as the rating passes the last ceiling. */
static const char *find_level(Rater *rater, const Puzzle *puzzle, Budget *budget) {
    DigitSet clues[GRID_MAX_CELLS];
    puzzle_clues(puzzle, clues);
    const RatingOptions options = {level_ceiling(LEVEL_EXPERT), .is_unique = true};
    const Rating rating = rater_rate(rater, puzzle->rules, clues, options, budget);
    if (rating.outcome == RATING_TOO_HARD) {
        return level_names[LEVEL_EXTREME];
    }
    return rating.outcome == RATING_DONE && !budget_is_over(budget) ? level_names[rating.level]
                                                                    : NULL;
}

Budget answer_key_budget(const atomic_bool *cancel) {
    return budget_make_with_work(BUDGET_UNLIMITED, USUAL_WORK, cancel);
}

void answer_key_find(AnswerKey *key, Rater *rater, const Puzzle *puzzle, Budget *budget) {
    Solutions solutions;
    *key = (AnswerKey){.fault = faults[solver_count_puzzle(puzzle, 2, budget, &solutions)]};
    if (key->fault == NULL) {
        memcpy(key->solution, solutions.first, puzzle->rules->cell_count);
        key->level = find_level(rater, puzzle, budget);
    }
}
