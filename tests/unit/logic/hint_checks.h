/* Finds hints and ratings for the logic tests, and checks what comes back. */
#ifndef TESTS_LOGIC_HINT_CHECKS_H
#define TESTS_LOGIC_HINT_CHECKS_H

#include "sample.h"
#include "sudoku/logic/hint.h"
#include "sudoku/logic/rating.h"
#include "testing.h"

/* These three have no limit: the hints for a request, every step of a technique, and the rating. */
HintList find_hints(const Puzzle *puzzle, HintRequest request);
HintList find_all_steps(const Puzzle *puzzle, Technique technique);
Rating rate(const Puzzle *puzzle, RatingOptions options);

/* The sample's clues as givens and sukaku clues. */
Puzzle puzzle_of(const Sample *sample);
/* A classic 9x9 position from a line in which a + comes before each digit that is not a given. */
Puzzle puzzle_with_entries(const char *grid);
/* Crosses a candidate out of a cell's centre marks, which start with every digit. */
void cross_out(Puzzle *puzzle, CellIndex cell, Digit digit);

/* Fails unless the step changes something, agrees with the solution and can be shown. */
void check_step(const Hint *hint, const Rules *rules, const Digit *solution);
/* Whether one of the steps has this result, as hint_append_result gives it. */
bool has_result(const HintList *list, unsigned size, const char *result);

/* How many samples a seeded test takes: `usual`, times SUDOKU_ROUNDS if that is set. */
unsigned rounds(unsigned usual);

/* Cuts the next field off `*rest`, which becomes NULL after the last. */
char *next_field(char **rest, const char *separators);

#endif
