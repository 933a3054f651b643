/* Placing and removing values, and keeping the marks in step with them. */
#ifndef SUDOKU_EDITOR_GRID_VALUES_H
#define SUDOKU_EDITOR_GRID_VALUES_H

#include "sudoku/core/document.h"
#include "sudoku/editor/settings.h"

/* How much is done to the marks when values change. */
typedef enum {
    UPKEEP_NONE, /* marks are only given back */
    UPKEEP_TIDY, /* a placed digit is removed from its peers' marks */
    UPKEEP_FILL, /* and every empty cell's centre marks are kept to its candidates */
} MarkUpkeep;

/* What the settings ask for. */
MarkUpkeep values_upkeep(const Settings *settings);

/* Sets a value in the open transaction. The cell's marks stay, hidden under it. */
void values_set(Document *document, CellIndex cell, Digit digit, bool is_given);
/* Brings the marks in step with the values that the open transaction has changed, and commits it.
 * Returns false if nothing changed. */
bool values_commit(Document *document, MarkUpkeep upkeep, const char *label);
/* Gives each empty cell without centre marks its candidates, and removes those that are ruled out
 * from the others, in the open transaction. */
void values_complete_marks(Document *document);

#endif
