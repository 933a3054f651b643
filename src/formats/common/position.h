/* A player's position: what the formats with entries and candidates have in common. */
#ifndef FORMATS_COMMON_POSITION_H
#define FORMATS_COMMON_POSITION_H

#include "sudoku/core/puzzle.h"

/* The digits that the values of the cell's peers leave. */
DigitSet position_legal_digits(const Puzzle *puzzle, unsigned cell);
/* HoDoKu's rule for lists that do not flag placed digits: a lone candidate is a placed value unless
 * a peer with several candidates still lists it. */
bool position_is_placed(const Rules *rules, const DigitSet *candidates, unsigned cell);
/* Gives each empty cell the legal digits, less its `removed` ones, as centre marks. */
void position_fill_marks(Puzzle *puzzle, const DigitSet *removed);
/* Whether both are of one size, and `later` has a value wherever `puzzle` has that given. */
bool position_continues(const Puzzle *puzzle, const Puzzle *later);
/* Takes the values and marks of `later` as the player's work. */
void position_take_progress(Puzzle *puzzle, const Puzzle *later);
/* The loss in a format whose cell has a value or marks, never both. */
PuzzleParts position_marks_under_values(const Puzzle *puzzle);

#endif
