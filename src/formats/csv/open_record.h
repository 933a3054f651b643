/* A sheet's row whose quoted field goes on below. A stray quote looks the same at first, so the
 * lines are kept as they are, to be read either joined or one by one. */
#ifndef FORMATS_CSV_OPEN_RECORD_H
#define FORMATS_CSV_OPEN_RECORD_H

#include "text/input.h"

/* A zeroed one holds nothing. */
typedef struct {
    GString *text; /* each line, and a line feed; NULL if there is none */
    uint64_t first_number;
    unsigned line_count;
    unsigned puzzle_count; /* of lines with a puzzle, for the caller to keep */
} OpenRecord;

/* Whether the line opens a quote or closes one: whether it has an odd number of them. */
bool open_record_flips_quote(const RawLine *line);
/* Keeps the line. Returns false once it holds more than any field of captions would. */
bool open_record_add(OpenRecord *record, const RawLine *line);
/* The lines as one, with spaces between them. It points into `joined`. */
RawLine open_record_join(const OpenRecord *record, GString *joined);
/* Moves `line`, which starts zeroed, to the next that it holds. False after the last. */
bool open_record_next(const OpenRecord *record, RawLine *line);
/* Frees the lines. */
void open_record_clear(OpenRecord *record);

#endif
