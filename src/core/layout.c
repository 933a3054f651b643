/* Builds, compares, checks and describes layouts. */
#include "sudoku/core/layout.h"

#include "sudoku/base/memory.h"
#include "sudoku/core/cell_set.h"
#include "sudoku/core/rule_type.h"

#include <stdlib.h>
#include <string.h>

Layout layout_classic(unsigned size) {
    return (Layout){.size = (uint8_t)size, .box = box_shape_usual(size)};
}

Layout layout_copy(const Layout *layout) {
    Layout copy = *layout;
    copy.constraints =
        layout->constraint_count == 0
            ? NULL
            : memory_copy(layout->constraints, layout->constraint_count, sizeof(Constraint));
    return copy;
}

void layout_free(Layout *layout) {
    free(layout->constraints);
    layout->constraints = NULL;
    layout->constraint_count = 0;
}

static bool constraint_equals(const Constraint *a, const Constraint *b) {
    return a->kind == b->kind && a->value == b->value && a->cell_count == b->cell_count &&
           memcmp(a->cells, b->cells, a->cell_count * sizeof(CellIndex)) == 0;
}

bool layout_equals(const Layout *a, const Layout *b) {
    if (a->size != b->size || a->box.height != b->box.height || a->box.width != b->box.width ||
        a->constraint_count != b->constraint_count) {
        return false;
    }
    for (size_t index = 0; index < a->constraint_count; index++) {
        if (!constraint_equals(&a->constraints[index], &b->constraints[index])) {
            return false;
        }
    }
    return true;
}

static int compare_cells(const void *a, const void *b) {
    return *(const CellIndex *)a - *(const CellIndex *)b;
}

void constraint_sort_cells(Constraint *constraint) {
    if (!rule_type(constraint->kind)->is_ordered) {
        qsort(constraint->cells, constraint->cell_count, sizeof(CellIndex), compare_cells);
    }
}

static bool comes_before(const Constraint *a, const Constraint *b) {
    return a->kind != b->kind ? a->kind < b->kind : a->cells[0] < b->cells[0];
}

/* The list is kept in order, so that equal rules are equal layouts however they were drawn. */
void layout_add(Layout *layout, const Constraint *constraint) {
    if (!rule_type(constraint->kind)->has_cells && layout_has(layout, constraint->kind)) {
        return;
    }
    Constraint added = *constraint;
    constraint_sort_cells(&added);
    size_t at = layout->constraint_count++;
    layout->constraints =
        memory_resize(layout->constraints, layout->constraint_count, sizeof(Constraint));
    for (; at > 0 && comes_before(&added, &layout->constraints[at - 1]); at--) {
        layout->constraints[at] = layout->constraints[at - 1];
    }
    layout->constraints[at] = added;
}

void layout_add_rule(Layout *layout, RuleKind kind) {
    layout_add(layout, &(Constraint){.kind = kind});
}

void layout_remove(Layout *layout, size_t index) {
    layout->constraint_count--;
    memmove(&layout->constraints[index], &layout->constraints[index + 1],
            (layout->constraint_count - index) * sizeof(Constraint));
}

void layout_remove_kind(Layout *layout, RuleKind kind) {
    for (size_t index = layout->constraint_count; index-- > 0;) {
        if (layout->constraints[index].kind == kind) {
            layout_remove(layout, index);
        }
    }
}

bool layout_has(const Layout *layout, RuleKind kind) {
    for (size_t index = 0; index < layout->constraint_count; index++) {
        if (layout->constraints[index].kind == kind) {
            return true;
        }
    }
    return false;
}

size_t layout_index_of(const Layout *layout, const Constraint *constraint) {
    size_t index = 0;
    while (index < layout->constraint_count &&
           !constraint_equals(&layout->constraints[index], constraint)) {
        index++;
    }
    return index;
}

