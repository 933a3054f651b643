/* Reads which cells SudokuPad hides in fog, and what uncovers them. */
#ifndef FORMATS_SUDOKUPAD_PARTS_FOG_H
#define FORMATS_SUDOKUPAD_PARTS_FOG_H

#include "sudokupad/parts/board.h"

/* Whether a cage only marks cells that are clear of fog, and is not drawn. */
bool fog_is_in_cage(const json_t *cage);
/* Fills in the fog of the extras. Fails past the limit on triggers. */
bool fog_read(const Board *board, const json_t *puzzle, const json_t *metadata, Extras *extras,
              Error *error);

#endif
