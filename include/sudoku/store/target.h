/* Saving a puzzle into a file that may hold others. */
#ifndef SUDOKU_STORE_TARGET_H
#define SUDOKU_STORE_TARGET_H

#include "sudoku/formats/format.h"

typedef enum {
    CONTENT_NONE,    /* no file, an empty one, or a device */
    CONTENT_OTHER,   /* nothing that reads as a puzzle */
    CONTENT_NEWER,   /* a .sudoku from a newer version */
    CONTENT_DAMAGED, /* a .sudoku that does not read, and may hold any number of puzzles */
    CONTENT_ONE,
    CONTENT_MANY,
} ContentKind;

/* What a file holds now. */
typedef struct {
    ContentKind kind;
    const Format *format; /* for one puzzle or many */
    uint64_t fingerprint; /* of the puzzle at the index that was asked about; 0 if there is none */
    /* It has one puzzle, with comments or a layout that writing it would not give. */
    bool has_foreign_text;
} Content;

/* Reads the file to see what saving over it would destroy. `index` chooses the puzzle whose
 * fingerprint is taken. */
Content target_inspect(const char *path, uint64_t index);

/* Makes the bytes of the .sudoku collection at `path` with `puzzle` in place `*index`. An index
 * past the end appends, and is set to the place. It fails if any puzzle there is damaged. */
bool target_splice(const char *path, const Puzzle *puzzle, uint64_t *index, GString *out,
                   Error *error);

#endif
