/* The file that a puzzle is about to be saved to, which may hold other puzzles or other text. */
#ifndef SUDOKU_STORE_SAVE_DESTINATION_H
#define SUDOKU_STORE_SAVE_DESTINATION_H

#include "sudoku/formats/format.h"

#include <stdatomic.h>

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
    uint64_t fingerprint; /* of the work on its puzzle, if it has just one */
    /* It has one puzzle, with comments or a layout that writing it would not give. */
    bool has_foreign_text;
    bool has_lines; /* it has many puzzles, each on a line that can be edited */
    bool is_packed; /* gzip or a workbook; `format` is that of the text inside */
} FileContent;

/* Reads the start of the file, to see what saving over it would destroy. */
FileContent save_destination_inspect(const char *path);

/* A puzzle to put into a collection. */
typedef struct {
    const Puzzle *puzzle;
    uint64_t index;
    uint64_t expected; /* the work fingerprint of the puzzle that it replaces */
    /* What to do if another is there, or none. With neither, it is left out. */
    bool replaces_other, appends;

    bool is_placed;  /* the result, with `index` */
    uint64_t stored; /* the work fingerprint of what a line gives back */
    Puzzle other;    /* what it replaced unexpectedly, for the caller to free; or zeroed */
} Splice;

/* Writes a .sudoku collection anew with these puzzles in it, and leaves the file alone if none
 * could be placed. It fails if any puzzle there is damaged, if `cancel` is raised, or if the file
 * changes meanwhile, which holding its file_lock prevents. It keeps `*percent` at how far it has
 * come. */
bool save_destination_splice(const char *path, Splice *splices, size_t count,
                             const atomic_bool *cancel, atomic_uint *percent, Error *error);
/* The same for one puzzle in a file with a puzzle a line, whose other lines stay as they are. */
bool save_destination_splice_line(const char *path, Splice *splice, const atomic_bool *cancel,
                                  atomic_uint *percent, Error *error);

#endif
