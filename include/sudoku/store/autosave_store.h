/* The folder of autosaves. Each is an ordinary .sudoku file named KEY-ID-STATE, so that finding a
 * puzzle's autosave, or the latest unfinished one, needs no file to be opened.
 *
 * A running program claims the id of the work it has open, with a lock that dies with it. Only the
 * holder of a claim writes or deletes that autosave. Threads may share a Shelf. */
#ifndef SUDOKU_STORE_AUTOSAVE_STORE_H
#define SUDOKU_STORE_AUTOSAVE_STORE_H

#include "sudoku/core/puzzle.h"

/* How many solved or untouched puzzles tidying keeps. */
enum {
    SHELF_SPARE_LIMIT = 200
};

typedef struct Shelf Shelf;

typedef enum {
    WORK_UNFINISHED,
    WORK_UNTOUCHED, /* generated or pasted, without a move yet */
    WORK_SOLVED,
} WorkState;

typedef struct {
    uint64_t key; /* the clue fingerprint of the puzzle's file, or its own if it has none */
    uint32_t id;
    WorkState state;
} ShelfLabel;

typedef struct {
    char *name;
    ShelfLabel label;
    int64_t saved_at_ms;
} ShelfEntry;

typedef struct {
    ShelfEntry *entries;
    size_t count;
} ShelfListing;

/* Touches no file. With a NULL folder the shelf is empty and every write fails. */
Shelf *shelf_open(const char *folder);
void shelf_close(Shelf *shelf);

uint32_t shelf_new_id(void);
/* False if another running program has the id. */
bool shelf_claim(Shelf *shelf, uint32_t id);
void shelf_release(Shelf *shelf, uint32_t id);

/* Newest first. */
ShelfListing shelf_list(const Shelf *shelf);
void shelf_listing_free(ShelfListing *listing);

/* A damaged file is renamed, so that it is reported once and stays for rescue. */
bool shelf_load(const Shelf *shelf, const ShelfEntry *entry, Puzzle *puzzle, Error *error);
/* Replaces the autosave with the label's id, whatever its name was. */
bool shelf_store(Shelf *shelf, ShelfLabel label, const Puzzle *puzzle, Error *error);
bool shelf_delete(Shelf *shelf, const ShelfEntry *entry, Error *error);
/* Removes stale temporary files, and the oldest solved or untouched puzzles past the limit. It
 * spares unfinished work, puzzles whose clues the user set, and `open_id`. */
void shelf_tidy(Shelf *shelf, uint32_t open_id);

#endif
