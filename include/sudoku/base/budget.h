/* The limit on a long call. It counts nodes, not seconds, so that a result is the same on every
 * machine. One thread spends a budget; any thread may raise its cancel flag. */
#ifndef SUDOKU_BASE_BUDGET_H
#define SUDOKU_BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BUDGET_UNLIMITED UINT64_MAX

typedef struct {
    uint64_t limit;
    uint64_t spent;
    const atomic_bool *cancel; /* may be NULL */
} Budget;

/* A budget of `limit` nodes with nothing spent. */
static inline Budget budget_make(uint64_t limit, const atomic_bool *cancel) {
    return (Budget){.limit = limit, .cancel = cancel};
}

/* Whether its cancel flag is raised. */
static inline bool budget_is_cancelled(const Budget *budget) {
    return budget->cancel != NULL && atomic_load_explicit(budget->cancel, memory_order_relaxed);
}

/* Whether the work must stop: it is overspent or cancelled. */
static inline bool budget_is_over(const Budget *budget) {
    return budget->spent > budget->limit || budget_is_cancelled(budget);
}

/* Returns whether the work may go on. */
static inline bool budget_spend(Budget *budget, uint64_t nodes) {
    budget->spent += nodes;
    return !budget_is_over(budget);
}

/* A budget for part of the work; afterwards, spend what it spent from the whole. */
static inline Budget budget_part(const Budget *whole, uint64_t limit) {
    const uint64_t left = whole->spent < whole->limit ? whole->limit - whole->spent : 0;
    return budget_make(limit < left ? limit : left, whole->cancel);
}

#endif
