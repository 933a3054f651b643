/* The tests that `select` puts each puzzle to. They share nothing, so any thread may run them. */
#ifndef CLI_SELECTION_FILTER_H
#define CLI_SELECTION_FILTER_H

#include "item_rating.h"
#include "sudoku/base/range.h"

typedef struct {
    GArray *numbers; /* of Range; empty without --index */
    Range clues, rating;
    bool levels[LEVEL_COUNT];
    bool techniques[TECHNIQUE_COUNT];
    bool has_levels, has_rating, has_techniques;
    bool is_distinct;
    bool keeps_rating; /* the caller needs it for each puzzle that passes */
} Filter;

enum {
    FORM_DIGEST_BYTES = 16
};

typedef struct {
    bool passes;
    bool is_undecided; /* it fails for want of a rating, or of time */
    Rating rating;
    uint8_t form[FORM_DIGEST_BYTES]; /* with --distinct: equal for puzzles that are the same */
} Judgement;

/* Reads the options, or prints what is wrong. Either way, the filter is to be freed. */
bool filter_read(const Arguments *arguments, Filter *filter);
void filter_free(Filter *filter);
/* The highest number that --index names, open ends aside; 0 without it. */
uint64_t filter_highest_named(const Filter *filter);
/* Whether a puzzle after the first `count` could pass. */
bool filter_reaches_past(const Filter *filter, uint64_t count);
/* The job's state is as for item_rating_find. */
Judgement filter_judge(const Filter *filter, const BatchItem *item);

#endif
