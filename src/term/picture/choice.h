/* Chooses between a board of characters and the two ways of sending a picture. */
#ifndef SUDOKU_TERM_PICTURE_CHOICE_H
#define SUDOKU_TERM_PICTURE_CHOICE_H

#include "answers.h"
#include "pictures.h"
#include "sudoku/editor/editor.h"

/* What the settings and the display ask for: BOARD_TEXT wherever they rule a picture out, and
 * BOARD_AUTO only if it is for the terminal's answers to decide. */
BoardChoice choice_of_board(const Editor *editor, const Display *display);
/* Appends the questions whose answers that choice needs. */
void choice_append_questions(BoardChoice choice, GString *out);
/* `character` is 0 wide if its size is not known. */
Protocol choice_of_protocol(BoardChoice choice, const Answers *answers, PixelSize character);

#endif
