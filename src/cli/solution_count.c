/* Counts a puzzle's solutions within --count and --budget, and writes the result. */
#include "solution_count.h"

#include "sudoku/core/understanding.h"

enum {
    DEFAULT_NODES = 5000000,
    NODES_PER_SOLUTION = 100,
    WORK_PER_SOLUTION = 100000,
};

/* The largest whole number that every reader of JSON keeps exactly. */
#define MAX_COUNT (((uint64_t)1 << 53) - 1)

bool solution_count_read_limits(const Arguments *arguments, CountLimits *limits) {
    if (!arguments_number(arguments, "count", 1, MAX_COUNT, &limits->solutions)) {
        return false;
    }
    limits->nodes = limits->work = BUDGET_UNLIMITED;
    if (!arguments_has(arguments, "budget") && !arguments_has(arguments, "seconds")) {
        const uint64_t most_paid = (BUDGET_UNLIMITED - BUDGET_USUAL_WORK) / WORK_PER_SOLUTION;
        limits->nodes = DEFAULT_NODES + NODES_PER_SOLUTION * limits->solutions;
        limits->work = BUDGET_USUAL_WORK + WORK_PER_SOLUTION * MIN(limits->solutions, most_paid);
    }
    return arguments_number(arguments, "budget", 1, BUDGET_UNLIMITED, &limits->nodes);
}

void solution_count_run(const BatchItem *item, const CountLimits *limits, SolutionCount *count) {
    Budget budget = budget_make_with_work(limits->nodes, limits->work, item->cancel);
    Solutions *solutions = &count->solutions;
    solver_count_puzzle(item->puzzle, MAX(limits->solutions, 2), &budget, solutions);
    count->is_known = solutions->is_exact || solutions->count >= limits->solutions;
    solutions->count = MIN(solutions->count, limits->solutions);
    count->is_doubtful =
        (solutions->verdict == VERDICT_NONE || solutions->verdict == VERDICT_SEVERAL) &&
        batch_distrusts_count(item);
    if (count->is_doubtful) {
        solutions->verdict = VERDICT_UNKNOWN;
        count->is_known &= solutions->count > 0;
    }
}

bool solution_count_take_published(const Puzzle *puzzle, SolutionCount *count) {
    const Digit *published = puzzle_published_solution(puzzle);
    if (published != NULL) {
        *count = (SolutionCount){{VERDICT_ONE, .count = 1, .is_exact = true}, .is_known = true};
        memcpy(count->solutions.first, published, puzzle->rules->cell_count);
    }
    return published != NULL;
}

const char *solution_verdict_name(Verdict verdict) {
    static const char *const names[] = {[VERDICT_UNKNOWN] = "unknown",
                                        [VERDICT_NONE] = "none",
                                        [VERDICT_ONE] = "one",
                                        [VERDICT_SEVERAL] = "multiple"};
    return names[verdict];
}

void solution_append_line(const Rules *rules, const Digit *solution, GString *out) {
    const unsigned cell_count = rules->cell_count;
    char *symbols = text_extend(out, cell_count);
    for (unsigned cell = 0; cell < cell_count; cell++) {
        symbols[cell] = digit_symbol(solution[cell]);
    }
}

json_t *solution_count_json(const Rules *rules, const SolutionCount *count,
                            const CountLimits *limits) {
    const Solutions *solutions = &count->solutions;
    g_autoptr(GString) line = g_string_new(NULL);
    if (solutions->verdict == VERDICT_ONE) {
        solution_append_line(rules, solutions->first, line);
    }
    return json_pack(
        "{s:s, s:o, s:I, s:s?}", "verdict", solution_verdict_name(solutions->verdict), "solutions",
        count->is_known ? json_integer((json_int_t)solutions->count) : json_null(), "limit",
        (json_int_t)limits->solutions, "solution", line->len > 0 ? line->str : NULL);
}
