/* Puzzles that are one unbroken run of cells, among whatever else is on the line: ids, ratings,
 * solutions, comments or a spreadsheet's other fields. */
#ifndef FORMATS_TEXT_RUNS_H
#define FORMATS_TEXT_RUNS_H

#include "findings.h"
#include "text/sheet.h"

enum {
    RUNS_MOST = 64
};

typedef struct {
    const char *start;
    size_t length;
    unsigned digits; /* 1 to 9 */
    unsigned blanks;
    unsigned letters;
} Run;

/* The runs of a line that could be puzzles. */
typedef struct {
    const Line *line;
    const SheetHeader *header;
    Run runs[RUNS_MOST];
    unsigned count;
    const Run *chosen;
    bool is_foremost;    /* it is surely the puzzle, whatever else the line seems to hold */
    const char *mangled; /* a puzzle that a spreadsheet has turned into a number */
} Runs;

/* Returns whether the line has a puzzle, whole or damaged. If `spares_rows`, a line that is nothing
 * but one run of 16 cells or of a wrong length does not count, since it may be part of a grid. */
bool runs_find(Runs *runs, const SheetHeader *header, const Line *line, bool spares_rows);
void runs_read(Findings *findings, const Runs *runs, const Captions *heading);
/* Both for one run, such as a string in JSON. */
bool runs_read_one(Findings *findings, FormatId format, Place place, const char *run, size_t length,
                   const Captions *captions);
/* Appends the text without the spaces, line ends and borders that may lay it out. */
void runs_append_cells(const char *text, GString *out);
/* "the puzzle has 80 cells, not 81". */
void runs_describe_length(size_t length, Error *error);

#endif
