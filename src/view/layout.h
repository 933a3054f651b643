/* Arranges the main screen around a board of a given size, whatever draws that board. */
#ifndef SUDOKU_VIEW_LAYOUT_H
#define SUDOKU_VIEW_LAYOUT_H

#include "scene.h"

/* The widest that a board can be in `room` and still have the panel beside it. */
int layout_width_beside_panel(Area room);
/* Centres a board, with the panel beside it and the footer beneath, and sets the scene's `grid`,
 * `panel`, `margin` and `bottom`. `room` is the canvas without the footer's rows. Returns the area
 * for the board, which is smaller than asked if there is no room for it. */
Area layout_place_board(Scene *scene, Area room, int width, int height);

#endif
