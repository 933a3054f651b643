/* Reads all that SudokuPad draws on its board, as it is. */
#ifndef FORMATS_SUDOKUPAD_PARTS_DRAWINGS_H
#define FORMATS_SUDOKUPAD_PARTS_DRAWINGS_H

#include "sudokupad/parts/board.h"

/* Adds the drawings to the import, from the bottom up. Fails past the limit on their points. */
bool drawings_read(const Board *board, const json_t *puzzle, Import *import, Error *error);

#endif
