/* The plan of a PDF: the order of the puzzles, its sections, and what goes on each page. */
#ifndef SUDOKU_PRINT_PAGINATION_H
#define SUDOKU_PRINT_PAGINATION_H

#include "sheet.h"

typedef struct {
    char *name;          /* "" for the puzzles of a book that is not divided by level */
    size_t first, count; /* of its items */
    PanelContent content;
    size_t page_number;
} Section;

typedef struct {
    PrintOptions options;
    Extent paper;
    PrintItem *items; /* in the order of printing */
    size_t count;
    GArray *sections; /* of Section */
    GArray *sheets;   /* of Sheet */
    size_t page_count;
} BookPlan;

/* It borrows the puzzles and the options' text, which must not be NULL. It stops short if the
 * budget is over. */
BookPlan book_plan_make(Renderer *renderer, const PrintItem *items, size_t count,
                        PrintOptions options, Extent paper, const Budget *budget);
void book_plan_free(BookPlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BookPlan, book_plan_free)

#endif
