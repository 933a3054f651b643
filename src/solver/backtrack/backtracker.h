/* The backtracking search: strong propagation and no memory of dead ends, so that a node is cheap.
 * It suits sums, which clauses explain badly. It serves one set of rules and one thread, and
 * forgets all between searches. */
#ifndef SOLVER_BACKTRACK_BACKTRACKER_H
#define SOLVER_BACKTRACK_BACKTRACKER_H

#include "query.h"

typedef struct Backtracker Backtracker;

/* Whether it can search under these rules: up to 16x16, and without tens of thousands of clues'
 * cells. */
bool backtracker_suits(const Rules *rules);
/* The rules must suit it and outlive it. Deriving sums takes longer than most searches, but
 * shortens the others a great deal. backtracker_free accepts NULL. */
Backtracker *backtracker_create(const Rules *rules, bool derives_sums)
    __attribute__((returns_nonnull));
void backtracker_free(Backtracker *search);
/* Whether the rules have sums, from which others might be derived. */
bool backtracker_has_sums(const Backtracker *search);
/* Begins a search, which adds its solutions to the query. */
void backtracker_start(Backtracker *search, const DigitSet *allowed, Query *query);
/* Goes on until the search ends, or the budget's work reaches `pause_at`. */
Progress backtracker_run(Backtracker *search, uint64_t pause_at);

#endif
