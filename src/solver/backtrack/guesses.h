/* Chooses the backtracking search's guesses, by where it has lately met dead ends. */
#ifndef SOLVER_BACKTRACK_GUESSES_H
#define SOLVER_BACKTRACK_GUESSES_H

#include "backtrack/lane_board.h"
#include "query.h"

/* That a cell holds one of some digits. */
typedef struct {
    CellIndex cell;
    Digits digits;
} Guess;

/* They are whole numbers, so that every processor makes the same guesses. */
typedef struct {
    uint64_t of_cell[NETWORK_MAX_CELLS];
    uint64_t of_digit[LANE_DIGITS];
    uint64_t bump; /* what the next dead end adds */
    uint64_t dead_end_count;
    /* What a guess's score is multiplied by: in a cell with so many candidates, and in each cell
     * for a digit that has just one other place in a house. */
    uint32_t weight_by_count[LANE_DIGITS + 1];
    uint32_t weight_as_place[NETWORK_MAX_CELLS];
    /* By the low and the high digits of a set, the best score that one had when last ranked. */
    uint64_t best_in[LANE_DIGITS / CHUNK_DIGITS][CHUNK_SETS];
} Scores;

/* Starts from how constrained each cell is. */
void scores_reset(Scores *scores, const Network *network);
/* Notes that the board is a dead end, which this guess led to. */
void scores_note_dead_end(Scores *scores, const LaneBoard *board, Guess last);
/* A guess of one digit, on a board that has been propagated. False if no cell is open. */
bool scores_choose(const Scores *scores, LaneBoard *board, const Query *query, Guess *guess);

#endif
