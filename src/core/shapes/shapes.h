/* What the rules share to draw their clues. Each function adds shapes to the figure. */
#ifndef SUDOKU_CORE_SHAPES_SHAPES_H
#define SUDOKU_CORE_SHAPES_SHAPES_H

#include "sudoku/core/rules.h"

/* Of the ring on a corner, in cells. */
#define CORNER_RADIUS 0.29F

/* A colour, and the letter that stands for it where colours do not show; 0 for none. */
typedef struct {
    FigureRole hue;
    char letter;
} ClueColour;

static inline FigurePoint shapes_middle(const Figure *figure, CellIndex cell) {
    return figure_point_in(figure, cell, 0.5F, 0.5F);
}

/* The point that lies `distance` from `from`, in the direction of `to`. */
FigurePoint shapes_towards(FigurePoint from, FigurePoint to, float distance);

/* A broad line through the clue's cells. Its letter is followed by any value that the clue has. */
void shapes_draw_band(const Rules *rules, const Clue *clue, ClueColour colour, Figure *figure);
/* The same, with a bulb on its first cell. */
void shapes_draw_thermometer(const Rules *rules, const Clue *clue, ClueColour colour,
                             Figure *figure);
/* A round spot on a band. */
void shapes_draw_bead(FigurePoint at, FigureRole hue, Figure *figure);
/* A narrow line between two `ends`, which are SIGN_RING or SIGN_DIAMOND. */
void shapes_draw_link(const Clue *clue, ClueColour colour, FigureSign ends, Figure *figure);
/* A fine line that points at the ring on each of its ends. */
void shapes_draw_double_arrow(const Clue *clue, char letter, Figure *figure);
/* A ring or pill around the clue's head, and a fine arrow along the rest. */
void shapes_draw_arrow(const Clue *clue, Figure *figure);

/* A grey SIGN_DISC or SIGN_SQUARE in the cell. */
void shapes_draw_patch(CellIndex cell, FigureSign sign, Figure *figure);
/* Fills the cell with a pale colour. */
void shapes_draw_wash(CellIndex cell, ClueColour colour, Figure *figure);
/* Shades the clue's cell, with SIGN_INWARD or SIGN_OUTWARD chevrons on each side where it meets a
 * cell that has no such clue. */
void shapes_draw_chevrons(const Rules *rules, const Clue *clue, FigureSign sign, Figure *figure);
/* Shades both groups of the clue's cells, and gives them the same letter. */
void shapes_draw_twins(const Rules *rules, const Clue *clue, Figure *figure);

/* A SIGN_WHITE_DOT or SIGN_BLACK_DOT between the clue's two cells, with any value that it has. */
void shapes_draw_dot(const Clue *clue, FigureSign sign, Figure *figure);
/* A letter between the clue's two cells. */
void shapes_draw_edge_letter(const Clue *clue, const char *letter, Figure *figure);
/* A ring with the clue's digits, on the corner that its cells share. */
void shapes_draw_corner_digits(const Clue *clue, Figure *figure);
/* Whether there is such a ring on the top left corner of the cell. */
bool shapes_cover_corner(const Rules *rules, CellIndex cell);

/* The clue's value in the margin, in a SIGN_RING, a SIGN_BOX or with SIGN_NONE. That of a diagonal
 * has an arrow. */
void shapes_draw_outside(const Rules *rules, const Clue *clue, FigureSign frame, Figure *figure);

#endif
