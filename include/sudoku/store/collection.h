/* The puzzles of one file or one pasted text, by number. A file is read only as far as needed and
 * never held in memory, so its size does not matter. What has been read once is indexed, where the
 * format allows, and any puzzle in it is then a few steps away.
 *
 * One thread uses a Collection. Another takes its own from collection_share. */
#ifndef SUDOKU_STORE_COLLECTION_H
#define SUDOKU_STORE_COLLECTION_H

#include "sudoku/base/budget.h"
#include "sudoku/formats/reader.h"

enum {
    /* As many puzzles as can be passed over between two keys. It reaches any that is indexed. */
    COLLECTION_QUICK_NODES = 200
};

#define COLLECTION_END UINT64_MAX

typedef struct Collection Collection;

/* NULL unless it is a regular file that can be read. `from` overrides the detection of the format
 * unless it is NULL. */
Collection *collection_open_file(const char *path, const Format *from, Error *error);
/* The same for text in memory. The collection owns `bytes` from then on. */
Collection *collection_open_bytes(GString *bytes, const Format *from);
/* Another way into the same content. The two share their index and size, and close in any order. */
Collection *collection_share(const Collection *collection) __attribute__((returns_nonnull));
/* Accepts NULL. */
void collection_close(Collection *collection);

/* Whether the file at `path` is still just what it was opened from. */
bool collection_is_current(const Collection *collection, const char *path);
/* Has reading keep `*percent` at how far into the content it is, until this is called with NULL. */
void collection_report_to(Collection *collection, atomic_uint *percent);

/* Moves to just before a puzzle, or to the end if that comes first, at a node for each puzzle that
 * it passes over. Returns false if the budget ran out first. */
bool collection_approach(Collection *collection, uint64_t index, Budget *budget);
/* Reads a puzzle, however far away. `index` counts from 0; past the last the result is READ_END. */
ReadStatus collection_read(Collection *collection, uint64_t index, Puzzle *puzzle, Error *error);
/* The format of the puzzle read last. */
const Format *collection_format(const Collection *collection);
/* The line on which it began. */
uint64_t collection_line(const Collection *collection);
/* After a read: whether the content is gzip or a workbook. */
bool collection_is_packed(const Collection *collection);

/* Damaged puzzles count too. */
typedef struct {
    uint64_t seen;
    bool is_complete;
} CollectionSize;

/* How many puzzles it has come across so far. */
CollectionSize collection_size(const Collection *collection);
/* Reads on to count and index the puzzles, at one node each. */
CollectionSize collection_count(Collection *collection, Budget budget);

#endif
