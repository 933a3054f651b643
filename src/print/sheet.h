/* Lays out one page: the grids in equal slots, each under its heading and above its rules. */
#ifndef SUDOKU_PRINT_SHEET_H
#define SUDOKU_PRINT_SHEET_H

#include "panel.h"

typedef struct {
    unsigned columns, rows;
    float heading_size, small_size; /* in points */
    unsigned note_lines;
} Arrangement;

typedef struct {
    const PrintItem *items;
    size_t count;
    size_t first_number; /* 0 leaves the puzzles unnumbered */
    const Arrangement *arrangement;
    PanelContent content;
    Extent size; /* of the paper */
    size_t page_number;
} Sheet;

/* The rows and columns for that many grids; NULL if a page cannot hold that many. */
const Arrangement *sheet_arrangement(unsigned per_page);
/* Whether all of its puzzles have room for their rules beneath them. */
bool sheet_holds_rules(Renderer *renderer, const Sheet *sheet);
/* Draws the sheet on an empty page that has its size, and any rules that it has no room for on
 * further pages. Returns how many pages that makes, and ends them all. */
size_t sheet_draw(Renderer *renderer, Pages *pages, const Sheet *sheet);

#endif
