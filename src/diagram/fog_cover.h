/* Hides what lies under fog. */
#ifndef SUDOKU_DIAGRAM_FOG_COVER_H
#define SUDOKU_DIAGRAM_FOG_COVER_H

#include "sudoku/diagram/clues.h"

/* Takes out the clues' shapes that are wholly under the view's fog, and lays the fog over the rest.
 * The grid's lines and borders stay above it. */
void fog_cover(const ClueView *view, Figure *figure);

#endif
