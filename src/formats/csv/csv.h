/* A spreadsheet with one puzzle a row. Its header tells which fields hold the puzzle and the
 * captions; freeform/ reads the puzzle's own field, and any sheet that is one grid. */
#ifndef FORMATS_CSV_CSV_H
#define FORMATS_CSV_CSV_H

#include "common/format_id.h"
#include "text/line.h"

/* Fields count from 1, and 0 is none. A zeroed one stands for no header. */
typedef struct {
    char separator;
    unsigned puzzle_field;
    unsigned caption_fields[CAPTION_COUNT];
} SheetHeader;

typedef struct {
    const char *start, *end;
} Span;

/* Replaces the header if the line is one: that is, if it names a puzzle's field. */
void sheet_read_header(SheetHeader *header, const Line *line);
/* The puzzle's field in the plain line, with its quotes. Both ends are NULL if there is none. */
Span sheet_puzzle_field(const SheetHeader *header, const Line *line);
/* Sets the captions that the row has fields for. */
void sheet_take_captions(const SheetHeader *header, const Line *line, Captions *captions);
/* Writes a header, then a row of givens and captions for each puzzle. */
WritePuzzle sheet_write;

#endif
