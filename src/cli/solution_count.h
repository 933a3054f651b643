/* What `solve` and `analyze` share: their limits, and the count of a puzzle's solutions. */
#ifndef CLI_SOLUTION_COUNT_H
#define CLI_SOLUTION_COUNT_H

#include "batch/batch.h"
#include "json_line.h"
#include "options.h"
#include "sudoku/solver/solver.h"

#define SOLUTION_COUNT_BUDGET_OPTION                                  \
    {                                                                 \
        .name = "budget", .argument = "N",                            \
        .help = "give up after N guesses (default: a minute at most)" \
    }

typedef struct {
    uint64_t solutions; /* --count */
    uint64_t nodes;     /* --budget */
    uint64_t work;
} CountLimits;

/* Reads --count and --budget, or prints why it cannot. `limits->solutions` holds the default. The
 * usual budget holds only without --budget and --seconds. */
bool solution_count_read_limits(const Arguments *arguments, CountLimits *limits);

typedef struct {
    Solutions solutions; /* their count is within the limit */
    bool is_known;       /* the budget did not stop the count */
    bool is_doubtful;    /* they are none or several, but the puzzle may have rules that we lack */
} SolutionCount;

/* Counts the solutions of the puzzle's clues. It always looks for a second, so that the verdict
 * holds even with a limit of 1. */
void solution_count_run(const BatchItem *item, const CountLimits *limits, SolutionCount *count);
/* Puts the published solution in place of the count. Returns false if there is none. */
bool solution_count_take_published(const Puzzle *puzzle, SolutionCount *count);
/* "one", "none", "multiple" or "unknown". */
const char *solution_verdict_name(Verdict verdict);
/* Appends the solution in line format, without a line end. */
void solution_append_line(const Rules *rules, const Digit *solution, GString *out);
/* An object with "verdict", "solutions", "limit" and "solution". */
json_t *solution_count_json(const Rules *rules, const SolutionCount *count,
                            const CountLimits *limits);

#endif