const Constraint *layout_find(const Layout *layout, RuleKind kind, CellIndex cell) {
    for (size_t index = 0; index < layout->constraint_count; index++) {
        const Constraint *constraint = &layout->constraints[index];
        for (unsigned at = 0; constraint->kind == kind && at < constraint->cell_count; at++) {
            if (constraint->cells[at] == cell) {
                return constraint;
            }
        }
    }
    return NULL;
}

/* `taken` holds the cells that the constraint may not use, and gains its own. */
static bool check_cells(const Layout *layout, const Constraint *constraint, CellSet *taken,
                        Error *error) {
    const RuleType *type = rule_type(constraint->kind);
    const unsigned size = layout->size;
    if (type->has_cells ? constraint->cell_count < 1 || constraint->cell_count > size
                        : constraint->cell_count > 0) {
        return error_set(error, "%s cannot have %u cells in a %ux%u grid", type->label,
                         constraint->cell_count, size, size);
    }
    for (unsigned at = 0; at < constraint->cell_count; at++) {
        const unsigned cell = constraint->cells[at];
        if (cell >= size * size) {
            return error_set(error, "%s reach outside the grid", type->label);
        }
        if (cell_set_has(taken, cell)) {
            return error_set(error, "%s use r%uc%u twice", type->label, cell / size + 1,
                             cell % size + 1);
        }
        cell_set_add(taken, cell);
    }
    return true;
}

static bool check_constraints(const Layout *layout, Error *error) {
    CellSet in_regions = {0};
    for (size_t index = 0; index < layout->constraint_count; index++) {
        const Constraint *constraint = &layout->constraints[index];
        const RuleType *type = rule_type(constraint->kind);
        const bool replaces_boxes = type->replaces_boxes;
        CellSet own = {0};
        if (!check_cells(layout, constraint, replaces_boxes ? &in_regions : &own, error)) {
            return false;
        }
        if (replaces_boxes && layout->box.height > 0) {
            return error_set(error, "a grid has boxes or %s, not both", type->label);
        }
        if (constraint->value > 0 && type->condition == NULL) {
            return error_set(error, "%s take no value", type->label);
        }
        if (type->needs_box_shape && box_shape_usual(layout->size).height == 0) {
            return error_set(error, "%s need a size that divides into boxes, and %u does not",
                             type->label, layout->size);
        }
    }
    return true;
}

bool layout_check(const Layout *layout, Error *error) {
    const BoxShape box = layout->box;
    if (layout->size < GRID_MIN_SIZE || layout->size > GRID_MAX_SIZE) {
        return error_set(error, "the size must be from %d to %d, not %u", GRID_MIN_SIZE,
                         GRID_MAX_SIZE, layout->size);
    }
    if ((box.height > 0 || box.width > 0) &&
        (box.height < 2 || box.width < 2 || box.height * box.width != layout->size)) {
        return error_set(error, "boxes of %ux%u do not fit a %ux%u grid", box.height, box.width,
                         layout->size, layout->size);
    }
    if (layout->constraint_count > LAYOUT_MAX_CONSTRAINTS) {
        return error_set(error, "more than %d rules in one puzzle", LAYOUT_MAX_CONSTRAINTS);
    }
    return check_constraints(layout, error);
}

void layout_describe_rules(const Layout *layout, GString *out) {
    const char *labels[RULE_KIND_COUNT];
    size_t count = 0;
    for (unsigned kind = 0; kind < RULE_KIND_COUNT; kind++) {
        const RuleType *type = rule_type((RuleKind)kind);
        const bool is_used =
            layout_has(layout, (RuleKind)kind) || (type->replaces_boxes && layout->box.height == 0);
        if (is_used && (count == 0 || strcmp(labels[count - 1], type->label) != 0)) {
            labels[count++] = type->label;
        }
    }
    for (size_t index = 0; index < count; index++) {
        text_append_list_separator(out, index, count);
        g_string_append(out, labels[index]);
    }
}
