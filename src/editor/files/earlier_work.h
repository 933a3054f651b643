/* Finds the autosave that a puzzle being opened should continue from. */
#ifndef SUDOKU_EDITOR_FILES_EARLIER_WORK_H
#define SUDOKU_EDITOR_FILES_EARLIER_WORK_H

#include "files/autosave_policy.h"

typedef enum {
    EARLIER_NONE,
    EARLIER_FOUND,
    EARLIER_NEWER_THAN_FILE, /* the two went separate ways, and the autosave changed last */
    EARLIER_OLDER_THAN_FILE,
} EarlierKind;

typedef struct {
    EarlierKind kind;
    AutosaveLabel label;
    Puzzle puzzle;          /* the caller's to free */
    bool is_file_autosaved; /* some autosave already holds just what the file does */
} EarlierWork;

/* Whether the work is what should be shown, in place of the puzzle that was opened. */
static inline bool earlier_work_continues(const EarlierWork *work) {
    return work->kind == EARLIER_FOUND || work->kind == EARLIER_NEWER_THAN_FILE;
}

/* Looks among the autosaves, as of the last refresh of their index. `opened` has its origin filled
 * in. An autosave that cannot be read gets a warning. */
EarlierWork earlier_work_find(const AutosaveStore *store, const Puzzle *opened, Messages *messages);
/* The same in the store as it is once the open document is saved. */
EarlierWork earlier_work_look_up(AutosavePolicy *autosave, const Puzzle *opened,
                                 Messages *messages);
/* Ties the work to the place that it was just reached from. Returns false if its autosave must stay
 * with the file that it had, which would not lead back to it otherwise. */
bool earlier_work_move_origin(Puzzle *saved, const Puzzle *opened);

#endif
