/* Lays out one page: the grids in equal slots, each under its heading and above its rules. */
#ifndef SUDOKU_PRINT_SHEET_H
#define SUDOKU_PRINT_SHEET_H

#include "page_frame.h"
#include "panel.h"

enum {
    SHEET_MOST_PUZZLES = 6,
    SHEET_MOST_SLOTS = 12 /* for solutions */
};

typedef struct {
    unsigned columns, rows;
    float heading_size, small_size; /* in points, like the gaps */
    unsigned note_lines;
    float gutter, row_gap;
} Arrangement;

typedef struct {
    const PrintItem *items;
    size_t count;
    size_t first_number; /* 0 leaves the puzzles unnumbered */
    const Arrangement *arrangement;
    PanelContent content;
    bool is_worksheet; /* the first puzzle's rules stand at the top, and serve for all */
    PageFrame frame;
} Sheet;

static inline unsigned arrangement_slots(const Arrangement *arrangement) {
    return arrangement->columns * arrangement->rows;
}

/* The rows and columns for that many grids; NULL if a page cannot hold that many. */
const Arrangement *sheet_arrangement(unsigned per_page);
/* Whether the item at that index has room for its rules beneath it. It ignores the sheet's count.
 */
bool sheet_holds_rules(Renderer *renderer, const Sheet *sheet, size_t index);
/* One, and those for any rules that it has no room for. */
size_t sheet_page_count(Renderer *renderer, const Sheet *sheet);
/* Draws those pages, starting on an empty one, and ends them all. */
void sheet_draw(Renderer *renderer, Pages *pages, const Sheet *sheet);

#endif
