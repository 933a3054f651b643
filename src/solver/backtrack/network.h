/* The rules, arranged for the backtracking search: what each cell sees, the pairs that it is in,
 * and the constraints that it wakes. What follows from the rules is added too, as it removes no
 * solution and shows dead ends sooner. */
#ifndef SOLVER_BACKTRACK_NETWORK_H
#define SOLVER_BACKTRACK_NETWORK_H

#include "backtrack/families.h"
#include "propagator.h"

enum {
    NETWORK_MAX_CELLS = LANE_DIGITS * LANE_DIGITS,
    NETWORK_MAX_HOUSES = 128, /* full ones; any more act only through their peers */
    CHUNK_DIGITS = 8,         /* a table by sets of digits takes so many at a time */
    CHUNK_SETS = 1 << CHUNK_DIGITS,
    /* Those of a 9x9 grid. The busiest loops are compiled for it as a constant too. */
    USUAL_CELL_VECTORS = (9 * 9 + LANE_COUNT - 1) / LANE_COUNT,
};

/* By the low and the high digits of one cell, those that another may hold. */
typedef struct {
    Digits allows[LANE_DIGITS / CHUNK_DIGITS][CHUNK_SETS];
} ArcTable;

/* One cell's bearing on another, from all the relations between just those two. */
typedef struct {
    const ArcTable *table;
    CellIndex other;
} Arc;

/* Cells of a sum that see each other, and have one weight. */
typedef struct {
    int32_t weight;
    uint32_t cell_count;
} SumGroup;

/* From the cheapest to the dearest. */
typedef enum {
    CONSTRAINT_CAGE, /* a sum of one group, whose weight is 1 */
    CONSTRAINT_FAMILY,
    CONSTRAINT_CONTAINS,
    CONSTRAINT_SUM,
    CONSTRAINT_PROPAGATOR,
    CONSTRAINT_X_SUM,
    CONSTRAINT_SANDWICH,
} ConstraintKind;

/* It owns its arrays. */
typedef struct {
    ConstraintKind kind;
    bool is_derived; /* the others are enough to judge a full grid */
    unsigned cell_count;
    CellIndex *cells; /* in a sum, group by group */
    int32_t total;
    unsigned group_count; /* of a cage or a sum, and otherwise 0 */
    SumGroup *groups;
    Family *family;
    Propagator propagator; /* for CONSTRAINT_CONTAINS too; it shares `cells` */
} Constraint;

typedef struct {
    const Rules *rules;
    unsigned size, cell_count;
    unsigned cell_vectors, house_vectors; /* how many hold a lane for each cell, or each house */
    Digits allowed[NETWORK_MAX_CELLS];    /* from the relations on one cell */
    CellSet *peers;                       /* those of the rules, and others that must differ */
    Lanes *peer_masks;                    /* for each cell, cell_vectors with its peers all ones */

    House *houses; /* the full ones */
    size_t house_count;
    CellSet *house_sets;
    /* For each cell, most_houses entries: the indexes of its houses, and its lanes in
     * LaneBoard.by_house. A cell with fewer houses repeats its last. */
    uint16_t *cell_houses, *house_lanes;
    unsigned most_houses;

    Arc *arcs;
    uint32_t arc_starts[NETWORK_MAX_CELLS + 1]; /* by cell, and one to end the last list */
    GHashTable *arc_tables;

    Constraint *constraints; /* in the order of their kinds */
    size_t constraint_count;
    unsigned constraint_words;
    uint64_t *watchers; /* for each cell, constraint_words with a bit for each constraint on it */
} Network;

/* Whether the grid fits, and its clues are few enough for a network to be made quickly. */
bool network_suits(const Rules *rules);
/* The rules must suit and outlive the network, which owns its arrays. */
void network_init(Network *network, const Rules *rules, bool derives_sums);
void network_free(Network *network);

/* The digits that the arc's other cell may hold while its own has these. */
static inline unsigned arc_allows(const Arc *arc, unsigned digits) {
    return arc->table->allows[0][digits % CHUNK_SETS] | arc->table->allows[1][digits / CHUNK_SETS];
}

#endif
