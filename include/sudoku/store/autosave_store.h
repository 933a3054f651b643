/* The folder of autosaves. Each is an ordinary .sudoku file named KEY-ID-STATE, so that finding a
 * puzzle's autosave, or the latest unfinished one, needs no file to be opened.
 *
 * A running program claims the id of the work it has open, with a lock that dies with it. Only the
 * holder of a claim writes or deletes that autosave. Threads may share a store. */
#ifndef SUDOKU_STORE_AUTOSAVE_STORE_H
#define SUDOKU_STORE_AUTOSAVE_STORE_H

#include "sudoku/core/puzzle.h"

/* How many solved or untouched puzzles tidying keeps. */
enum {
    AUTOSAVE_SPARE_LIMIT = 200
};

typedef struct AutosaveStore AutosaveStore;

typedef enum {
    WORK_UNFINISHED,
    WORK_UNTOUCHED, /* generated or pasted, without a move yet */
    WORK_SOLVED,
} WorkState;

typedef struct {
    uint64_t key; /* the clue fingerprint of the puzzle's file, or its own if it has none */
    uint32_t id;
    WorkState state;
} AutosaveLabel;

typedef struct {
    char *name;
    AutosaveLabel label;
    int64_t saved_at_ms;
} AutosaveEntry;

typedef struct {
    AutosaveEntry *entries;
    size_t count;
} AutosaveListing;

/* Touches no file. With a NULL folder the store is empty and every write fails. */
AutosaveStore *autosave_store_open(const char *folder);
/* Releases every claim, and frees the store. */
void autosave_store_close(AutosaveStore *store);

/* A random id for new work; never 0. */
uint32_t autosave_store_new_id(void);
/* Claims the id. False if another running program has it. */
bool autosave_store_claim(AutosaveStore *store, uint32_t id);
/* Gives up the claim on the id. */
void autosave_store_release(AutosaveStore *store, uint32_t id);

/* All the autosaves, newest first. A folder that cannot be read has none. */
AutosaveListing autosave_store_list(const AutosaveStore *store);
/* Leaves the listing empty. */
void autosave_listing_free(AutosaveListing *listing);

/* Reads the autosave into `puzzle`. A damaged file is renamed, so that it is reported once and
 * stays for rescue. */
bool autosave_store_load(const AutosaveStore *store, const AutosaveEntry *entry, Puzzle *puzzle,
                         Error *error);
/* Claims the label's id, and replaces the autosave with that id, whatever its name was. */
bool autosave_store_save(AutosaveStore *store, AutosaveLabel label, const Puzzle *puzzle,
                         Error *error);
/* Removes the autosave, unless another running program has it open. */
bool autosave_store_delete(AutosaveStore *store, const AutosaveEntry *entry, Error *error);
/* Removes stale temporary files, and the oldest solved or untouched puzzles past the limit. It
 * spares unfinished work, puzzles whose clues the user set, and `open_id`. */
void autosave_store_tidy(AutosaveStore *store, uint32_t open_id);

#endif
