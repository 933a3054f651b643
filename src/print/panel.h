/* One puzzle on a page or in a picture: its heading and its grid. */
#ifndef SUDOKU_PRINT_PANEL_H
#define SUDOKU_PRINT_PANEL_H

#include "sudoku/print/print.h"
#include "typeset.h"

/* As parts of the heading's size: the room for it above the grid, and its baseline's height. */
#define HEAD_HEIGHT 1.4F
#define HEADING_RISE 0.5F

typedef enum {
    SHOWS_CLUES,
    SHOWS_POSITION,
    SHOWS_SOLUTION,
} PanelContent;

/* What the panels of a page have in common. */
typedef struct {
    Renderer *renderer;
    PanelContent content;
    float heading_size; /* of the font */
    float small_size;
    unsigned note_lines; /* notes are cut short after so many, but rules never are */
} PanelStyle;

/* Replaces the figure with the grid. A solution that is missing shows as the clues. */
void panel_draw_grid(PanelContent content, const PrintItem *item, Figure *figure);
/* Draws the figure, with its margin, in the middle of the square at `corner`. */
void panel_place_grid(Pages *pages, const Figure *figure, FigurePoint corner, float side);
/* Draws the number, unless it is 0, and the title, author and level, along a baseline. */
void panel_draw_heading(const PanelStyle *style, Pages *pages, const PrintItem *item, size_t number,
                        FigurePoint at, float width);

#endif
