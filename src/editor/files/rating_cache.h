/* The ratings that the browser has found, by the clues, so that they outlast a change of order or
 * of the file. Any thread may use it. */
#ifndef SUDOKU_EDITOR_FILES_RATING_CACHE_H
#define SUDOKU_EDITOR_FILES_RATING_CACHE_H

#include "sudoku/compose/listing.h"

typedef struct RatingCache RatingCache;

/* It is a counted reference, which starts at one. */
RatingCache *rating_cache_create(void);
RatingCache *rating_cache_retain(RatingCache *cache);
void rating_cache_release(RatingCache *cache);

/* Whether the puzzle has been rated. */
bool rating_cache_find(RatingCache *cache, const Puzzle *puzzle, Rating *rating);
/* Rates it unless it has been, for a second or two at most. One that may have rules that we lack is
 * unknown, and never without a solution or with several. */
Rating rating_cache_rate(RatingCache *cache, Rater *rater, const Puzzle *puzzle,
                         const atomic_bool *cancel);

#endif
