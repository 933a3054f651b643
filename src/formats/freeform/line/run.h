/* A run: characters without a separator among them, which may be all the cells of a puzzle. */
#ifndef FORMATS_FREEFORM_LINE_RUN_H
#define FORMATS_FREEFORM_LINE_RUN_H

#include "common/symbols.h"

enum {
    /* A shorter run is a 4x4 or no puzzle: ids, dates and telephone numbers are that short. */
    SHORTEST_DAMAGED_RUN = 24,
    /* As a number, a 9x9 loses its leading zeros, but is hardly ever left shorter than this. */
    SHORTEST_NUMBER_RUN = 71,
};

typedef struct {
    const char *start;
    size_t length;
    unsigned digits; /* 1 to 9 */
    unsigned blanks;
    unsigned letters;
} Run;

/* Measures the text into `run`, less a solution or decimal places that are joined to it. Returns
 * whether it is a puzzle, whole or damaged, rather than a word, a border or a checksum. */
bool run_measure(const char *start, size_t length, Run *run);
/* Whether it has no empty cell. */
bool run_is_full(const Run *run);
/* Makes the puzzle of a run that starts at `place`. On failure the error has the fault's place. */
bool run_decode(Results *results, const Run *run, Place place, Puzzle *puzzle, Error *error);
/* Adds the puzzle in a string of JSON or XML, whose cells may be laid out with spaces, bars and
 * line ends. Returns false if it is none. */
bool run_read_string(Results *results, FormatId format, Place place, const char *text,
                     const Captions *captions);

#endif
