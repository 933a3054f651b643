/* Finds what is printed about a puzzle: its level and its solution, or why it has neither. */
#ifndef SUDOKU_COMPOSE_ANSWER_KEY_H
#define SUDOKU_COMPOSE_ANSWER_KEY_H

#include "sudoku/core/puzzle.h"
#include "sudoku/logic/rating.h"

/* The strings are constants. */
typedef struct {
    const char *fault; /* "the puzzle has no solution"; NULL if it has exactly one */
    const char *level; /* NULL if there is a fault, or the rating could not be finished */
    Level rank;        /* the same level; LEVEL_COUNT if there is none */
    bool is_doubtful;  /* the known rules do not give one solution, and the puzzle may have more */
    Digit solution[GRID_MAX_CELLS]; /* if there is no fault */
} AnswerKey;

/* The fault of a puzzle that may have rules that we do not know. */
extern const char answer_key_doubt[];

/* What one answer key usually gets: about 20 seconds. `cancel` may be NULL. */
Budget answer_key_budget(const atomic_bool *cancel);
/* Fills `key` from the puzzle's clues, or from its published solution if it is doubtful. A budget
 * that runs out leaves a fault, or no level. */
void answer_key_find(AnswerKey *key, Rater *rater, const Puzzle *puzzle, Budget *budget);
/* Puts the solution into the extras of a puzzle that has no history, so that a link can tell its
 * player when they are done. Returns NULL, or the fault that leaves it without one. */
const char *answer_key_embed(Puzzle *puzzle, Budget *budget);

#endif
