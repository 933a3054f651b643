/* The position that the backtracking search is looking at, and what is still to be drawn from it.
 * A slot is a digit less one, which is its bit in a set. */
#ifndef SOLVER_BACKTRACK_LANE_BOARD_H
#define SOLVER_BACKTRACK_LANE_BOARD_H

#include "backtrack/network.h"
#include "bits.h"
#include "sudoku/base/budget.h"

/* What the budget is charged for each turn of an inner loop, as work. */
enum {
    WORK_OF_VECTOR = 2,
    WORK_OF_CHANGE = 6,
    WORK_OF_ARC = 2,
    WORK_OF_CONSTRAINT = 20,
    WORK_OF_FITTING = 6, /* one cell to one vector of a family */
    WORK_OF_SUM_CELL = 8,
    WORK_OF_CHOICE = 2, /* for each cell, in choosing a guess */
};

/* How a constraint has fared in this search. */
typedef struct {
    uint32_t calls, gains;
} Yield;

/* The cells to blame for a dead end. */
typedef struct {
    const CellIndex *cells;
    unsigned count;
} Culprits;

typedef struct {
    Network network;
    Cages cages;

    /* The position is one block, which is copied at a guess and never undone. The arrays after it
     * are its parts. */
    Lanes *position;
    size_t position_vectors;
    Digits *candidates; /* by cell; spare lanes are empty */
    Lanes *followed;    /* the candidates as they were when their changes were last followed */
    Lanes *scarce;      /* by house, two arrays: the digits with two places, and with three */
    Lanes *confined;    /* the same, as they were when last used */
    Lanes *by_house;    /* `followed` again: a row of house_vectors for each place in a house */

    uint64_t *waiting; /* a bit for each constraint whose cells have changed */
    uint64_t *enabled;
    Yield *yields;
    unsigned lost; /* not 0 if a candidate has gone since it was cleared */
    Culprits culprits;
    Budget *budget;
    uint64_t work; /* not yet charged to the budget */
} LaneBoard;

/* The rules must suit a network, and outlive the board. */
void lane_board_init(LaneBoard *board, const Rules *rules, bool derives_sums);
void lane_board_free(LaneBoard *board);
/* Starts afresh from these candidates, with all that follows from them still to be drawn. */
void lane_board_load(LaneBoard *board, const DigitSet *allowed, Budget *budget);

/* Removes each of the digits from the cells that see all its places among `cells`. That is sound if
 * they must hold it. */
void lane_board_confine(LaneBoard *board, const CellIndex *cells, unsigned count, unsigned digits);

/* Charges the budget for the work so far, and returns whether the search may go on. */
static inline bool lane_board_charge(LaneBoard *board) {
    const uint64_t work = board->work;
    board->work = 0;
    return budget_spend_work(board->budget, work);
}

/* Removes all but these candidates. It is left to lane_board_propagate to notice an empty cell. */
static inline void lane_board_keep(LaneBoard *board, unsigned cell, unsigned digits) {
    board->lost |= board->candidates[cell] & ~digits;
    board->candidates[cell] &= (Digits)digits;
}

/* family_narrow, with its cost. */
static inline bool lane_board_fit(LaneBoard *board, const Family *family, Digits *candidates,
                                  unsigned count, Digits *needed) {
    board->work += (uint64_t)family->vector_count * count * WORK_OF_FITTING;
    return family_narrow(family, candidates, count, needed);
}

#endif
