/* Bytes in any of the supported encodings as lines of UTF-8, in constant memory. */
#ifndef FORMATS_TEXT_INPUT_H
#define FORMATS_TEXT_INPUT_H

#include "sudoku/formats/reader.h"
#include "text/encoding.h"

/* A line without its end. It points into the Input, and lasts until the next line is taken. */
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
    Encoding wide;      /* for UTF-16 or UTF-32; without a name if the input is neither */
    GString *undecoded; /* what waits for `wide` */
    Encoding windows;   /* for bytes that are not UTF-8 */
    GString *repaired;
    bool is_at_end;
    bool follows_return; /* so that a line feed belongs to the last line */
    uint64_t line_count;
    uint64_t source_offset; /* of the next byte that the source gives */
} Input;

typedef enum {
    INPUT_LINE,
    INPUT_END,
    INPUT_FAILED,
} InputStatus;

/* An input that has read nothing yet. The caller frees it with input_free. */
Input input_make(ByteSource source, void *context);
void input_free(Input *input);

/* Call it first. Finds the encoding, and refuses the kinds of binary file that it knows. */
bool input_begin(Input *input, Error *error);
/* Waits until `buffer` has `length` bytes or the input ends. False if the source fails. */
bool input_require(Input *input, size_t length, Error *error);
/* Takes the next line, whatever ends it. Fails at a zero byte, or if the source does. */
InputStatus input_next(Input *input, RawLine *line, Error *error);
/* Where the next line starts in the source. False if text and source do not match byte for byte. */
bool input_tell(const Input *input, uint64_t *offset);
/* Drops what was read ahead, for a source that has been moved to such an offset. */
void input_seek(Input *input, uint64_t offset, uint64_t line_count);
/* Makes the line valid UTF-8 by taking stray bytes as Windows-1252, which includes Latin-1. */
void input_repair(Input *input, RawLine *line);

#endif
