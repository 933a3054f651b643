/* A sukaku: nine characters for each cell, each its digit or a blank. The candidates are clues. */
#ifndef FORMATS_SUKAKU_SUKAKU_H
#define FORMATS_SUKAKU_SUKAKU_H

#include "common/results.h"

enum {
    SUKAKU_LENGTH = CLASSIC_CELLS * CLASSIC_SIZE
};

/* Makes the puzzle from SUKAKU_LENGTH characters. On failure it moves `*place` on to the fault. */
bool sukaku_decode(Results *results, const char *text, Puzzle *puzzle, Place *place, Error *error);
/* Turns the centre marks of a grid of candidates into clues. */
void sukaku_take_marks_as_clues(Puzzle *puzzle);

#endif
