/* Keeps a title that the program gave, such as "Hard 9x9 Sudoku", from naming the wrong level. */
#ifndef SUDOKU_EDITOR_GRID_LEVEL_TITLE_H
#define SUDOKU_EDITOR_GRID_LEVEL_TITLE_H

#include "sudoku/core/document.h"

/* A Document's `before_commit`. If the open transaction takes the puzzle out of the level that such
 * a title names, "Edited" takes the level's place in it. */
void level_title_follow(Document *document);

#endif
