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
    copy.clues = layout->clue_count == 0
                     ? NULL
                     : memory_copy(layout->clues, layout->clue_count, sizeof(Clue));
    return copy;
}

void layout_free(Layout *layout) {
    free(layout->clues);
    layout->clues = NULL;
    layout->clue_count = 0;
}

static bool clue_equals(const Clue *a, const Clue *b) {
    return a->kind == b->kind && a->value == b->value && a->cell_count == b->cell_count &&
           memcmp(a->cells, b->cells, a->cell_count * sizeof(CellIndex)) == 0;
}

bool layout_equals(const Layout *a, const Layout *b) {
    if (a->size != b->size || a->box.height != b->box.height || a->box.width != b->box.width ||
        a->clue_count != b->clue_count) {
        return false;
    }
    for (size_t index = 0; index < a->clue_count; index++) {
        if (!clue_equals(&a->clues[index], &b->clues[index])) {
            return false;
        }
    }
    return true;
}

static int compare_cells(const void *a, const void *b) {
    return *(const CellIndex *)a - *(const CellIndex *)b;
}

void clue_sort_cells(Clue *clue) {
    if (!rule_type(clue->kind)->is_ordered) {
        qsort(clue->cells, clue->cell_count, sizeof(CellIndex), compare_cells);
    }
}

static bool comes_before(const Clue *a, const Clue *b) {
    return a->kind != b->kind ? a->kind < b->kind : a->cells[0] < b->cells[0];
}

/* The list is kept in order, so that equal rules are equal layouts however they were drawn. */
void layout_add(Layout *layout, const Clue *clue) {
    if (!rule_type(clue->kind)->has_cells && layout_has(layout, clue->kind)) {
        return;
    }
    Clue added = *clue;
    clue_sort_cells(&added);
    size_t at = layout->clue_count++;
    layout->clues = memory_resize(layout->clues, layout->clue_count, sizeof(Clue));
    for (; at > 0 && comes_before(&added, &layout->clues[at - 1]); at--) {
        layout->clues[at] = layout->clues[at - 1];
    }
    layout->clues[at] = added;
}

void layout_add_rule(Layout *layout, RuleKind kind) {
    layout_add(layout, &(Clue){.kind = kind});
}

void layout_remove(Layout *layout, size_t index) {
    layout->clue_count--;
    memmove(&layout->clues[index], &layout->clues[index + 1],
            (layout->clue_count - index) * sizeof(Clue));
}

void layout_remove_kind(Layout *layout, RuleKind kind) {
    for (size_t index = layout->clue_count; index-- > 0;) {
        if (layout->clues[index].kind == kind) {
            layout_remove(layout, index);
        }
    }
}

bool layout_has(const Layout *layout, RuleKind kind) {
    for (size_t index = 0; index < layout->clue_count; index++) {
        if (layout->clues[index].kind == kind) {
            return true;
        }
    }
    return false;
}

size_t layout_index_of(const Layout *layout, const Clue *clue) {
    size_t index = 0;
    while (index < layout->clue_count && !clue_equals(&layout->clues[index], clue)) {
        index++;
    }
    return index;
}

const Clue *layout_find(const Layout *layout, RuleKind kind, CellIndex cell) {
    for (size_t index = 0; index < layout->clue_count; index++) {
        const Clue *clue = &layout->clues[index];
        for (unsigned at = 0; clue->kind == kind && at < clue->cell_count; at++) {
            if (clue->cells[at] == cell) {
                return clue;
            }
        }
    }
    return NULL;
}

/* `taken` holds the cells that the clue may not use, and gains its own. */
static bool check_cells(const Layout *layout, const Clue *clue, CellSet *taken, Error *error) {
    const RuleType *type = rule_type(clue->kind);
    const unsigned size = layout->size;
    if (type->has_cells ? clue->cell_count < 1 || clue->cell_count > size : clue->cell_count > 0) {
        return error_set(error, "%s cannot have %u cells in a %ux%u grid", type->label,
                         clue->cell_count, size, size);
    }
    for (unsigned at = 0; at < clue->cell_count; at++) {
        const unsigned cell = clue->cells[at];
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

static bool check_clues(const Layout *layout, Error *error) {
    CellSet in_regions = {0};
    for (size_t index = 0; index < layout->clue_count; index++) {
        const Clue *clue = &layout->clues[index];
        const RuleType *type = rule_type(clue->kind);
        const bool replaces_boxes = type->replaces_boxes;
        CellSet own = {0};
        if (!check_cells(layout, clue, replaces_boxes ? &in_regions : &own, error)) {
            return false;
        }
        if (replaces_boxes && layout->box.height > 0) {
            return error_set(error, "a grid has boxes or %s, not both", type->label);
        }
        if (clue->value > 0 && type->condition == NULL) {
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
    if (layout->clue_count > LAYOUT_MAX_CLUES) {
        return error_set(error, "more than %d rules in one puzzle", LAYOUT_MAX_CLUES);
    }
    return check_clues(layout, error);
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
