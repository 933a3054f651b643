/* What the solver and the hints have to say about the open puzzle, ready to be drawn. */
#ifndef SUDOKU_EDITOR_ANALYSIS_H
#define SUDOKU_EDITOR_ANALYSIS_H

#include "sudoku/logic/hint.h"
#include "sudoku/logic/rating.h"
#include "sudoku/solver/solver.h"

enum {
    SOLUTION_COUNT_CAP = 1000
};

/* Computed candidates and emphasis for one cell. They are drawn in place of the player's marks and
 * never stored in the document. */
typedef struct {
    bool is_tinted;
    bool is_flagged;
    bool is_nearby; /* in the part of the grid that a hint is about */
    DigitSet shown;
    DigitSet first, second; /* two colours of a pattern */
    DigitSet placed, removed;
} Annotation;

/* How much of a hint is given away. */
typedef enum {
    STAGE_NONE,
    STAGE_WHERE,
    STAGE_WHAT,
    STAGE_WHY,
} HintStage;

typedef struct {
    HintStage stage;
    const Hint *hint;  /* an empty one at STAGE_NONE */
    size_t frame;      /* of its walk */
    unsigned scroll;   /* of its text, in rows */
    const Cell *cells; /* the position that it is for, or NULL if that is the player's */
} ShownHint;

/* The frame on show, at STAGE_WHY. */
static inline const Frame *shown_hint_frame(const ShownHint *shown) {
    return &shown->hint->walk.frames[shown->frame];
}

/* Whether a chain is being explained, whose links the arrow keys walk. */
static inline bool shown_hint_is_walkable(const ShownHint *shown) {
    return shown->stage == STAGE_WHY && shown->hint->walk.branch_count > 0;
}

/* What is known about the clues. A change of the clues clears it, so no stale answer can show. */
typedef struct {
    /* The puzzle has rules that are not enforced, so that its verdict is unknown. */
    bool is_partial;
    bool may_have_unknown_rules; /* it is partial, or will be unless it has one solution */
    bool has_count;
    Verdict verdict;
    uint64_t solution_count; /* up to SOLUTION_COUNT_CAP */
    bool is_count_exact;

    bool has_rating;
    unsigned rating_passes; /* after the first, `rating` is a lower bound until `has_rating` */
    Rating rating;

    bool has_followed_hints;
    bool do_hints_solve;
    Technique hardest_hint; /* if they do */
} ClueReport;

#endif
