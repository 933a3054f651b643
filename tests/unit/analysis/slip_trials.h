/* Copies generated puzzles with one seeded slip each, and counts how well repairs_find does. The
 * slips are made on the keys that a typist presses, by code that the search does not share. */
#ifndef TESTS_SLIP_TRIALS_H
#define TESTS_SLIP_TRIALS_H

#include "sudoku/compose/generator.h"

typedef enum {
    TRIAL_SKIP,
    TRIAL_DOUBLE,
    TRIAL_SWAP,
    TRIAL_MISPLACE,
    TRIAL_MISTYPE,
    TRIAL_OMIT, /* a given left out, which is only pointed at */
    TRIAL_KIND_COUNT,
} TrialKind;

extern const char *const trial_kind_names[TRIAL_KIND_COUNT];

typedef struct {
    unsigned slips;      /* that changed the grid */
    unsigned undetected; /* left exactly one solution */
    unsigned offered;    /* the printed puzzle, or the cell of an omitted given, is in the list */
    unsigned first;
    unsigned sure;       /* the list was called clear, or pointed at a missing given */
    unsigned sure_right; /* and rightly so */
    double seconds;      /* of CPU time in repairs_find */
    double most_seconds;
} TrialScore;

/* Makes the recipe's first `count` puzzles, and adds one slip of each kind in each to `scores`. */
void trials_run(const Recipe *recipe, unsigned count, TrialScore scores[TRIAL_KIND_COUNT]);
/* The sum over the kinds that are repaired: all but TRIAL_OMIT. */
TrialScore trials_total(const TrialScore scores[TRIAL_KIND_COUNT]);

#endif
