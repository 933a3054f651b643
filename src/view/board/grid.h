/* Drawing a grid: its lines, and what is in each cell. */
#ifndef SUDOKU_VIEW_GRID_H
#define SUDOKU_VIEW_GRID_H

#include "metrics.h"
#include "scene.h"
#include "sudoku/editor/analysis.h"

/* Metrics at a place on the canvas. */
typedef struct {
    Metrics metrics;
    int left, top;
} Grid;

/* All that one cell shows. */
typedef struct {
    Cell content;
    Annotation annotation;
    Backdrop backdrop;
    Target target;
    DigitSet matching, clashing; /* among its marks */
    bool is_in_conflict;
    bool is_in_cursor_house;
    unsigned looks; /* a bit for the RuleLook of each of its houses */
} CellPicture;

/* On the canvas, without the lines around it. */
Area grid_cell_area(const Grid *grid, CellIndex cell);
/* `box_ink` is for the heavy ones. */
void grid_draw_lines(const Scene *scene, const Grid *grid, Ink box_ink);
/* Starts a picture for each cell, with its content and the looks of its rules. */
void grid_start_pictures(const Puzzle *puzzle, CellPicture *pictures);
/* Draws over whatever the cell showed. */
void grid_draw_cell(const Scene *scene, const Grid *grid, CellIndex cell,
                    const CellPicture *picture);

/* The ink of one mark or annotated candidate, whose usual ink is `plain`. */
Ink picture_mark_ink(const CellPicture *picture, Digit digit, Ink plain);
/* "red". Its first letter stands for it where colours cannot be told apart. */
const char *colour_name(unsigned colour);

#endif
