/* The state of the browser that `o` opens: saved work, the packs, and folders of files. */
#ifndef SUDOKU_EDITOR_BROWSER_H
#define SUDOKU_EDITOR_BROWSER_H

#include "sudoku/store/autosave_store.h"
#include "sudoku/store/collection.h"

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
    Collection *collection;
    /* Rows `first` onwards, of `total`. A collection is listed one window at a time. */
    BrowserRow *rows;
    size_t row_count, row_capacity;
    uint64_t first;
    uint64_t total;
    uint64_t selected;
    bool is_confirming_delete;
} Browser;

/* NULL outside the window. */
const BrowserRow *browser_row(const Browser *browser, uint64_t index);

#endif
