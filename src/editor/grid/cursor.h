/* The cursor and the selection. Where they are is saved with the puzzle, in its Session. */
#ifndef SUDOKU_EDITOR_GRID_CURSOR_H
#define SUDOKU_EDITOR_GRID_CURSOR_H

#include "sudoku/core/puzzle.h"

/* What a plain move does to the selection. */
typedef enum {
    MOVES_CLEAR,
    MOVES_EXTEND,
    MOVES_KEEP,
} MoveEffect;

typedef struct {
    Session *session; /* the open document's */
    MoveEffect moves;
} Cursor;

/* A plain move. */
void cursor_move(Cursor *cursor, CellIndex cell);
/* A move that adds both ends to the selection. */
void cursor_extend(Cursor *cursor, CellIndex cell);
/* A click or a drag; with a modifier held, a click adds or removes one cell. */
void cursor_point(Cursor *cursor, CellIndex cell, bool is_drag, bool has_modifier);
/* Also ends selecting by moves. */
void cursor_clear_selection(Cursor *cursor);
/* The cells that a command acts on: the selection, or else the cursor. Returns how many. */
unsigned cursor_targets(const Cursor *cursor, CellIndex *cells);

#endif
