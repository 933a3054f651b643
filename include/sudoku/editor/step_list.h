/* The solve path, or the steps available now, summed up by technique beside the board. */
#ifndef SUDOKU_EDITOR_STEP_LIST_H
#define SUDOKU_EDITOR_STEP_LIST_H

#include "sudoku/editor/event.h"
#include "sudoku/logic/hint.h"

enum {
    KEY_HARDEST_STEP = 'H',
    KEY_EARLIER_STEP = '[',
    KEY_LATER_STEP = ']',
};

/* The steps of one technique. */
typedef struct {
    Technique technique;
    size_t count;
} StepGroup;

typedef struct {
    bool is_path; /* its steps lead from the clues, and are not for the player's position */
    HintList hints;
    size_t step_count; /* 0 if it is closed; a hint after the steps says why they stop */
    StepGroup groups[TECHNIQUE_COUNT]; /* easiest first */
    size_t group_count;
    size_t selected;    /* the step on the board */
    size_t group;       /* which that is in */
    size_t rank;        /* how many of the group's steps come before it */
    bool is_explaining; /* that step's words stand in the list's place */
} StepList;

#endif
