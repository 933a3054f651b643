/* A canonical form: text that two puzzles share just if one is the other in disguise. */
#ifndef SUDOKU_COMPOSE_CANONICAL_H
#define SUDOKU_COMPOSE_CANONICAL_H

#include "sudoku/core/puzzle.h"

/* Appends the form of the puzzle's clues under the rules that we enforce; drawings, captions and
 * the player's work do not count. The form is only for comparing, and may change between versions.
 *
 * Under classic rules the digits may be relabelled, the grid transposed, and the bands, the stacks
 * and the lines within each put in any order. A variant may be turned or mirrored with its clues,
 * and its digits swapped or counted from the other end where no rule would notice. */
void canonical_append_form(const Puzzle *puzzle, GString *out);

#endif
