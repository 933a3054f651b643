/* The puzzles of one file or one pasted text, by number. A file is read only as far as needed and
 * never held in memory, so its size does not matter. One thread uses a collection. */
#ifndef SUDOKU_STORE_COLLECTION_H
#define SUDOKU_STORE_COLLECTION_H

#include "sudoku/base/budget.h"
#include "sudoku/formats/reader.h"

typedef struct Collection Collection;

/* NULL unless it is a regular file that can be read. `from` overrides the detection of the format
 * unless it is NULL. */
Collection *collection_open_file(const char *path, const Format *from, Error *error);
/* The same for text in memory. The collection owns `bytes` from then on. */
Collection *collection_open_bytes(GString *bytes, const Format *from);
/* Accepts NULL. */
void collection_close(Collection *collection);

/* Reads a puzzle. `index` counts from 0; past the last puzzle the result is READ_END. */
ReadStatus collection_read(Collection *collection, uint64_t index, Puzzle *puzzle, Error *error);
/* The format of the puzzle read last. */
const Format *collection_format(const Collection *collection);

/* Damaged puzzles count too. */
typedef struct {
    uint64_t seen;
    bool is_complete;
} CollectionSize;

/* How many puzzles it has come across so far. */
CollectionSize collection_size(const Collection *collection);
/* Reads on to count the puzzles, at one node each. */
CollectionSize collection_count(Collection *collection, Budget budget);
/* Accepts the size that another collection of the same file found. */
void collection_set_size(Collection *collection, CollectionSize size);

#endif
