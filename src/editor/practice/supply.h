/* Gets a lesson its next exercise: generated, or shuffled from those that come with the program. */
#ifndef SUDOKU_EDITOR_PRACTICE_SUPPLY_H
#define SUDOKU_EDITOR_PRACTICE_SUPPLY_H

#include "sudoku/compose/exercise.h"

typedef struct {
    const Lesson *lesson;
    const char *packs_folder; /* may be NULL */
    uint64_t seed;
    uint64_t turn;         /* consecutive ones take different shipped positions */
    atomic_uint *progress; /* may be NULL */
} ExerciseOrder;

/* It reads a file or searches, so it is for the worker. */
bool supply_exercise(const ExerciseOrder *order, Budget *budget, Exercise *exercise, Error *error);

#endif
