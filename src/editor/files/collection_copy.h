/* Writing the puzzles that the browser shows to a new file, as a task. */
#ifndef SUDOKU_EDITOR_FILES_COLLECTION_COPY_H
#define SUDOKU_EDITOR_FILES_COLLECTION_COPY_H

#include "files/collection_cursor.h"

/* `order` has the uint64_t indexes to write, or is NULL for all. A name without an extension gets
 * ".sudoku". It never replaces a file. The messages tell how it went. */
void collection_copy_start(Tasks *tasks, Messages *messages, const Collection *collection,
                           GArray *order, const char *path);

#endif
