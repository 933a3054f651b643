/* Reads puzzles from a collection, and notes in each where it came from. */
#include "files/collection_cursor.h"

#include "sudoku/base/path.h"
#include "sudoku/store/file.h"

#include <inttypes.h>
#include <stdlib.h>

/* So that a file of nothing but damage cannot hold up a key for long. */
enum {
    DAMAGED_RUN_LIMIT = 10000
};

bool collection_cursor_open(CollectionCursor *cursor, const char *path, const Format *from,
                            Error *error) {
    *cursor = (CollectionCursor){.collection = collection_open_file(path, from, error),
                                 .from = from,
                                 .changed_at_ms = file_changed_at(path)};
    cursor->path = cursor->collection == NULL ? NULL : path_resolve(path);
    return cursor->collection != NULL;
}

void collection_cursor_close(CollectionCursor *cursor) {
    collection_close(cursor->collection);
    free(cursor->path);
    *cursor = (CollectionCursor){0};
}

static void set_origin(const CollectionCursor *cursor, Puzzle *puzzle) {
    free(puzzle->origin.path);
    puzzle->origin = (Origin){
        .path = g_strdup(cursor->path),
        .index = cursor->index,
        .fingerprint = puzzle_work_fingerprint(puzzle),
        .saved_revision = puzzle->history != NULL ? puzzle->history->current : 0,
    };
}

static void warn_of_damage(const CollectionCursor *cursor, Messages *messages, uint64_t index,
                           const Error *damage) {
    g_autoptr(GString) place = g_string_new(NULL);
    error_describe(damage, cursor->path != NULL ? path_name(cursor->path) : "text", place);
    message_tell(messages, TONE_WARNING, "Skipped the damaged puzzle %" PRIu64 " (%s)", index + 1,
                 place->str);
}

static bool can_skip(const CollectionCursor *cursor, SkipDirection skip) {
    return skip == SKIP_FORWARD || (skip == SKIP_BACK && cursor->index > 0);
}

bool collection_cursor_read(CollectionCursor *cursor, SkipDirection skip, Messages *messages,
                            Puzzle *puzzle, Error *error) {
    const uint64_t wanted = cursor->index;
    ReadStatus status = collection_read(cursor->collection, wanted, puzzle, error);
    if (status == READ_END) {
        return error_set(error, "there is no puzzle %" PRIu64 ": it holds %" PRIu64, wanted + 1,
                         collection_size(cursor->collection).seen);
    }
    for (unsigned skipped = 0;
         status == READ_DAMAGED && can_skip(cursor, skip) && skipped < DAMAGED_RUN_LIMIT;
         skipped++) {
        Error later;
        cursor->index = skip == SKIP_FORWARD ? cursor->index + 1 : cursor->index - 1;
        status = collection_read(cursor->collection, cursor->index, puzzle, &later);
    }
    if (status != READ_PUZZLE) {
        return false;
    }
    if (cursor->index != wanted) {
        warn_of_damage(cursor, messages, wanted, error);
    }
    set_origin(cursor, puzzle);
    return true;
}
