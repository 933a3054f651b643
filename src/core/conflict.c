/* Lists the conflicts that the validator's tables show, and puts them into words. */
#include "sudoku/core/conflict.h"

#include "sudoku/base/memory.h"

/* Lists those of `group` that hold the conflict's digit, or any digit if it has none. */
static void take_cells(Conflict *conflict, const Cell *cells, const CellIndex *group,
                       unsigned count) {
    for (unsigned at = 0; at < count; at++) {
        const Digit value = cells[group[at]].value;
        if (value != 0 && (conflict->digit == 0 || value == conflict->digit)) {
            conflict->cells[conflict->cell_count++] = group[at];
        }
    }
}

bool conflict_next(const Validator *validator, const Cell *cells, uint32_t *position,
                   Conflict *conflict) {
    const Rules *rules = validator->rules;
    const uint32_t repeats = rules->house_count * rules->size;
    if (validator_is_valid(validator)) {
        return false;
    }
    while (*position < repeats) {
        const uint16_t house = (uint16_t)(*position / rules->size);
        const Digit digit = (Digit)((*position)++ % rules->size + 1);
        if (validator->tables[house].counts[digit] >= 2) {
            *conflict = (Conflict){.kind = CONFLICT_REPEAT, .index = house, .digit = digit};
            take_cells(conflict, cells, rules->houses[house].cells,
                       rules->houses[house].cell_count);
            return true;
        }
    }
    while (*position < repeats + rules->layout.clue_count) {
        const uint16_t index = (uint16_t)((*position)++ - repeats);
        if (validator->conditions[index].is_broken) {
            const Clue *clue = &rules->layout.clues[index];
            *conflict = (Conflict){.kind = CONFLICT_CONDITION, .index = index};
            take_cells(conflict, cells, clue->cells, clue->cell_count);
            return true;
        }
    }
    return false;
}

bool conflict_involves(const Conflict *conflict, CellIndex cell) {
    for (unsigned at = 0; at < conflict->cell_count; at++) {
        if (conflict->cells[at] == cell) {
            return true;
        }
    }
    return false;
}

static void describe_place(const Validator *validator, const Conflict *conflict, GString *out) {
    const Rules *rules = validator->rules;
    rules_append_house_name(rules, &rules->houses[conflict->index], out);
    g_string_append(out, " (");
    cell_append_names(rules->size, conflict->cells, conflict->cell_count, out);
    g_string_append_c(out, ')');
}

void conflict_describe(const Validator *validator, const Conflict *conflict, char symbol,
                       GString *out) {
    if (conflict->kind == CONFLICT_REPEAT) {
        g_string_append_c(out, symbol);
        g_string_append(out, " repeats in ");
        describe_place(validator, conflict, out);
        return;
    }
    const Rules *rules = validator->rules;
    const Clue *clue = &rules->layout.clues[conflict->index];
    const Condition *condition = rule_type(clue->kind)->condition;
    condition->describe_break(clue, validator->conditions[conflict->index].tally, rules->size, out);
}

void conflict_say(const Validator *validator, const Conflict *conflicts, size_t count, char symbol,
                  GString *out) {
    static const char *const numbers[] = {[2] = "Two", "Three", "Four",  "Five",
                                          "Six",       "Seven", "Eight", "Nine"};
    const Rules *rules = validator->rules;
    if (conflicts->kind != CONFLICT_REPEAT) {
        const size_t start = out->len;
        conflict_describe(validator, conflicts, symbol, out);
        out->str[start] = g_ascii_toupper(out->str[start]);
        return;
    }
    g_autoptr(GString) houses = g_string_new(NULL);
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t index = 0; index < count; index++) {
        text_append_list_separator(houses, index, count);
        rules_append_house_name(rules, &rules->houses[conflicts[index].index], houses);
    }
    const unsigned total = conflicts->cell_count;
    cell_append_names(rules->size, conflicts->cells, total, names);
    g_string_append_printf(out, "%s %cs in %s (%s)",
                           total < COUNT_OF(numbers) ? numbers[total] : "Many", symbol, houses->str,
                           names->str);
}
