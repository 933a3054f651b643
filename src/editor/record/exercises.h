/* The sums of the exercises in the record of play. */
#ifndef SUDOKU_EDITOR_RECORD_EXERCISES_H
#define SUDOKU_EDITOR_RECORD_EXERCISES_H

#include "sudoku/logic/technique.h"
#include "sudoku/store/record.h"

typedef struct {
    size_t total;
    size_t results[EXERCISE_RESULT_COUNT];
} ExerciseTally;

/* Sums up by technique. The record may be NULL. */
void exercises_tally(const Record *record, ExerciseTally tallies[TECHNIQUE_COUNT]);

#endif
