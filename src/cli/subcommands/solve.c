/* `solve`: the one solution of each puzzle, or how many it has. */
#include "batch/batch.h"
#include "solution_count.h"
#include "subcommand.h"

#include <inttypes.h>

typedef struct {
    CountLimits limits;
    bool prints_count;
} Settings;

static void draw_bare_rows(const Rules *rules, const Digit *solution, GString *out) {
    for (unsigned cell = 0; cell < rules->cell_count; cell++) {
        g_string_append_c(out, digit_symbol(solution[cell]));
        g_string_append_c(out, (cell + 1) % rules->size == 0 ? '\n' : ' ');
    }
}

/* A grid of text shows boxes, not cages; a jigsaw has none to show. */
static void draw_solution(const Rules *rules, const Digit *solution, GString *out) {
    const Layout layout = {.size = rules->layout.size, .box = rules->layout.box};
    const Rules *plain = rules_create(&layout, NULL);
    g_auto(Puzzle) grid = puzzle_make(plain);
    for (unsigned cell = 0; cell < rules->cell_count; cell++) {
        grid.cells[cell] = (Cell){.value = solution[cell], .is_given = true};
    }
    if (!format_write(format_named("grid"), &grid, 1, out, NULL)) {
        draw_bare_rows(rules, solution, out);
    }
    rules_release(plain);
}

static void append_plain(const BatchItem *item, const Settings *settings,
                         const SolutionCount *count) {
    const Solutions *solutions = &count->solutions;
    if (settings->prints_count && count->is_known) {
        g_string_append_printf(item->out, "%" PRIu64, solutions->count);
    } else if (!count->is_known) {
        g_string_append(item->out, solution_verdict_name(VERDICT_UNKNOWN));
    } else if (solutions->verdict != VERDICT_ONE) {
        g_string_append(item->out, solution_verdict_name(solutions->verdict));
    } else if (item->is_alone_on_terminal) {
        draw_solution(item->puzzle->rules, solutions->first, item->out);
        return;
    } else {
        solution_append_line(item->puzzle->rules, solutions->first, item->out);
    }
    g_string_append_c(item->out, '\n');
}

/* Where we may lack a rule, the setter's solution outranks a search. --count asks how many
 * solutions the known rules allow, so there it only stands in for no answer. */
static void find_solution(const BatchItem *item, const Settings *settings, SolutionCount *count) {
    if (*item->is_partly_understood && !settings->prints_count &&
        solution_count_take_published(item->puzzle, count)) {
        return;
    }
    solution_count_run(item, &settings->limits, count);
    if (count->is_doubtful && !(settings->prints_count && count->is_known)) {
        count->is_known = solution_count_take_published(item->puzzle, count);
    }
}

static ExitStatus solve_puzzle(const BatchItem *item) {
    const Settings *settings = item->context;
    SolutionCount count;
    find_solution(item, settings, &count);
    if (item->wants_json) {
        json_line_append(solution_count_json(item->puzzle->rules, &count, &settings->limits),
                         item->out);
    } else {
        append_plain(item, settings, &count);
    }
    const bool passes = settings->prints_count ? count.is_known && count.solutions.count > 0
                                               : count.solutions.verdict == VERDICT_ONE;
    return passes ? STATUS_OK : STATUS_FAILS;
}

static ExitStatus run(const Arguments *arguments) {
    Settings settings = {.limits.solutions = 2, .prints_count = arguments_has(arguments, "count")};
    if (!solution_count_read_limits(arguments, &settings.limits)) {
        return STATUS_ERROR;
    }
    return batch_run(
        arguments,
        &(BatchJob){.process = solve_puzzle, .ignores_marks = true, .context = &settings});
}

static const Option options[] = {
    {.name = "count", .argument = "N", .help = "print the number of solutions, up to N"},
    SOLUTION_COUNT_BUDGET_OPTION,
    TIME_LIMIT_OPTION,
    {0},
};

const Subcommand subcommand_solve = {
    .name = "solve",
    .summary = "print the solution, or none, multiple or unknown",
    .usage = "[OPTION]... [FILE]...",
    .details = "Starts from the givens, and prints a solution only once it is proved to be the\n"
               "only one. The exit status is 1 if some puzzle is not unique; with --count, if\n"
               "some puzzle has no solution or the budget ran out.",
    .options = options,
    .is_batch = true,
    .run = run,
};
