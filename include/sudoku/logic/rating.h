/* How hard a puzzle is, on the scale of Sudoku Explainer 1.2.1: solve it with techniques in a fixed
 * order and take the hardest step. The result is the same on every machine. A node of the budget
 * takes about a microsecond. */
#ifndef SUDOKU_LOGIC_RATING_H
#define SUDOKU_LOGIC_RATING_H

#include "sudoku/base/budget.h"
#include "sudoku/core/rules.h"
#include "sudoku/logic/technique.h"

typedef enum {
    LEVEL_EASY,
    LEVEL_MEDIUM,
    LEVEL_HARD,
    LEVEL_EXPERT,
    LEVEL_EXTREME,
    LEVEL_COUNT,
} Level;

extern const char *const level_names[LEVEL_COUNT + 1]; /* ends with NULL */

/* Finds the level with this exact name. Returns false if there is none. */
bool level_named(const char *name, Level *level);
/* The level that a rating, in tenths, falls in. */
Level level_of(unsigned tenths);
/* The highest rating of a level, in tenths. LEVEL_EXTREME has none: 0. */
unsigned level_ceiling(Level level);

typedef enum {
    RATING_DONE,
    RATING_TOO_HARD, /* above the ceiling; the puzzle may also lack a unique solution */
    RATING_NO_SOLUTION,
    RATING_SEVERAL_SOLUTIONS,
    RATING_UNKNOWN, /* the budget ran out before the solutions were counted, or it was cancelled */
} RatingOutcome;

/* Beyond `outcome`, it holds for RATING_DONE, and as a lower bound for RATING_TOO_HARD. */
typedef struct {
    RatingOutcome outcome;
    unsigned tenths; /* 72 is 7.2; a full grid has 0 */
    Level level;
    Technique hardest;
    bool is_approximate; /* the scale is defined for classic 9x9 only */
    bool is_lower_bound; /* the techniques, or the budget, ran out before the end */
} Rating;

typedef struct {
    unsigned ceiling; /* in tenths: stop as soon as the puzzle is harder; 0 is no ceiling */
    bool is_unique;   /* the caller has proved that there is exactly one solution */
} RatingOptions;

/* Tables and scratch space, kept from one puzzle to the next. Each thread needs its own. */
typedef struct Rater Rater;

/* A rater serves any rules, and is quickest while they stay the same. rater_free accepts NULL. */
Rater *rater_create(void) __attribute__((returns_nonnull));
void rater_free(Rater *rater);

/* Rates the puzzle. `clues` is as from puzzle_clues. RATING_DONE implies one solution: without
 * `is_unique`, that is proved by the steps themselves, or by the solver once the basic techniques
 * have stalled. */
Rating rater_rate(Rater *rater, const Rules *rules, const DigitSet *clues, RatingOptions options,
                  Budget *budget);

/* Whether some classic puzzle may have this rating. The scale has gaps: nothing rates 3.1. */
bool rating_is_on_scale(unsigned tenths);

/* Appends, for RATING_DONE: "7.2", "about 3.4" or "at least 9.5". */
void rating_append_number(const Rating *rating, GString *out);

#endif
