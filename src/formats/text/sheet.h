/* A spreadsheet with one puzzle a row: its header tells which fields are the captions. */
#ifndef FORMATS_TEXT_SHEET_H
#define FORMATS_TEXT_SHEET_H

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

/* If the line is a header, takes it and returns true. */
bool sheet_read_header(SheetHeader *header, const Line *line);
/* With its quotes. Both ends are NULL if there is no such field. */
Span sheet_field(const SheetHeader *header, const Line *line, unsigned number);
void sheet_take_captions(const SheetHeader *header, const Line *line, Captions *captions);
/* Appends a caption as a field that no spreadsheet takes for a formula. */
void sheet_append_caption(const char *caption, GString *out);

#endif
