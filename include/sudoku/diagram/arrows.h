/* The links of a chain, as arrows between the candidates of a diagram. */
#ifndef SUDOKU_DIAGRAM_ARROWS_H
#define SUDOKU_DIAGRAM_ARROWS_H

#include "sudoku/diagram/diagram.h"

/* Between two candidates, each given by its cell and the symbol that it is drawn with. */
typedef struct {
    CellIndex from_cell, to_cell;
    char from_symbol, to_symbol;
    bool is_strong; /* drawn solid; a weak link is dashed */
    bool is_past;   /* drawn faint */
} LinkArrow;

/* Adds the arrow to a figure from diagram_draw, if both candidates have a part in its hint. Within
 * one cell it would be all head, so there the candidates' colours have to do. */
void diagram_add_arrow(Figure *figure, LinkArrow arrow);

#endif
