/* One deduction, as data: the pattern that it rests on and what follows from it. Hints, drawing,
 * rating and the command line share it. A Step owns its lists; a zeroed one is empty. */
#ifndef SUDOKU_LOGIC_STEP_H
#define SUDOKU_LOGIC_STEP_H

#include "sudoku/core/grid.h"
#include "sudoku/logic/technique.h"

enum {
    STEP_MAX_HOUSES = GRID_MAX_SIZE,
    NO_HOUSE = UINT16_MAX
};

typedef struct {
    CellIndex cell;
    Digit digit;
} Candidate;

typedef struct {
    Candidate *items;
    size_t count, capacity;
} CandidateList;

/* The part that some candidates play in a pattern. */
typedef enum {
    ROLE_BASE,    /* the pattern itself; a chain's true candidates; the first colour or set */
    ROLE_OTHER,   /* fins, pincers and extras; a chain's false candidates; the second colour */
    ROLE_SUPPORT, /* cells that complete the pattern, drawn like ROLE_OTHER */
} Role;

typedef struct {
    CellIndex cell;
    DigitSet digits;
    Role role;
} Mark;

typedef struct {
    Mark *items;
    size_t count, capacity;
} MarkList;

typedef enum {
    REASON_ASSUMED,    /* starts a chain, or one branch of it */
    REASON_SEES,       /* false, because `cause` is true */
    REASON_LAST_DIGIT, /* true, as the last candidate of its cell */
    REASON_LAST_PLACE, /* true, as the digit's last place in `house` */
    REASON_PATTERN,    /* false, by `technique`, on `digits` in `house` if there is one */
    /* True, as the cells of `set` have one digit to spare and have just lost that of `cause`. */
    REASON_ALMOST_LOCKED,
    REASON_INNER_CHAIN, /* false, by the deeper statements just before it */
} Reason;

/* Some cells of one house. Bit 0 of `places` is its first cell; with no places there are none. */
typedef struct {
    uint16_t house;
    uint32_t places;
} HousePart;

/* One statement of a chain. */
typedef struct {
    Candidate candidate;
    bool is_true;
    Reason reason;
    Candidate cause;
    uint16_t house;
    Technique technique;
    DigitSet digits;
    /* If it has places, the statement is about all these cells, of which `candidate` is the first:
     * one of them holds the digit, or none does. */
    HousePart group;
    HousePart set; /* for REASON_ALMOST_LOCKED */
    /* 0 in the chain itself. An inner chain is one deeper than the statement that it proves, and
     * its suppositions end with it. */
    uint8_t depth;
} Inference;

typedef struct {
    Inference *items;
    size_t count, capacity;
} InferenceList;

typedef struct Step {
    Technique technique;
    uint8_t form;   /* which of the technique's forms, such as a unique rectangle's type */
    uint8_t rating; /* in tenths */
    uint64_t cost;  /* orders steps of one rating: the lowest is the simplest */
    DigitSet digits;
    int sum;           /* for the rule of 45 */
    uint16_t clue;     /* index in the layout, for a step that is found in a clue; */
    uint16_t relation; /* and unless that is a cage, the first of its relations that is used */
    uint16_t houses[STEP_MAX_HOUSES]; /* those that it is found in, then those that it acts on */
    uint8_t house_count;
    MarkList marks;
    InferenceList chain;
    CandidateList placements;
    CandidateList eliminations;
    /* Steps of one family, unless it is 0, share most of their pattern. Two of them together are a
     * Siamese fish, or a dual kite or empty rectangle, whose `twins` are those two. */
    uint64_t family;
    struct Step *twins; /* two, or NULL */
} Step;

/* Makes a deep copy. `copy` is zeroed or is a step already, whose lists are reused. */
void step_copy(Step *copy, const Step *step);
/* Frees its lists, and leaves it empty. */
void step_free(Step *step);

/* The digits that the list has for the cell. */
DigitSet candidates_in_cell(const CandidateList *list, CellIndex cell);
/* Appends "r1c1=5". */
void candidate_append(unsigned size, Candidate candidate, GString *out);

#endif
