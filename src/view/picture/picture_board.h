/* The open puzzle as a picture. */
#ifndef SUDOKU_VIEW_PICTURE_BOARD_H
#define SUDOKU_VIEW_PICTURE_BOARD_H

#include "scene.h"

/* Does what board_draw does, with the canvas's picture in place of characters. Returns false, and
 * leaves the canvas without a picture, if the display has none or its cells would be too small. */
bool picture_board_draw(Scene *scene, int footer_rows);

#endif
