/* Where every reader puts what it reads: a queue of puzzles and faults in input order. */
#ifndef FORMATS_COMMON_RESULTS_H
#define FORMATS_COMMON_RESULTS_H

#include "common/format_id.h"
#include "common/unread.h"
#include "sudoku/formats/reader.h"

typedef struct {
    ReadStatus status;
    Place place;
    FormatId format;
    Puzzle puzzle;
    Error *error; /* unless it is a puzzle */
} Result;

typedef struct {
    unsigned readers;     /* the ReaderKinds that are switched on */
    bool keeps_solutions; /* as puzzles of their own */
    GQueue queue;         /* of Results, oldest first */
    uint64_t total;       /* ever added, of any status */
    uint64_t damaged_count;
    bool has_failed; /* nothing is added after that */
    bool is_newer_native;
    bool holds_last;                  /* it stays in the queue, since more about it may follow */
    char *pending_unread;             /* names for the next puzzle */
    Place pending_place;              /* of the first of them */
    char last_givens[GRID_MAX_CELLS]; /* in line format, while its solution may follow */
    unsigned last_cell_count;
    bool has_dropped_solution; /* of a puzzle that had already been taken; the reader resets it */
    Error likely_cause;        /* to report, should the input hold no puzzle */
    const Rules *classic[GRID_MAX_SIZE + 1][GRID_MAX_SIZE / 2 + 1]; /* by size and box height */
} Results;

/* Frees the queue, with what is still in it, and the shared rules. */
void results_free(Results *results);
/* Grows while the input is worth reading on: with each result, once there was a whole puzzle. */
uint64_t results_progress(const Results *results);

/* Whether this kind of reader is switched on. */
static inline bool results_allow(const Results *results, ReaderKind kind) {
    return (results->readers & kind) != 0;
}

/* Takes the puzzle and leaves it zeroed. */
void results_add(Results *results, FormatId format, Place place, Puzzle *puzzle);
/* The same, but drops a full grid that solves the puzzle before it: many programs print the two in
 * one shape. */
void results_add_unless_solution(Results *results, FormatId format, Place place, Puzzle *puzzle);
/* Records that one puzzle is damaged. An error without a place is given `place`. */
void results_add_damage(Results *results, FormatId format, Place place, const Error *error);
/* Adds the puzzle if `is_whole`; otherwise adds the damage, and frees the puzzle. */
void results_add_outcome(Results *results, FormatId format, Place place, bool is_whole,
                         Puzzle *puzzle, const Error *error);
/* Adds names, which may be NULL, to what was not understood of each puzzle that is still in the
 * queue and came after `total` had this value. */
void results_mark_unread(Results *results, uint64_t total, const char *names);
/* Ends the reading with this message, unless it has failed already. */
void results_fail(Results *results, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Offers a reason why the input might hold no puzzle. The first is kept. */
void results_suggest_cause(Results *results, const Error *error);
/* Frees one that has been taken from the queue, with the puzzle or error that it still holds. */
void result_free(void *result);

/* Borrowed rules, shared by every classic puzzle of that shape. The shape must be a valid one. */
const Rules *results_classic_rules(Results *results, BoxShape box);
/* An empty classic 9x9. */
Puzzle results_make_9x9(Results *results);
/* Makes an empty puzzle, unless the layout makes no sense. It frees the layout either way. */
bool results_make_puzzle(Results *results, Layout *layout, Puzzle *puzzle, Error *error);

#endif
