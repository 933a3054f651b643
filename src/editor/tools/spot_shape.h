/* Where a clue goes that needs no drawing: on a cell, an edge or a corner, or outside the grid.
 * Each cell has a few such places, one for each turn. */
#ifndef SUDOKU_EDITOR_TOOLS_SPOT_SHAPE_H
#define SUDOKU_EDITOR_TOOLS_SPOT_SHAPE_H

#include "sudoku/core/rule_type.h"
#include "sudoku/editor/event.h"

enum {
    SPOT_TURNS = 4
};

typedef struct {
    CellIndex cells[GRID_MAX_SIZE]; /* as a clue has them */
    unsigned count;                 /* 0 if the place would be off the grid */
    BoardSpot anchor;               /* where the clue is drawn */
    Heading way;     /* that leads from the cell to its partner, or that the clue looks */
    Heading heading; /* as a clue has it */
} Spot;

/* The cell's place for a clue of this placement. Turns go clockwise. */
Spot spot_shape(Placement placement, unsigned size, CellIndex cell, unsigned turn);

#endif
