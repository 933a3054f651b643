/* Puzzles as a PDF book, built in memory: numbered grids with their titles, levels and rules, then
 * the solutions. Only the clues are printed, never the player's work. Levels and solutions come in
 * as data, which the caller owns. */
#ifndef SUDOKU_PRINT_PRINT_H
#define SUDOKU_PRINT_PRINT_H

#include "sudoku/base/budget.h"
#include "sudoku/core/puzzle.h"

typedef enum {
    PAPER_A4,
    PAPER_LETTER,
    PAPER_COUNT,
} Paper;

extern const char *const paper_names[PAPER_COUNT + 1]; /* ends with NULL */

typedef struct {
    unsigned per_page; /* 1, 2, 4 or 6; 0 chooses by the number and the size of the grids */
    Paper paper;
    bool with_solutions;
} PrintOptions;

typedef struct {
    const Puzzle *puzzle;
    const char *level;     /* may be NULL */
    const Digit *solution; /* one for each cell; NULL if the puzzle has no unique solution */
} PrintItem;

/* Whether print_pdf accepts these options. */
bool print_check_options(PrintOptions options, Error *error);
/* Appends a whole file, the same bytes for the same input. A puzzle costs one node. */
bool print_pdf(const PrintItem *items, size_t count, PrintOptions options, Budget *budget,
               GString *out, Error *error);

#endif
