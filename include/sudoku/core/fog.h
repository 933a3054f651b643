/* Fog hides the givens and clues of some cells until right digits are entered near them. It is no
 * rule and no state of its own: it follows from the layout's extras and the entries.
 *
 * A player may write in a cell whose given is hidden. The given is then kept as the cell's one
 * allowed digit, which is the same clue, and is a given again once the entry has gone. */
#ifndef SUDOKU_CORE_FOG_H
#define SUDOKU_CORE_FOG_H

#include "sudoku/core/rules.h"

/* Whether the puzzle has fog, and a solution to clear it by. */
bool fog_is_used(const Layout *layout);
/* The cells that are under the fog of such a puzzle. None are once every digit is right. */
CellSet fog_find(const Layout *layout, const Cell *cells);

/* Whether the fog covers any part of the clue. It never covers the borders of regions, nor what
 * stands outside the grid. */
bool fog_hides_clue(const CellSet *fog, const Clue *clue);
/* The rules as far as they can be known from outside the fog, for the caller to release. Every clue
 * keeps its index, but those that are hidden are off. */
const Rules *fog_visible_rules(const Rules *rules, const CellSet *fog);

/* What the player sees of a cell. */
Cell fog_show_cell(Cell stored, bool is_covered);
/* Leaves in `cells` what the player sees of any puzzle, and returns the fog on it. */
CellSet fog_apply(const Layout *layout, Cell *cells);
/* What to store once they have changed that into `shown`, so that no clue is lost. */
Cell fog_store_cell(Cell stored, Cell shown, bool is_covered);

#endif
