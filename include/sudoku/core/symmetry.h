/* Turning and mirroring a grid, and the symmetries that clues are set in. */
#ifndef SUDOKU_CORE_SYMMETRY_H
#define SUDOKU_CORE_SYMMETRY_H

#include "sudoku/core/puzzle.h"

/* Each is also the motion that leaves a pattern with that symmetry unchanged. */
typedef enum {
    SYMMETRY_NONE,
    SYMMETRY_ROTATE_180,
    SYMMETRY_ROTATE_90,    /* clockwise */
    SYMMETRY_MIRROR,       /* left and right change places */
    SYMMETRY_FLIP,         /* top and bottom change places */
    SYMMETRY_DIAGONAL,     /* rows and columns change places */
    SYMMETRY_ANTIDIAGONAL, /* the same about the rising diagonal */
    SYMMETRY_COUNT,
} Symmetry;

enum {
    SYMMETRY_MAX_ORBIT = 4
};

extern const char *const symmetry_names[SYMMETRY_COUNT + 1]; /* ends with NULL */

/* Where the motion takes the cell. */
CellIndex symmetry_move_cell(Symmetry symmetry, unsigned size, CellIndex cell);
/* A cell, then its distinct partners under a symmetry. */
typedef struct {
    CellIndex cells[SYMMETRY_MAX_ORBIT];
    unsigned count;
} Orbit;

/* The cells that the motion takes this one through, until it is back. */
Orbit symmetry_orbit(Symmetry symmetry, unsigned size, CellIndex cell);
/* Makes a new position with the cells and the layout moved. Fails if some house would stay
 * behind. */
bool symmetry_move_puzzle(Symmetry symmetry, const Puzzle *puzzle, Puzzle *moved, Error *error);

#endif
