/* Bytes in any common encoding as lines of UTF-8, in constant memory. */
#ifndef FORMATS_INPUT_H
#define FORMATS_INPUT_H

#include "sudoku/formats/reader.h"

/* It points into the Input, and lasts until the next line is taken. */
typedef struct {
    const char *bytes;
    size_t length;
    uint64_t number;
    bool is_cut; /* at READER_MAX_LINE_BYTES; the next piece has the same number */
} RawLine;

typedef struct {
    ByteSource source;
    void *context;
    GString *buffer; /* decoded; what lies before `start` has been taken */
    size_t start;
    GString *wide;      /* UTF-16 or UTF-32 that is not yet decoded */
    unsigned unit_size; /* 1, 2 or 4 bytes */
    bool is_big_endian;
    bool is_at_end;
    bool follows_return; /* so that a line feed belongs to the last line */
    uint64_t line_count;
    GString *repaired;
} Input;

typedef enum {
    INPUT_LINE,
    INPUT_END,
    INPUT_FAILED,
} InputStatus;

/* Finds the encoding, and refuses the kinds of binary file that it knows. */
bool input_begin(Input *input, Error *error);
void input_free(Input *input);

/* Waits until `buffer` has `length` bytes or the input ends. */
bool input_require(Input *input, size_t length, Error *error);
InputStatus input_next(Input *input, RawLine *line, Error *error);
/* Makes the line valid UTF-8 by taking stray bytes as Windows-1252, which includes Latin-1. */
void input_repair(Input *input, RawLine *line);

/* Appends a unit of UTF-16 or UTF-32 as UTF-8. Returns whether `next` was its other half. */
bool input_append_unit(uint32_t unit, uint32_t next, GString *out);

#endif
