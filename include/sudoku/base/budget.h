/* The limits on a long call. They are counted, not timed, so that a result is the same on every
 * machine. One thread spends a budget; any thread may raise its cancel flag.
 *
 * Nodes are the steps of a search. They shape its results, such as the puzzle that a seed gives,
 * but one may take a thousand times as long as another. Work is an estimate of the time taken, in
 * nanoseconds on a usual processor, and only decides when to give up. */
#ifndef SUDOKU_BASE_BUDGET_H
#define SUDOKU_BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BUDGET_UNLIMITED UINT64_MAX
#define BUDGET_WORK_IN_MS UINT64_C(1000000)
/* What a question gets unless the user says otherwise. It is a minute if the estimate is a third
 * too low. */
#define BUDGET_USUAL_WORK (45000 * BUDGET_WORK_IN_MS)

typedef struct {
    uint64_t limit, spent; /* nodes */
    uint64_t work_limit, work;
    const atomic_bool *cancel; /* may be NULL */
} Budget;

/* A budget with nothing spent: of `limit` nodes and `work_limit` work, or of nodes alone. */
static inline Budget budget_make_with_work(uint64_t limit, uint64_t work_limit,
                                           const atomic_bool *cancel) {
    return (Budget){.limit = limit, .work_limit = work_limit, .cancel = cancel};
}

static inline Budget budget_make(uint64_t limit, const atomic_bool *cancel) {
    return budget_make_with_work(limit, BUDGET_UNLIMITED, cancel);
}

/* Whether its cancel flag is raised. */
static inline bool budget_is_cancelled(const Budget *budget) {
    return budget->cancel != NULL && atomic_load_explicit(budget->cancel, memory_order_relaxed);
}

/* Whether the call must stop: it is overspent or cancelled. */
static inline bool budget_is_over(const Budget *budget) {
    return budget->spent > budget->limit || budget->work > budget->work_limit ||
           budget_is_cancelled(budget);
}

/* These two return whether the call may go on. */
static inline bool budget_spend(Budget *budget, uint64_t nodes) {
    budget->spent += nodes;
    return !budget_is_over(budget);
}

static inline bool budget_spend_work(Budget *budget, uint64_t work) {
    budget->work += work;
    return !budget_is_over(budget);
}

/* A budget for part of the call: up to `limit` of the nodes that are left, and all the work. */
static inline Budget budget_part(const Budget *whole, uint64_t limit) {
    const uint64_t nodes = whole->spent < whole->limit ? whole->limit - whole->spent : 0;
    const uint64_t work = whole->work < whole->work_limit ? whole->work_limit - whole->work : 0;
    return budget_make_with_work(limit < nodes ? limit : nodes, work, whole->cancel);
}

/* Spends from the whole what its part has spent, and returns whether the call may go on. */
static inline bool budget_spend_part(Budget *whole, const Budget *part) {
    whole->work += part->work;
    return budget_spend(whole, part->spent);
}

#endif
