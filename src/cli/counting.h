/* What `solve` and `analyze` share: their limits, and the count of a puzzle's solutions. */
#ifndef CLI_COUNTING_H
#define CLI_COUNTING_H

#include "batch.h"
#include "json_line.h"
#include "sudoku/solver/solver.h"

#define COUNTING_BUDGET_OPTION                                       \
    {                                                                \
        .name = "budget", .argument = "N",                           \
        .help = "give up after N guesses (default: about 5 million)" \
    }

typedef struct {
    uint64_t solutions; /* --count */
    uint64_t nodes;     /* --budget */
} CountingLimits;

/* `limits->solutions` holds the default. If an option is bad, it prints why. */
bool counting_read_limits(const Arguments *arguments, CountingLimits *limits);

typedef struct {
    Solutions solutions; /* their count is within the limit */
    bool is_known;       /* the budget did not stop the count */
} Count;

void counting_run(Solver *solver, const DigitSet *allowed, const CountingLimits *limits,
                  const atomic_bool *cancel, Count *count);
/* "one", "none", "multiple" or "unknown". */
const char *counting_verdict_name(Verdict verdict);
/* In line format, without a line end. */
void counting_append_solution(const Rules *rules, const Digit *solution, GString *out);
/* An object with "verdict", "solutions", "limit" and "solution". */
json_t *counting_json(const Rules *rules, const Count *count, const CountingLimits *limits);

#endif
