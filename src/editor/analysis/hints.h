/* The help on show for the present position: a hint, given away in stages, or the entries that a
 * check found wrong. */
#ifndef SUDOKU_EDITOR_ANALYSIS_HINTS_H
#define SUDOKU_EDITOR_ANALYSIS_HINTS_H

#include "grid/values.h"
#include "status/message.h"
#include "sudoku/editor/analysis.h"
#include "sudoku/editor/editor.h"

typedef struct Hints Hints;

/* The messages outlive it. */
Hints *hints_create(Messages *messages);
void hints_free(Hints *hints);
/* Takes all of it off the screen. */
void hints_dismiss(Hints *hints);

const ShownHint *hints_shown(const Hints *hints);
/* The cells to flag as wrong until the position changes; a check fills them in. */
CellSet *hints_wrong_entries(Hints *hints);

/* Shows a step with its explanation, and borrows it until it is dismissed or another is shown. With
 * `clues`, the board shows the position that the step was found in, on that puzzle's givens;
 * otherwise the step is for the open position. */
void hints_show(Hints *hints, const Hint *hint, const Puzzle *clues);

/* Takes the step that was just shown back to its name and where to look. */
void hints_withhold_explanation(Hints *hints);

/* Call when a search starts, with the stage at which to show what it finds; and for each time that
 * a hint is asked for again while it runs. */
void hints_expect(Hints *hints, HintStage stage);
void hints_hurry(Hints *hints);
/* Shows what the search found, and takes it if it is a step or a mistake. */
void hints_receive(Hints *hints, Hint *found);
/* Shows the next stage of the hint on show; after the last, applies it. */
void hints_advance(Hints *hints, Document *document, MarkUpkeep upkeep);
/* Applies the hint on show, which is for the open position, as one undo step. */
void hints_apply(Hints *hints, Document *document, MarkUpkeep upkeep);

/* The arrows walk a chain that is being explained, and the vertical keys otherwise scroll a text
 * that is too long for its panel. hints_scroll only scrolls. Both return whether they used the key.
 */
bool hints_press(Hints *hints, Key key, Viewport viewport);
bool hints_scroll(Hints *hints, Key key, Viewport viewport);
/* Brings the text back within what the view has drawn. */
void hints_limit_scroll(Hints *hints, unsigned limit);

#endif
