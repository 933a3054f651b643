/* Runs techniques on a board. A technique's finder drafts each step that it sees and offers it; the
 * search keeps the simplest, or hands every one to a listener. Finders stop once `is_done`.
 *
 * A Search owns its board and scratch space, which it reuses; a zeroed one is ready for a board. */
#ifndef LOGIC_SEARCH_H
#define LOGIC_SEARCH_H

#include "board.h"
#include "step_build.h"
#include "sudoku/solver/solver.h"

enum {
    TICKS_IN_NODE = 64, /* makes a node of the budget about a microsecond */
    WORK_OF_TICK = 16,
};

typedef struct Chains Chains;

/* Remembers that a technique found nothing in a cage, as it will not until the cage's cells
 * change. */
typedef struct {
    uint64_t first_version; /* of the board */
    uint32_t checksum; /* the sum of the cells' candidate sets, which falls with every change */
} CageMemo;

typedef void StepListener(void *context, const Step *step);

struct Search {
    Board board;
    Budget *budget;
    bool is_rating; /* keep to the forms of a technique that the rating scale knows */
    /* For a rating beyond the plain chains: the hardest step so far, in tenths; otherwise 0. Any
     * step that is no harder will do, as it cannot raise the rating. */
    unsigned easy_enough;
    /* The technique was asked for by name, so even the forms that simpler ones cover are wanted. */
    bool is_named;
    bool may_assume_uniqueness;
    CellSet givens;         /* for avoidable rectangles */
    const Digit *solution;  /* for trial and error; may be NULL */
    StepListener *listener; /* if not NULL, it gets every step and none is kept */
    void *context;

    Technique technique; /* whose finder is running */
    uint64_t ticks;      /* not yet charged to the budget */
    bool is_done;
    bool has_best;
    Step best;
    Step draft;
    CageMemo *memos; /* by clue, for each technique of cages.c */
    size_t memo_count;
    Chains *chains; /* made on first use */
    Search *inner;  /* for the patterns within a chain; made on first use */
};

/* Frees all that it owns, but not the Search itself. */
void search_free(Search *search);

/* Whether the technique is sound, and of use, on this board. */
bool search_allows(const Search *search, Technique technique);
/* Finds the simplest step of the techniques from `first` to `last`, and leaves it in `best`.
 * Returns whether there is one; with a listener there never is. */
bool search_run(Search *search, Technique first, Technique last);

/* Whether a pattern that would give two solutions can be ruled out in a unique puzzle: under other
 * rules, or with clues that are candidates, swapping its digits may break a rule. */
bool search_can_use_uniqueness(const Rules *rules, const DigitSet *clues);

/* Counts solutions up to two, with at most half of the budget's nodes that are left and three
 * quarters of its work. */
Verdict search_count_solutions(const Rules *rules, const DigitSet *allowed, Budget *budget,
                               Solutions *solutions);

/* For finders. Spends ticks, each a turn of an inner loop, and returns whether to go on. */
static inline bool search_spend(Search *search, uint64_t ticks) {
    search->ticks += ticks;
    if (search->ticks >= TICKS_IN_NODE) {
        const uint64_t nodes = search->ticks / TICKS_IN_NODE;
        search->budget->work += nodes * TICKS_IN_NODE * WORK_OF_TICK;
        search->is_done |= !budget_spend(search->budget, nodes);
        search->ticks %= TICKS_IN_NODE;
    }
    return !search->is_done;
}

/* For what takes longer than its ticks say. More ticks would end a search by its nodes sooner, and
 * so change hints and the puzzles of seeds. */
static inline void search_add_work(Search *search, uint64_t work) {
    search->budget->work += work;
}

/* Begins a step of the running technique. The calls below add to it. */
Step *search_draft(Search *search, DigitSet digits);
/* Adds a cell, or the house's cells at `places`, to the draft's pattern. These and the removals
 * below leave out the digits that are not candidates. */
void search_mark(Search *search, CellIndex cell, DigitSet digits, Role role);
void search_mark_places(Search *search, unsigned house, PlaceSet places, DigitSet digits,
                        Role role);
/* Appends a statement to the draft's chain: that the digit is in one of the part's cells, or in
 * none. It fills in the inference's `candidate` and `group`, and marks its cells. */
void search_infer(Search *search, HousePart part, Digit digit, Inference inference);
/* Adds eliminations to the draft: from a cell, from places of a house, or from a set of cells. */
void search_remove(Search *search, CellIndex cell, DigitSet digits);
void search_remove_places(Search *search, unsigned house, PlaceSet places, DigitSet digits);
void search_remove_cells(Search *search, const CellSet *cells, DigitSet digits);
/* The same, from the cells that see both `a` and `b`. */
void search_remove_seeing(Search *search, CellIndex a, CellIndex b, DigitSet digits);
/* Finishes the draft, and keeps it or hands it on. A draft that changes nothing is ignored. */
void search_offer(Search *search);

/* The simplest step so far, or NULL if every step is wanted. */
static inline const Step *search_step_to_beat(const Search *search) {
    return search->has_best && search->listener == NULL ? &search->best : NULL;
}

#endif
