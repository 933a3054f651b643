/* What the record of play says of a solved puzzle, and the sums of many. */
#ifndef SUDOKU_EDITOR_RECORD_SOLVES_H
#define SUDOKU_EDITOR_RECORD_SOLVES_H

#include "sudoku/store/record.h"

/* Adds to the session the help that its history shows, which is all that some files keep. */
void solve_recall_help(Puzzle *puzzle);
/* The entry for a puzzle that has just been solved, without its level. */
SolveEntry solve_entry_of(const Puzzle *puzzle);
/* The level of its clues. It may take a second, and is "" if that is not enough. */
RecordName solve_find_level(const Puzzle *puzzle);

/* The solves of one size, variant and level. Times are those of solves without help. */
typedef struct {
    const SolveEntry *first;
    size_t count, unaided_count, timed_count;
    uint64_t best_ms, total_ms;
    uint64_t hint_count;
} SolveGroup;

/* The groups of the record, which outlives them: classic 9x9 first, and easier before harder. */
GArray *solve_groups_of(const Record *record);
/* The best time so far in the group that the solve belongs to; 0 if there is none. */
uint64_t solve_best_of_group(const Record *record, const SolveEntry *solve);
/* Whether its time can be a best. */
bool solve_is_timed(const SolveEntry *solve);

#endif
