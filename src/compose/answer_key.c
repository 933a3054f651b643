/* Solves and rates a puzzle for its answer key. */
#include "sudoku/compose/answer_key.h"

#include "sudoku/solver/solver.h"

#include <string.h>

enum {
    SOLVING_NODES = 1000000 /* some seconds in a large grid, after which it is "too hard" */
};

static const char *const faults[] = {
    [VERDICT_UNKNOWN] = "the puzzle is too hard to tell whether it has one solution",
    [VERDICT_NONE] = "the puzzle has no solution",
    [VERDICT_ONE] = NULL,
    [VERDICT_SEVERAL] = "the puzzle has several solutions",
};

/* The level is known as soon as the rating passes the last ceiling. */
static const char *find_level(Rater *rater, const Rules *rules, const DigitSet *clues,
                              const atomic_bool *cancel) {
    Budget budget = budget_make(BUDGET_UNLIMITED, cancel);
    const RatingOptions options = {level_ceiling(LEVEL_EXPERT), .is_unique = true};
    const Rating rating = rater_rate(rater, rules, clues, options, &budget);
    if (rating.outcome == RATING_TOO_HARD) {
        return level_names[LEVEL_EXTREME];
    }
    return rating.outcome == RATING_DONE ? level_names[rating.level] : NULL;
}

void answer_key_find(AnswerKey *key, Rater *rater, const Puzzle *puzzle,
                     const atomic_bool *cancel) {
    DigitSet clues[GRID_MAX_CELLS];
    puzzle_clues(puzzle, clues);
    Solver solver = solver_make(puzzle->rules);
    Budget budget = budget_make(SOLVING_NODES, cancel);
    Solutions solutions;
    *key = (AnswerKey){.fault = faults[solver_count(&solver, clues, 2, &budget, &solutions)]};
    solver_free(&solver);
    if (key->fault == NULL) {
        memcpy(key->solution, solutions.first, puzzle->rules->cell_count);
        key->level = find_level(rater, puzzle->rules, clues, cancel);
    }
}
