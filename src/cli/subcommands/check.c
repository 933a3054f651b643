/* `check`: whether the filled cells of each puzzle break a rule, and where. */
#include "batch/batch.h"
#include "json_line.h"
#include "subcommand.h"
#include "sudoku/core/conflict.h"
#include "sudoku/core/understanding.h"

/* What is wrong with a position. */
typedef struct {
    GPtrArray *reasons; /* sentences; NULL while there are none */
    CellSet cells;
} Faults;

/* Takes the text. */
static void add_reason(Faults *faults, char *reason) {
    if (faults->reasons == NULL) {
        faults->reasons = g_ptr_array_new_with_free_func(g_free);
    }
    g_ptr_array_add(faults->reasons, reason);
}

static void add_conflicts(const Validator *validator, const Cell *cells, Faults *faults) {
    Conflict conflict;
    for (uint32_t position = 0; conflict_next(validator, cells, &position, &conflict);) {
        GString *reason = g_string_new(NULL);
        conflict_describe(validator, &conflict, digit_symbol(conflict.digit), reason);
        add_reason(faults, g_string_free(reason, FALSE));
        cell_set_add_all(&faults->cells, conflict.cells, conflict.cell_count);
    }
}

static void add_wrong_entries(const Puzzle *puzzle, const Digit *solution, Faults *faults) {
    for (CellIndex cell = 0; cell < puzzle->rules->cell_count; cell++) {
        const Digit value = puzzle->cells[cell].value;
        if (value != 0 && value != solution[cell]) {
            add_reason(faults, g_strdup_printf("%c in %s differs from the puzzle's own solution",
                                               digit_symbol(value),
                                               cell_name(puzzle->rules->size, cell).text));
            cell_set_add(&faults->cells, cell);
        }
    }
}

static void append_plain(const Faults *faults, GString *out) {
    g_string_append(out, faults->reasons == NULL ? "valid" : "invalid");
    for (unsigned at = 0; faults->reasons != NULL && at < faults->reasons->len; at++) {
        g_string_append(out, at == 0 ? ": " : "; ");
        g_string_append(out, faults->reasons->pdata[at]);
    }
    g_string_append_c(out, '\n');
}

static void append_json(const Faults *faults, const BatchItem *item) {
    json_t *reasons = json_array();
    for (unsigned at = 0; faults->reasons != NULL && at < faults->reasons->len; at++) {
        json_array_append_new(reasons, json_string(faults->reasons->pdata[at]));
    }
    json_line_append(json_pack("{s:b, s:o, s:o}", "valid", faults->reasons == NULL, "conflicts",
                               json_line_cells(item->puzzle->rules->size, &faults->cells),
                               "reasons", reasons),
                     item->out);
}

/* Where we lack a rule, the setter's solution is the better judge; and under fog, a conflict would
 * give a hidden clue away. */
static const Digit *solution_to_check_against(const BatchItem *item) {
    const Extras *extras = item->puzzle->rules->layout.extras;
    return extras != NULL && (*item->is_partly_understood || extras->has_fog)
               ? puzzle_published_solution(item->puzzle)
               : NULL;
}

static ExitStatus check_puzzle(const BatchItem *item) {
    Validator *validator = item->state;
    batch_probe_rules(item);
    const Digit *solution = solution_to_check_against(item);
    Faults faults = {0};
    if (solution != NULL) {
        add_wrong_entries(item->puzzle, solution, &faults);
    } else {
        validator_load(validator, item->puzzle->rules, item->puzzle->cells);
        add_conflicts(validator, item->puzzle->cells, &faults);
    }
    if (item->wants_json) {
        append_json(&faults, item);
    } else {
        append_plain(&faults, item->out);
    }
    const ExitStatus status = faults.reasons == NULL ? STATUS_OK : STATUS_FAILS;
    g_clear_pointer(&faults.reasons, g_ptr_array_unref);
    return status;
}

static void free_validator(void *state) {
    validator_free(state);
}

static ExitStatus run(const Arguments *arguments) {
    return batch_run(arguments, &(BatchJob){.process = check_puzzle,
                                            .state_size = sizeof(Validator),
                                            .free_state = free_validator,
                                            .shows_place = true});
}

const Subcommand subcommand_check = {
    .name = "check",
    .summary = "say whether any digit repeats or any other rule is broken",
    .usage = "[OPTION]... [FILE]...",
    .details = "Only filled cells are judged, givens and entries alike: a valid board need not\n"
               "be solvable. A puzzle that is partly understood or has fog is held to its own\n"
               "solution, if it has one. The exit status is 1 if some puzzle is invalid.",
    .is_batch = true,
    .run = run,
};
