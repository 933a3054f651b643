/* The letters that tell kinds of clue apart where their colours do not. */
#ifndef SUDOKU_DIAGRAM_TAGS_H
#define SUDOKU_DIAGRAM_TAGS_H

#include "sudoku/diagram/clues.h"

/* Writes out the shapes' tags, as text with SIGN_TAG, as far as the medium needs them. */
void tags_add(const ClueView *view, Figure *figure);

#endif
