/* What the solver and the hints have to say about the open puzzle, ready to be drawn. */
#ifndef SUDOKU_EDITOR_ADVICE_H
#define SUDOKU_EDITOR_ADVICE_H

#include "sudoku/core/cell_set.h"
#include "sudoku/editor/settings.h"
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

typedef enum {
    STAGE_NONE,
    STAGE_WHERE,
    STAGE_WHAT,
    STAGE_WHY,
} HintStage;

typedef struct {
    HintStage stage;
    Hint hint;
    unsigned presses_waiting; /* made while the hint was being found */
    unsigned scroll;
    CellSet wrong_entries; /* from the last check, until the position changes */
} Assistance;

/* The setter's view of the clues. A part is shown only while its flag is set, and a change of the
 * clues clears them all, so no stale answer can show. */
typedef struct {
    uint64_t clues; /* their fingerprint */

    bool has_count;
    Verdict verdict;
    uint64_t solution_count; /* up to SOLUTION_COUNT_CAP */
    bool is_count_exact;

    bool has_rating;
    Rating rating;

    bool has_typos;
    CellSet typos;
    GString *typo_advice;

    Overlay overlay; /* the one that the annotations are for */
    Annotation *annotations;
    GString *overlay_summary;
} Survey;

#endif
