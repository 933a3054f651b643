/* A place in a collection, from which puzzles are read with their origin. A zeroed cursor has no
 * collection. */
#ifndef SUDOKU_EDITOR_FILES_COLLECTION_CURSOR_H
#define SUDOKU_EDITOR_FILES_COLLECTION_CURSOR_H

#include "status/message.h"
#include "sudoku/store/collection.h"

typedef struct {
    Collection *collection;
    char *path;         /* absolute; NULL for pasted text */
    const Format *from; /* overrides detection; may be NULL */
    uint64_t index;
    int64_t changed_at_ms; /* of the file, when it was opened */
    bool has_tried_counting;
} CollectionCursor;

/* Which way to go on past a damaged puzzle. */
typedef enum {
    SKIP_NEVER,
    SKIP_FORWARD,
    SKIP_BACK,
} SkipDirection;

/* Opens the file at `path`, which need not be absolute, at its first puzzle. */
bool collection_cursor_open(CollectionCursor *cursor, const char *path, const Format *from,
                            Error *error);
/* Leaves it zeroed. */
void collection_cursor_close(CollectionCursor *cursor);
/* Reads the puzzle at the index. If it skips damaged ones, it moves the index and warns of the
 * first. */
bool collection_cursor_read(CollectionCursor *cursor, SkipDirection skip, Messages *messages,
                            Puzzle *puzzle, Error *error);

#endif
