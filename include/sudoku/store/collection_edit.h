/* Changing one puzzle of a collection's file: adding, deleting, moving or replacing it. A .sudoku
 * file is written anew. In a file with a puzzle a line, every other line stays byte for byte. */
#ifndef SUDOKU_STORE_COLLECTION_EDIT_H
#define SUDOKU_STORE_COLLECTION_EDIT_H

#include "sudoku/store/collection.h"

/* It takes a puzzle out, puts one in, or both. It owns what it points to. */
typedef struct {
    bool takes, puts;
    uint64_t from;
    uint64_t expected; /* the work fingerprint of what it takes; 0 for a damaged puzzle */
    bool is_forced;    /* it takes whatever is there */
    uint64_t to;       /* the index afterwards; COLLECTION_END is the last */
    Puzzle puzzle;     /* what it puts; zeroed for the one that it takes */
    /* For undoing: the very line to put, and the number that it had. */
    GString *line;
    uint64_t line_number;
} CollectionEdit;

/* Leaves it zeroed. */
void collection_edit_free(CollectionEdit *edit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CollectionEdit, collection_edit_free)

typedef enum {
    EDIT_DONE,
    EDIT_CLASHES, /* the puzzle to take is not there any more */
    EDIT_FAILED,  /* the error says why */
} EditOutcome;

/* Whether puzzles in this format can be edited, unless their file is packed. */
bool collection_edit_suits(const Format *format);

/* Replaces the file in one step, or leaves it as it was. The caller holds its file_lock. When it is
 * done, `undo` is the edit that takes it back, with a copy of any whole puzzle that was taken out.
 * It fails if `cancel` is raised, and keeps `*percent` at how far it has come. */
EditOutcome collection_edit_apply(const char *path, const CollectionEdit *edit,
                                  CollectionEdit *undo, const atomic_bool *cancel,
                                  atomic_uint *percent, Error *error);

/* Where the puzzle at `index` is once the edit that `undo` takes back is made. COLLECTION_END if it
 * was deleted. */
uint64_t collection_edit_follow(const CollectionEdit *undo, uint64_t index);

#endif
