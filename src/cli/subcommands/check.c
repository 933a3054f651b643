/* `check`: whether the filled cells of each puzzle break a rule, and where. */
#include "batch/batch.h"
#include "json_line.h"
#include "subcommand.h"
#include "sudoku/core/conflict.h"

static void describe(const Validator *validator, const Conflict *conflict, GString *out) {
    conflict_describe(validator, conflict, digit_symbol(conflict->digit), out);
}

static void append_plain(const Validator *validator, const Cell *cells, GString *out) {
    g_string_append(out, validator_is_valid(validator) ? "valid" : "invalid");
    const char *separator = ": ";
    Conflict conflict;
    for (uint32_t position = 0; conflict_next(validator, cells, &position, &conflict);) {
        g_string_append(out, separator);
        describe(validator, &conflict, out);
        separator = "; ";
    }
    g_string_append_c(out, '\n');
}

static void append_json(const Validator *validator, const BatchItem *item) {
    CellSet cells = {0};
    json_t *reasons = json_array();
    Conflict conflict;
    for (uint32_t at = 0; conflict_next(validator, item->puzzle->cells, &at, &conflict);) {
        g_autoptr(GString) reason = g_string_new(NULL);
        describe(validator, &conflict, reason);
        json_array_append_new(reasons, json_string(reason->str));
        cell_set_add_all(&cells, conflict.cells, conflict.cell_count);
    }
    json_line_append(json_pack("{s:b, s:o, s:o, s:s, s:I}", "valid", validator_is_valid(validator),
                               "conflicts", json_line_cells(validator->rules->size, &cells),
                               "reasons", reasons, "file", item->source, "line",
                               (json_int_t)item->place.line),
                     item->out);
}

static ExitStatus check_puzzle(const BatchItem *item) {
    Validator *validator = item->state;
    validator_load(validator, item->puzzle->rules, item->puzzle->cells);
    if (item->wants_json) {
        append_json(validator, item);
    } else {
        append_plain(validator, item->puzzle->cells, item->out);
    }
    return validator_is_valid(validator) ? STATUS_OK : STATUS_FAILS;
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
               "be solvable. The exit status is 1 if some puzzle is invalid.",
    .is_batch = true,
    .run = run,
};
