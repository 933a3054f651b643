/* Puzzles that are one run of cells, among whatever else is on the line: ids, ratings, solutions,
 * comments or a spreadsheet's other fields. */
#ifndef FORMATS_FREEFORM_LINE_RUNS_H
#define FORMATS_FREEFORM_LINE_RUNS_H

#include "csv/csv.h"
#include "freeform/line/run.h"

enum {
    MOST_RUNS = 64 /* later ones on a line are passed over */
};

/* The runs of a line that could be puzzles. */
typedef struct {
    const Line *line;
    const SheetHeader *header;
    Run runs[MOST_RUNS];
    unsigned count;
    const Run *chosen;
    bool has_columns;    /* a line above has named its fields; the caller's to set */
    bool is_certain;     /* it is the puzzle, whatever else the line seems to hold */
    const char *rounded; /* a puzzle that a spreadsheet has turned into a number */
} Runs;

/* Returns whether the line has a puzzle, whole or damaged. If `spares_rows`, a line that is nothing
 * but one run of 16 cells or of a wrong length does not count, since it may be part of a grid. */
bool runs_find(Runs *runs, const SheetHeader *header, const Line *line, bool spares_rows);
/* Adds the puzzles that runs_find found. The first gets the captions of the line or the heading. */
void runs_read(Results *results, const Runs *runs, const Captions *heading);

#endif
