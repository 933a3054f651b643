/* Hints: the next steps from a player's position, in the order that a person finds easiest, with
 * all that is needed to draw and explain them. A cell's candidates are the digits that its houses
 * leave, kept to its centre marks if it has any. Texts are plain ASCII. The calls share nothing, so
 * any thread may make them. A node of the budget takes about a microsecond. */
#ifndef SUDOKU_LOGIC_HINT_H
#define SUDOKU_LOGIC_HINT_H

#include "sudoku/base/budget.h"
#include "sudoku/core/document.h"
#include "sudoku/logic/walk.h"

typedef enum {
    HINT_STEP,
    /* Mistakes. The step's marks show them, and applying one clears the entries or restores the
     * candidates. */
    HINT_CONFLICT,
    HINT_WRONG_ENTRY,
    HINT_MISSING_CANDIDATE,
    /* These have only words: `nudge` and `explanation` say the same. */
    HINT_SOLVED,
    HINT_NO_SOLUTION,
    HINT_DEAD_END, /* the puzzle has several solutions, but the entries or marks allow none */
    HINT_STUCK,    /* no step: there are several solutions, or the technique asked for has none */
    HINT_UNKNOWN,  /* the budget ran out */
} HintKind;

/* Owns all that it points to, except the constant `title`, `glossary`, `caveat` and `symbols`. */
typedef struct {
    HintKind kind;
    /* Stage 1: where to look. */
    char *nudge;
    CellSet area;
    /* Stage 2: what to look for. */
    const char *title;
    const char *glossary;
    /* Stage 3: what follows, and why. Paragraphs, and a chain's links, are separated by newlines.
     */
    char *conclusion; /* NULL unless it is a step */
    char *explanation;
    Walk walk;            /* the explanation in frames; a step and a mistake have at least one */
    Step step;            /* `technique` has a meaning for HINT_STEP only */
    DigitSet *candidates; /* of every cell, before the step; 0 in a filled cell */
    Digit *values;        /* likewise; 0 in an empty cell */
    /* NULL, or a sentence saying that the puzzle has, or may have, several solutions. */
    const char *caveat;
    const char *symbols; /* by digit, as its texts have them */
} Hint;

/* What to draw in one cell at stage 3. */
typedef struct {
    bool is_in_pattern;
    DigitSet candidates;
    DigitSet first;  /* the pattern's candidates in its first colour: base, true */
    DigitSet second; /* in its second colour: fin, false */
    DigitSet removed;
    Digit placed;
} HintCell;

typedef enum {
    HINTS_NEXT,
    HINTS_PATH,    /* every step to the end */
    HINTS_SINGLES, /* the same, for as long as there are singles */
    HINTS_ALL,     /* every step available now; last resorts only if there is nothing else */
} HintScope;

/* Zeroed, it asks for the next step. */
typedef struct {
    HintScope scope;
    bool has_technique; /* use `technique` and no other */
    Technique technique;
    bool starts_from_clues; /* ignore the entries and marks */
    bool mends_marks;       /* ignore centre marks that lack the solution, without reporting them */
    const char *symbols;    /* by digit, for the texts; NULL for those of line format */
} HintRequest;

/* Never empty: it holds steps, or one hint of another kind. A path that stops short of the
 * solution, or a list of all steps that is cancelled, ends with a hint that says why. */
typedef struct {
    Hint *items;
    size_t count, capacity;
    bool is_partly_understood; /* the puzzle may have rules that the hints do not know */
} HintList;

/* Finds the position's first mistake, or else the steps that the request asks for. The caller frees
 * the list, and its hints with it. */
HintList hint_list_find(const Puzzle *position, HintRequest request, Budget *budget);
void hint_list_free(HintList *list);
/* Frees what one hint owns, and zeroes it. */
void hint_free(Hint *hint);

/* Finds the hardest technique of the hints that lead from the clues to the solution: the latest in
 * the table of techniques. Returns false if there is no step, or the path stops short. */
bool hint_find_hardest(const Puzzle *puzzle, Budget *budget, Technique *hardest);

/* A position on the path of hints, and the technique of the easiest step in it. */
typedef struct {
    Technique easiest;
    const Digit *values;
    const DigitSet *candidates;
} PathPosition;

/* Returns whether to go on. */
typedef bool PathVisitor(void *context, const PathPosition *position);
/* Visits each position from the puzzle's own onwards, and words no step. It stops at one that needs
 * a technique harder than `hardest`. */
void hint_follow_path(const Puzzle *puzzle, Technique hardest, Budget *budget, PathVisitor *visit,
                      void *context);

/* The part that the cell plays in a frame of the hint's walk. */
HintCell hint_cell(const Hint *hint, size_t frame, CellIndex cell);
/* Appends the result in brief: "r1c1=5", or "r2c3<>7, r2c4<>17". */
void hint_append_result(const Hint *hint, unsigned size, GString *out);

/* Makes the hint's changes in the open transaction of the document that it was found for. A placed
 * digit leaves its peers' marks; a cell that loses candidates gets the rest as its centre marks.
 * Returns false if the hint has nothing to apply. */
bool hint_apply(const Hint *hint, Document *document);

#endif
