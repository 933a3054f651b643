/* A player's position, made ready for hints: checked for mistakes and turned into a Board. */
#ifndef LOGIC_POSITION_H
#define LOGIC_POSITION_H

#include "search.h"
#include "sudoku/logic/hint.h"

/* Owns its geometry and search, and must not be moved once loaded. */
typedef struct {
    HintRequest request;
    Geometry geometry;
    Search search;
    Solutions solutions; /* of the clues */
    /* The puzzle may have rules or clues that these lack, so `solutions` is no verdict on it. */
    bool is_doubtful;
    const Digit *answer; /* what the entries are held to; NULL if nothing is sure */
} Position;

/* Loads the puzzle into `position`, which is zeroed, and which the caller frees in any case.
 * Returns false, with the hint that says why, if no step should be offered. */
bool position_load(Position *position, const Puzzle *puzzle, HintRequest request, Budget *budget,
                   Hint *obstacle);
void position_free(Position *position);

/* Whether the clues that it lacks may be under fog. */
bool position_has_fog(const Position *position);

/* Puts into words a step that was found on the board as it is. The caller owns the hint. */
Hint position_hint_of_step(const Position *position, const Step *step);
/* A hint that says why the search of the position found no step. */
Hint position_hint_of_ending(const Position *position);

#endif
