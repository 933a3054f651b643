/* A puzzle, a position or a hint as a figure. Its input is plain data. */
#ifndef SUDOKU_DIAGRAM_DIAGRAM_H
#define SUDOKU_DIAGRAM_DIAGRAM_H

#include "sudoku/diagram/clues.h"

/* What is pointed out in one cell. A zeroed one points out nothing. */
typedef struct {
    bool is_cursor;
    bool is_selected;
    bool is_in_cursor_house; /* or in the part of the grid that a hint is about */
    bool is_in_conflict;
    bool is_in_broken_house; /* the house that holds a repeat */
    bool is_flagged;
    bool is_tinted;    /* by a hint */
    bool is_filtered;  /* it passes a filter, such as having two candidates */
    DigitSet matching; /* the highlighted digit, as a value or among the marks */
    DigitSet clashing; /* marks that a value in one of the cell's houses rules out */
    DigitSet shown;    /* computed candidates, drawn in place of the player's marks */
    DigitSet first, second, placed, removed; /* the parts that candidates play in a hint */
} CellEmphasis;

typedef struct {
    const Rules *rules;
    const Cell *cells;            /* without the givens that fog hides */
    const char *symbols;          /* indexed by digit; NULL is DIGIT_SYMBOLS */
    const CellEmphasis *emphasis; /* one for each cell; may be NULL */
    ClueView clues;
    bool is_solved;
    bool has_coordinates; /* row and column numbers, in a margin at the left and the top */
} Diagram;

/* Replaces what the figure held. Its margin depends on the rules and `has_coordinates` alone. */
void diagram_draw(const Diagram *diagram, Figure *figure);

#endif
