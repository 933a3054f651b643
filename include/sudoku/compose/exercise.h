/* A position to practise a technique in: finding one, disguising one, and judging a move in it.
 * Beyond the singles, a position has all its candidates as centre marks. */
#ifndef SUDOKU_COMPOSE_EXERCISE_H
#define SUDOKU_COMPOSE_EXERCISE_H

#include "sudoku/base/random.h"
#include "sudoku/compose/lesson.h"
#include "sudoku/logic/hint.h"

/* Whether a position on the puzzle's path suits the lesson. If so, the caller owns a copy. */
bool exercise_take_position(const Lesson *lesson, const Puzzle *puzzle, const PathPosition *found,
                            Budget *budget, Puzzle *position);
/* Generates puzzles until one leads to such a position, or the budget is over. `progress` is as for
 * generator_create. */
bool exercise_generate_position(const Lesson *lesson, uint64_t seed, atomic_uint *progress,
                                Budget *budget, Puzzle *position);
/* Makes a position that looks different and has the same logic. The caller owns it. */
Puzzle exercise_shuffle_position(const Puzzle *position, Random *random);

/* It owns its position and its steps; a zeroed one may be freed. */
typedef struct {
    const Lesson *lesson;
    Puzzle position;
    HintList steps; /* every step of the technique */
    size_t simplest;
    Digit solution[GRID_MAX_CELLS];
} Exercise;

/* Takes the position. Returns false, with `exercise` zeroed, if it has an easier step than the
 * lesson allows, or none of its technique. */
bool exercise_make(const Lesson *lesson, Puzzle *position, Budget *budget, Exercise *exercise);
/* Leaves it zeroed. */
void exercise_free(Exercise *exercise);
/* Whether the answer is to place a digit, and not to remove a candidate. */
bool exercise_asks_for_placement(const Exercise *exercise);

typedef enum {
    MOVE_NOTE, /* nothing but colours or marks of the learner's own have changed */
    MOVE_RIGHT,
    MOVE_UNPROVEN, /* it agrees with the solution, but the technique does not show it */
    MOVE_WRONG,
    MOVE_IDLE, /* it takes back what the position came with */
} MoveKind;

typedef struct {
    MoveKind kind;
    size_t step; /* that shows a right move */
} Judgement;

/* Judges how the cells differ from the position's, and appends sentences that say why. */
Judgement exercise_judge(const Exercise *exercise, const Cell *cells, GString *reason);

#endif
