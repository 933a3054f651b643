#include "counting.h"

enum {
    DEFAULT_NODES = 5000000,
    NODES_PER_SOLUTION = 100,
};

/* The largest whole number that every reader of JSON keeps exactly. */
#define MAX_COUNT (((uint64_t)1 << 53) - 1)

bool counting_read_limits(const Arguments *arguments, CountingLimits *limits) {
    if (!arguments_number(arguments, "count", 1, MAX_COUNT, &limits->solutions)) {
        return false;
    }
    limits->nodes = DEFAULT_NODES + NODES_PER_SOLUTION * limits->solutions;
    return arguments_number(arguments, "budget", 1, BUDGET_UNLIMITED, &limits->nodes);
}

void counting_run(Solver *solver, const DigitSet *allowed, const CountingLimits *limits,
                  const atomic_bool *cancel, Count *count) {
    Budget budget = budget_make(limits->nodes, cancel);
    Solutions *solutions = &count->solutions;
    solver_count(solver, allowed, limits->solutions > 1 ? limits->solutions : 2, &budget,
                 solutions);
    count->is_known = solutions->is_exact || solutions->count >= limits->solutions;
    solutions->count = solutions->count < limits->solutions ? solutions->count : limits->solutions;
}

const char *counting_verdict_name(Verdict verdict) {
    static const char *const names[] = {[VERDICT_UNKNOWN] = "unknown",
                                        [VERDICT_NONE] = "none",
                                        [VERDICT_ONE] = "one",
                                        [VERDICT_SEVERAL] = "multiple"};
    return names[verdict];
}

void counting_append_solution(const Rules *rules, const Digit *solution, GString *out) {
    const unsigned cell_count = rules->cell_count;
    char *symbols = text_extend(out, cell_count);
    for (unsigned cell = 0; cell < cell_count; cell++) {
        symbols[cell] = digit_symbol(solution[cell]);
    }
}

json_t *counting_json(const Rules *rules, const Count *count, const CountingLimits *limits) {
    const Solutions *solutions = &count->solutions;
    g_autoptr(GString) line = g_string_new(NULL);
    if (solutions->verdict == VERDICT_ONE) {
        counting_append_solution(rules, solutions->first, line);
    }
    json_t *object = json_pack(
        "{s:s, s:o, s:I, s:s?}", "verdict", counting_verdict_name(solutions->verdict), "solutions",
        count->is_known ? json_integer((json_int_t)solutions->count) : json_null(), "limit",
        (json_int_t)limits->solutions, "solution", line->len > 0 ? line->str : NULL);
    return object;
}
