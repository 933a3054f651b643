/* The text of a puzzle's line in a collection, without its line end. */
#ifndef STORE_EDITING_LINE_TEXT_H
#define STORE_EDITING_LINE_TEXT_H

#include "sudoku/formats/format.h"

/* Makes the line of `old` that of `puzzle`, and keeps what else it says. If `old` is zeroed, the
 * line is a neighbour's, which only shows how to write an empty cell. */
bool line_text_change(GString *line, const Puzzle *old, const Puzzle *puzzle, Error *error);
/* Whether a puzzle that was read from a line has the clues and the title that it was to have. */
bool line_text_check(const Puzzle *stored, const Puzzle *wanted, Error *error);

#endif
