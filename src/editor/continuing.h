/* Finding the autosave that a puzzle continues from. */
#ifndef SUDOKU_EDITOR_CONTINUING_H
#define SUDOKU_EDITOR_CONTINUING_H

#include "sudoku/editor/editor.h"

typedef enum {
    CONTINUATION_NONE,
    CONTINUATION_FOUND,
    CONTINUATION_NEWER_THAN_FILE, /* the two went separate ways, and the autosave changed last */
    CONTINUATION_OLDER_THAN_FILE,
} ContinuationKind;

typedef struct {
    ContinuationKind kind;
    AutosaveLabel label;
    Puzzle puzzle;         /* the caller's, unless the kind is CONTINUATION_NONE */
    bool file_is_on_shelf; /* some autosave already holds just what the file does */
} Continuation;

/* `opened` has its origin filled in. An autosave that cannot be read gets a warning. */
Continuation continuing_find(Editor *editor, const AutosaveListing *listing, const Puzzle *opened);

/* The same on the shelf as it is once the open document is saved. */
Continuation continuing_look_up(Editor *editor, const Puzzle *opened);

/* Ties the work to the place that it was just reached from. Returns false if its autosave must stay
 * with the file that it had, which would not lead back to it otherwise. */
bool continuing_move_origin(Puzzle *saved, const Puzzle *opened);
/* Keeps the version that lost to a newer autosave. */
void continuing_shelve_file_version(Editor *editor, const Puzzle *opened);
void continuing_report(Editor *editor, ContinuationKind kind);

#endif
