/* Finds a puzzle by its number: by reading on, or by starting again for an earlier one. */
#include "sudoku/store/collection.h"

#include "sudoku/base/memory.h"
#include "sudoku/store/file.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    PUZZLES_PER_STEP = 50 /* counted between two looks at the budget */
};

struct Collection {
    int descriptor; /* -1 when the content is `bytes` */
    off_t offset;
    GString *bytes;
    const Format *from;
    Reader *reader;
    uint64_t next; /* the puzzle that the reader is at */
    CollectionSize size;
};

static bool read_file(void *context, char *bytes, size_t capacity, size_t *length, Error *error) {
    Collection *collection = context;
    const ssize_t count = pread(collection->descriptor, bytes, capacity, collection->offset);
    if (count < 0) {
        return error_from_errno(error);
    }
    collection->offset += count;
    *length = (size_t)count;
    return true;
}

static void restart(Collection *collection) {
    if (collection->reader != NULL) {
        reader_close(collection->reader);
    }
    collection->offset = 0;
    collection->next = 0;
    collection->reader =
        collection->descriptor >= 0
            ? reader_open_stream(read_file, collection, collection->from)
            : reader_open_memory(collection->bytes->str, collection->bytes->len, collection->from);
}

static Collection *create(int descriptor, GString *bytes, const Format *from) {
    Collection *collection = memory_allocate(1, sizeof(Collection));
    *collection = (Collection){.descriptor = descriptor, .bytes = bytes, .from = from};
    restart(collection);
    return collection;
}

Collection *collection_open_file(const char *path, const Format *from, Error *error) {
    const int descriptor = file_open_regular(path, error);
    return descriptor < 0 ? NULL : create(descriptor, NULL, from);
}

Collection *collection_open_bytes(GString *bytes, const Format *from) {
    return create(-1, bytes, from);
}

void collection_close(Collection *collection) {
    if (collection == NULL) {
        return;
    }
    reader_close(collection->reader);
    if (collection->descriptor >= 0) {
        close(collection->descriptor);
    }
    text_free(collection->bytes);
    free(collection);
}

/* A failure takes the place of a last puzzle, so that stepping onto it shows the cause. */
static ReadStatus advance(Collection *collection, Puzzle *puzzle, Error *error) {
    CollectionSize *size = &collection->size;
    const ReadStatus status = reader_next(collection->reader, puzzle, error);
    collection->next += status != READ_END;
    if (status == READ_END || status == READ_FAILED) {
        *size = (CollectionSize){.seen = collection->next, .is_complete = true};
    } else if (collection->next > size->seen) {
        size->seen = collection->next;
    }
    return status;
}

/* Returns false if the collection ends first. */
static bool skip(Collection *collection, uint64_t count) {
    const uint64_t skipped = reader_skip(collection->reader, count);
    collection->next += skipped;
    collection->size.seen = MAX(collection->size.seen, collection->next);
    if (skipped < count) {
        Puzzle none = {0};
        Error error;
        advance(collection, &none, &error);
        puzzle_free(&none);
    }
    return skipped == count;
}

ReadStatus collection_read(Collection *collection, uint64_t index, Puzzle *puzzle, Error *error) {
    if (collection->size.is_complete && index >= collection->size.seen) {
        return READ_END;
    }
    if (index < collection->next) {
        restart(collection);
    }
    return skip(collection, index - collection->next) ? advance(collection, puzzle, error)
                                                      : READ_END;
}

const Format *collection_format(const Collection *collection) {
    return reader_format(collection->reader);
}

CollectionSize collection_size(const Collection *collection) {
    return collection->size;
}

CollectionSize collection_count(Collection *collection, Budget budget) {
    while (!collection->size.is_complete && budget_spend(&budget, PUZZLES_PER_STEP)) {
        skip(collection, PUZZLES_PER_STEP);
    }
    return collection->size;
}

void collection_set_size(Collection *collection, CollectionSize size) {
    collection->size = size;
}
