/* Counts the puzzles of a long file on the worker. */
#ifndef SUDOKU_EDITOR_ANALYSIS_COLLECTION_COUNT_H
#define SUDOKU_EDITOR_ANALYSIS_COLLECTION_COUNT_H

#include "analysis/worker.h"
#include "files/collection_cursor.h"

/* The job that does so, or NULL if there is no need. It must be cancelled if the cursor is given
 * another collection. */
Job *collection_count_create_job(CollectionCursor *cursor, const Puzzle *open);

#endif
