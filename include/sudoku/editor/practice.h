/* Where the learner is in a lesson, for the view to draw. */
#ifndef SUDOKU_EDITOR_PRACTICE_H
#define SUDOKU_EDITOR_PRACTICE_H

#include "sudoku/compose/lesson.h"

typedef enum {
    PRACTICE_NONE,
    PRACTICE_LESSON,  /* the advice, beside an example on the board */
    PRACTICE_EXAMPLE, /* that example's own explanation */
    PRACTICE_TRYING,
    PRACTICE_RIGHT,
    PRACTICE_SHOWN,
} PracticeStage;

typedef struct {
    PracticeStage stage;
    const Lesson *lesson;
    bool asks_for_placement;
    unsigned number;      /* of the exercise since the lesson, from 1 */
    unsigned right_count; /* of those */
} PracticeProgress;

#endif
