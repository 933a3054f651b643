/* Finds the Sudoku grid on SudokuPad's board, which may have a margin of further cells. */
#ifndef FORMATS_SUDOKUPAD_PARTS_BOARD_H
#define FORMATS_SUDOKUPAD_PARTS_BOARD_H

#include "common/import.h"
#include "containers/json.h"

typedef struct {
    unsigned rows, columns; /* of the whole board */
    unsigned top, left;     /* where the grid starts on it */
    unsigned size;
} Board;

/* Starts the import with the grid's regions, givens and solution. It fails, naming the cause, for a
 * grid that we cannot hold. */
bool board_read(const json_t *puzzle, const json_t *metadata, Board *board, Import *import,
                Error *error);

/* A point of the board, measured from the grid's corner. */
FigurePoint board_to_grid(const Board *board, FigurePoint point);
/* The grid's cells among [[row, column], ...] or in a string such as "r1c1r2c1-r2c9". */
CellSet board_cells_in(const Board *board, const json_t *list);

#endif
