/* Lists the conflicts that the validator's tables show, and puts them into words. */
#include "sudoku/core/conflict.h"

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
    while (*position < repeats + rules->layout.constraint_count) {
        const uint16_t index = (uint16_t)((*position)++ - repeats);
        if (validator->conditions[index].is_broken) {
            const Constraint *constraint = &rules->layout.constraints[index];
            *conflict = (Conflict){.kind = CONFLICT_CONDITION, .index = index};
            take_cells(conflict, cells, constraint->cells, constraint->cell_count);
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

void conflict_describe_place(const Validator *validator, const Conflict *conflict, GString *out) {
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
        conflict_describe_place(validator, conflict, out);
        return;
    }
    const Rules *rules = validator->rules;
    const Constraint *constraint = &rules->layout.constraints[conflict->index];
    const Condition *condition = rule_type(constraint->kind)->condition;
    condition->describe_break(constraint, validator->conditions[conflict->index].tally, rules->size,
                              out);
}
