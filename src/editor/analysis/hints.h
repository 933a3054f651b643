/* The help on show for the present position: a hint, given away in stages, or the entries that a
 * check found wrong. */
#ifndef SUDOKU_EDITOR_ANALYSIS_HINTS_H
#define SUDOKU_EDITOR_ANALYSIS_HINTS_H

#include "grid/values.h"
#include "status/message.h"
#include "sudoku/editor/analysis.h"

typedef struct Hints Hints;

/* The messages outlive it. */
Hints *hints_create(Messages *messages);
void hints_free(Hints *hints);
/* Takes all of it off the screen. */
void hints_dismiss(Hints *hints);

const ShownHint *hints_shown(const Hints *hints);
/* The cells to flag as wrong until the position changes; a check fills them in. */
CellSet *hints_wrong_entries(Hints *hints);
void hints_scroll_to(Hints *hints, unsigned scroll);

/* Call when a search starts, and for each time that a hint is asked for again while it runs. */
void hints_expect(Hints *hints);
void hints_hurry(Hints *hints);
/* Shows what the search found, and takes it if it is a step or a mistake. */
void hints_receive(Hints *hints, Hint *found);
/* Shows the next stage of the hint on show; after the last, applies it as one undo step. */
void hints_advance(Hints *hints, Document *document, MarkUpkeep upkeep);

#endif
