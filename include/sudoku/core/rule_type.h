/* The table of rules. All that the program knows about a kind of rule is in its RuleType, so a new
 * kind is one file in src/core/rules/, its RuleKind and one row of the table. */
#ifndef SUDOKU_CORE_RULE_TYPE_H
#define SUDOKU_CORE_RULE_TYPE_H

#include "sudoku/core/layout.h"
#include "sudoku/figure/figure.h"

/* Kept up to date by the validator for each clue that has a condition. */
typedef struct {
    uint16_t filled;
    uint16_t sum;
} Tally;

/* What a rule demands beyond "no digit repeats". */
typedef struct {
    /* Whether the digits placed so far break it. */
    bool (*is_broken)(const Clue *clue, Tally tally, const Cell *cells);
    void (*describe_break)(const Clue *clue, Tally tally, unsigned size, GString *out);
    /* Removes impossible digits from `candidates`, which has one set for each of the clue's
     * cells. Returns false if none of its fillings is left; exact once every set is one digit. */
    bool (*narrow)(const Clue *clue, unsigned size, DigitSet *candidates);
    /* Whether the cells always add up to the clue's value, for the rule of 45. */
    bool value_is_sum;
} Condition;

typedef struct HouseList HouseList;
typedef struct Rules Rules;

typedef struct {
    const char *name;       /* in files and commands: "cage" */
    const char *label;      /* in sentences: "killer cages" */
    const char *statement;  /* the rule as a sentence, without its full stop */
    const char *house_name; /* "window", "the rising diagonal" */
    bool numbers_houses;    /* "window 2"; houses with cells of their own say "the cage at r1c1" */
    bool has_cells;
    bool is_ordered;      /* its cells keep the order that they were given in, as along a line */
    bool needs_box_shape; /* its houses are laid out from the boxes */
    bool replaces_boxes;  /* its houses stand in for the boxes, as in a jigsaw */
    bool may_overlap;     /* a new one is drawn over others of its kind, and leaves them whole */
    RuleKind reflected;   /* what it becomes in a mirror or after a quarter turn */
    void (*add_houses)(const Layout *layout, const Clue *clue, HouseList *houses);
    /* Adds the shapes of one of the layout's clues. NULL if the rule shows nothing. */
    void (*draw)(const Rules *rules, const Clue *clue, Figure *figure);
    const Condition *condition; /* may be NULL */
} RuleType;

/* The kind's row of the table. */
const RuleType *rule_type(RuleKind kind);
/* Finds the kind by its `name`. Returns false if there is none. */
bool rule_kind_named(const char *name, RuleKind *kind);
/* Whether the clue's cells must add up to its value, as in a cage that has a number. */
bool clue_has_sum(const Clue *clue);

/* What a budget is charged, as work, for a call of Condition.narrow in a grid of this size. */
static inline uint64_t clue_narrowing_work(const Clue *clue, unsigned size) {
    const uint64_t work_of_candidate = 12;
    return work_of_candidate * clue->cell_count * size;
}

#endif
