/* What lists of puzzles show and sort by, on the command line and in the browser alike. */
#ifndef SUDOKU_COMPOSE_LISTING_H
#define SUDOKU_COMPOSE_LISTING_H

#include "sudoku/core/puzzle.h"
#include "sudoku/logic/rating.h"

typedef enum {
    SORT_RATING,
    SORT_CLUES,
    SORT_TITLE,
    SORT_NUMBER, /* the order of the input */
    SORT_COUNT,
} SortOrder;

extern const char *const sort_order_names[SORT_COUNT + 1]; /* ends with NULL */

/* A puzzle's place in some order. */
typedef struct {
    uint64_t index; /* in the input, which settles ties */
    char *title;    /* a collation key, or NULL */
    uint32_t value;
    bool is_missing; /* it has no rating, or no title */
} SortKey;

/* `rating` is read for SORT_RATING alone. Titles ignore case, and "Week 9" is before "Week 10". */
SortKey sort_key_make(SortOrder order, uint64_t index, const Puzzle *puzzle, const Rating *rating);
void sort_key_free(SortKey *key);
/* Sorts an array of structs that begin with a SortKey. What is missing comes last either way. */
void sort_by_keys(GArray *items, bool is_reversed);

/* How many cells have a given or a sukaku's candidates. */
unsigned listing_clue_count(const Puzzle *puzzle);
/* Changes the title, as one more step of the puzzle's history if it has one. "" removes it. */
void listing_retitle(Puzzle *puzzle, const char *title);
/* What the rating of one puzzle in a list gets. `cancel` may be NULL. */
Budget listing_rating_budget(const atomic_bool *cancel);

#endif
