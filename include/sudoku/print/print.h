/* Puzzles for paper, built in memory: a PDF book of numbered grids with their titles, levels and
 * rules, or a picture of one grid. Levels and solutions come in as data, which the caller owns. */
#ifndef SUDOKU_PRINT_PRINT_H
#define SUDOKU_PRINT_PRINT_H

#include "sudoku/base/budget.h"
#include "sudoku/core/puzzle.h"
#include "sudoku/render/pages.h"

enum {
    PRINT_LEAST_PIXELS = 64,
    PRINT_USUAL_PIXELS = 1000,
    PRINT_MOST_PIXELS = 8192,
    PRINT_MOST_PUZZLES = 20000, /* a book is built in memory */
};

typedef enum {
    PAPER_A4,
    PAPER_LETTER,
    PAPER_A5,
    PAPER_COUNT,
} Paper;

extern const char *const paper_names[PAPER_COUNT + 1]; /* ends with NULL */

typedef struct {
    unsigned per_page; /* 1, 2, 4 or 6; 0 chooses by the grids and the length of their rules */
    Paper paper;
    bool with_solutions;
    bool with_position; /* the player's entries, marks and colours, as well as the clues */
    PagesFormat format;
    unsigned pixels; /* a picture's width, within the limits above; 0 is the usual */

    /* The rest are for a PDF alone. */
    unsigned solutions_per_page; /* as `per_page`, or 9 or 12 */
    const char *title;           /* for the cover and the head of each page; may be NULL */
    const char *subtitle;        /* for the cover; may be NULL */
    bool has_cover;
    bool has_sections; /* one for each level, which changes the order of the puzzles */
    bool is_worksheet; /* each page has a line for a name and a date, and all rules in large type */
} PrintOptions;

typedef struct {
    const Puzzle *puzzle;
    const char *level;     /* may be NULL */
    const Digit *solution; /* one for each cell; NULL if the puzzle has no unique solution */
    unsigned level_rank;   /* the place of its level among the sections */
} PrintItem;

/* Finds the format by the name's extension, in either case. Returns false if it names none. */
bool print_format_for_path(const char *path, PagesFormat *format);
/* The same with a cover, sections and solutions. */
PrintOptions print_options_for_booklet(PrintOptions options);
/* Whether the functions below accept these options. */
bool print_check_options(PrintOptions options, Error *error);

/* Appends a whole PDF, the same bytes for the same input and fonts. A puzzle costs one node. */
bool print_pdf(Renderer *renderer, const PrintItem *items, size_t count, PrintOptions options,
               Budget *budget, GString *out, Error *error);

/* Appends a whole PNG or SVG file of the puzzle, or of its solution, which it must have. It is
 * square unless there is a title above the grid, or rules or notes beneath it. */
bool print_picture(Renderer *renderer, const PrintItem *item, bool shows_solution,
                   PrintOptions options, GString *out, Error *error);
/* The file for one picture among those of `count` puzzles, for the caller to free: "x.png" gives
 * "x-07.png" and "x-07-solution.png". A lone puzzle has no number. */
char *print_picture_path(const char *path, size_t index, size_t count, bool shows_solution);

#endif
