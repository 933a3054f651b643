/* What the browser that `o` opens shows: saved work, the packs, and folders of files. */
#ifndef SUDOKU_EDITOR_BROWSER_H
#define SUDOKU_EDITOR_BROWSER_H

#include "sudoku/store/autosave_store.h"

typedef enum {
    TAB_SAVED,
    TAB_PACKS,
    TAB_FILES,
    TAB_COUNT,
} BrowserTab;

typedef enum {
    ROW_SAVED,
    ROW_FOLDER,
    ROW_FILE,
    ROW_PUZZLE,
} RowKind;

typedef struct {
    RowKind kind;
    char *name; /* of the file or folder */
    GString *label;
    GString *progress;
    GString *note; /* shown under the preview */
    bool is_solved;
    bool is_collection;
    bool is_previewed;   /* files are read only when they come into view */
    Puzzle preview;      /* zeroed if there is none */
    AutosaveEntry entry; /* of an autosave; its name is the row's */
} BrowserRow;

typedef struct {
    BrowserTab tab;
    char *folder;
    char *file; /* the collection whose puzzles are listed, or NULL */
    /* Rows `first` onwards, of `total`. A collection and the autosaves are listed one window at a
     * time. */
    GPtrArray *rows;
    uint64_t first;
    uint64_t total;
    uint64_t selected;
    bool is_waiting; /* for a task to read what the next rows need */
    bool is_confirming_delete;
} BrowserList;

/* NULL outside the window. */
const BrowserRow *browser_row(const BrowserList *list, uint64_t index);

#endif
