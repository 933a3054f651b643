/* Lays out the small digits of a cell. */
#ifndef SUDOKU_DIAGRAM_MARKS_H
#define SUDOKU_DIAGRAM_MARKS_H

#include "sudoku/diagram/diagram.h"

/* What the clues leave of a cell, in cells from its top left corner. */
typedef struct {
    float padding;     /* on every side */
    float label_right; /* of the label in its corner; 0 if it has none */
    float label_bottom;
} Room;

typedef struct {
    unsigned index;
    const Cell *content;
    const CellEmphasis *emphasis;
    const char *symbols;
    Room room;
    bool has_veils; /* clues or fog lie on its tints */
} CellView;

/* Draws the marks or candidates of a cell that has no value. */
void diagram_draw_marks(const CellView *cell, Figure *figure);

#endif
