/* Searching and sorting a collection, and reading its puzzles in the order that results. These are
 * for any thread, and stop early if `cancel` is raised. */
#ifndef SUDOKU_EDITOR_FILES_ARRANGEMENT_H
#define SUDOKU_EDITOR_FILES_ARRANGEMENT_H

#include "files/collection_cursor.h"
#include "files/rating_cache.h"
#include "sudoku/editor/browser.h"

/* Whether it sorts by rating, or searches for a level, a rating or a technique. */
bool arrangement_needs_ratings(const Arrangement *arrangement);
/* The uint64_t indexes of the puzzles that match, in order. Each word of the search must be the
 * puzzle's number, level, rating or hardest technique, or occur in its captions, rules or size. */
GArray *arrangement_find(const Arrangement *arrangement, Collection *collection,
                         RatingCache *ratings, const atomic_bool *cancel);

/* A finished Seek for each of `count` indexes, which are read in one pass. */
GArray *arrangement_read(Collection *collection, const uint64_t *indexes, size_t count,
                         const atomic_bool *cancel);

#endif
