/* Reads the arguments that several commands take. */
#ifndef SUDOKU_EDITOR_COMMANDS_ARGUMENTS_H
#define SUDOKU_EDITOR_COMMANDS_ARGUMENTS_H

#include "sudoku/core/grid.h"
#include "sudoku/editor/command.h"

/* The digit that is shown as this symbol, in either case; 0 if the grid has none. */
Digit argument_symbol(const Editor *editor, char symbol);
/* A digit of this grid, by its symbol or its number; 0 is none. Otherwise it says what they are. */
bool argument_digit(Editor *editor, const Call *call, Digit *digit);
/* Reads rows by columns, such as "2x3". Returns false, silently, for anything else. */
bool argument_box_shape(const char *word, BoxShape *shape);
/* A colour's number; 0 is none. Otherwise it says what they are. */
bool argument_colour(Editor *editor, const Call *call, Digit *colour);

#endif
