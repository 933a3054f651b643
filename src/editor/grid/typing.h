/* Typing givens in as text: the cursor moves on by itself, and stops at the last cell. A zeroed
 * Typing has not begun. */
#ifndef SUDOKU_EDITOR_GRID_TYPING_H
#define SUDOKU_EDITOR_GRID_TYPING_H

#include "sudoku/core/symmetry.h"

typedef struct {
    bool is_past_end;    /* the last cell has had its key */
    int64_t typed_at_ms; /* of the latest key */
    bool has_advanced;   /* the cursor moved on by itself, and nothing has happened since */
    unsigned reminders;  /* how often the user has been told that it moves */
} Typing;

/* Moves on from the cell just typed. With a symmetry, a given leads to its next empty partner, even
 * if the cursor `advances` no further. */
void typing_advance(Typing *typing, Puzzle *puzzle, Symmetry symmetry, bool advances,
                    int64_t now_ms);
/* Call when the user moves the cursor, or changes the grid in another way. */
void typing_interrupt(Typing *typing);

/* From when the grid counts as typed, so that advice on it is no interruption: NO_DEADLINE while
 * rows are still to come, and for a puzzle that `is_broken`, a moment after a key within the last
 * row. */
int64_t typing_done_at(const Typing *typing, const Puzzle *puzzle, bool is_broken);

#endif
