/* Typing givens in as text: the cursor moves on by itself, and stops at the last cell. A zeroed
 * Typing has not begun. */
#ifndef SUDOKU_EDITOR_GRID_TYPING_H
#define SUDOKU_EDITOR_GRID_TYPING_H

#include "sudoku/core/symmetry.h"

typedef struct {
    /* These hold until the user moves the cursor or changes the grid in another way. */
    bool has_advanced; /* the latest key was a digit, and the cursor moved on by itself */
    bool is_past_end;  /* the last cell has had its key */
    unsigned row_keys; /* how many have come since Enter began a row */
    CellIndex cursor;  /* what the latest key left, to notice anything else */
    uint32_t revision;

    bool has_begun;
    bool types_blanks; /* the latest empty cell was passed with 0, . or Space, and not with Right */
    bool has_reached_last_row; /* so this is a copy, and not a setter's work */
    int64_t typed_at_ms;
    unsigned reminders; /* how often the user has been told that the cursor moves */
} Typing;

/* Moves on from the cell just typed. With a symmetry, a given leads to its next empty partner, even
 * if the cursor `advances` no further. */
void typing_advance(Typing *typing, Puzzle *puzzle, Symmetry symmetry, bool advances,
                    int64_t now_ms);
/* Whether the cursor is where the next key of a copy would go: no given comes after it. */
bool typing_is_at_front(const Typing *typing, const Puzzle *puzzle);
/* Whether the row before had exactly one key too many, which has gone into the cursor's row. */
bool typing_has_spilled(const Typing *typing, const Puzzle *puzzle);
/* Passes over the cursor's cell, as one key of the row. */
void typing_skip(Typing *typing, Puzzle *puzzle);
/* The cursor's cell has been cleared, and can take a key again. */
void typing_take_back(Typing *typing);
/* Goes on at the start of a row; past the last, the grid is typed. */
void typing_start_row(Typing *typing, Puzzle *puzzle, unsigned row);

/* Ends the run of keys. The second does so if anything but typing has moved the cursor or changed
 * the grid. */
void typing_interrupt(Typing *typing);
void typing_follow(Typing *typing, const Puzzle *puzzle);

/* From when the grid counts as typed, so that advice on it is no interruption: NO_DEADLINE while
 * rows are still to come, and for a puzzle that `is_broken`, a moment after a key within the last
 * row. */
int64_t typing_done_at(const Typing *typing, const Puzzle *puzzle, bool is_broken);

#endif
