/* A place in a collection, from which puzzles are read with their origin. A zeroed cursor has no
 * collection. */
#ifndef SUDOKU_EDITOR_FILES_COLLECTION_CURSOR_H
#define SUDOKU_EDITOR_FILES_COLLECTION_CURSOR_H

#include "files/tasks.h"
#include "status/message.h"
#include "sudoku/store/collection.h"

typedef struct {
    Collection *collection;
    char *path;         /* absolute; NULL for pasted text */
    const Format *from; /* overrides detection; may be NULL */
    uint64_t index;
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
/* Counts the first puzzles at once, and has a task count and index the rest. */
void collection_cursor_count(const CollectionCursor *cursor, Tasks *tasks, TaskPurpose purpose);
/* What to call it in a message. */
const char *collection_cursor_name(const CollectionCursor *cursor);

/* A search for a puzzle, which one thread may begin and another go on with. Start with the first
 * two fields, and free the puzzle in the end. */
typedef struct {
    uint64_t wanted;
    SkipDirection skip;
    unsigned skipped;
    bool is_done;
    ReadStatus status;
    Puzzle puzzle;
    Error error; /* at the puzzle that was wanted */
} Seek;

/* Returns false if the budget, of a node for each puzzle passed over, runs out first. */
bool seek_run(Seek *seek, Collection *collection, Budget *budget);
/* Moves to the puzzle that a finished search found, and fills in its origin. If damaged ones were
 * skipped, it warns of the first. */
bool collection_cursor_arrive(CollectionCursor *cursor, Seek *seek, Messages *messages);
/* Both at once, from the cursor's index and however long it takes. */
bool collection_cursor_read(CollectionCursor *cursor, SkipDirection skip, Messages *messages,
                            Puzzle *puzzle, Error *error);

#endif
