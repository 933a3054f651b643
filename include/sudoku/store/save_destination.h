/* The file that a puzzle is about to be saved to, which may hold other puzzles or other text. */
#ifndef SUDOKU_STORE_SAVE_DESTINATION_H
#define SUDOKU_STORE_SAVE_DESTINATION_H

#include "sudoku/formats/format.h"

typedef enum {
    CONTENT_NONE,    /* no file, an empty one, or a device */
    CONTENT_OTHER,   /* nothing that reads as a puzzle */
    CONTENT_NEWER,   /* a .sudoku from a newer version */
    CONTENT_DAMAGED, /* a .sudoku that does not read, and may hold any number of puzzles */
    CONTENT_ONE,
    CONTENT_MANY,
} FileContentKind;

/* What a file holds now. */
typedef struct {
    FileContentKind kind;
    const Format *format; /* for one puzzle or many */
    uint64_t fingerprint; /* of the puzzle at the index that was asked about; 0 if there is none */
    /* It has one puzzle, with comments or a layout that writing it would not give. */
    bool has_foreign_text;
} FileContent;

/* Reads the file to see what saving over it would destroy. `index` chooses the puzzle whose
 * fingerprint is taken. */
FileContent save_destination_inspect(const char *path, uint64_t index);

/* Makes the bytes of the .sudoku collection at `path` with `puzzle` in place `*index`. An index
 * past the end appends, and is set to the place. It fails if any puzzle there is damaged. */
bool save_destination_splice(const char *path, const Puzzle *puzzle, uint64_t *index, GString *out,
                             Error *error);

#endif
