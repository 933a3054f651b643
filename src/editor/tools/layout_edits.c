/* Adds and removes cages and regions, and says what that cost. */
#include "tools/layout_edits.h"

#include "sudoku/core/cage.h"

bool layout_edit_commit(Document *document, Messages *messages, Layout *layout, const char *label) {
    Error error;
    const bool is_set = document_set_layout(document, layout, &error);
    layout_free(layout);
    document_commit(document, label);
    return is_set || message_fail(messages, "%s", error.message);
}

/* Drafts the clue without these cells. Returns whether it had any of them. */
static bool remove_cells(const Clue *clue, const CellSet *cells, ClueDraft *rest) {
    rest->clue = *clue;
    rest->clue.cell_count = 0;
    for (unsigned at = 0; at < clue->cell_count; at++) {
        if (!cell_set_has(cells, clue->cells[at])) {
            clue_draft_add(rest, clue->cells[at]);
        }
    }
    return rest->clue.cell_count < clue->cell_count;
}

/* A region gives up the cells that a new one takes. A cage that lost cells would have the wrong
 * sum, so it goes whole. Extra regions may overlap. */
static Layout layout_without(const Layout *layout, RuleKind kind, const CellSet *cells,
                             bool removes_all) {
    const RuleType *type = rule_type(kind);
    Layout kept = {
        .size = layout->size, .box = layout->box, .extras = extras_retain(layout->extras)};
    for (size_t index = 0; index < layout->clue_count; index++) {
        const Clue *old = &layout->clues[index];
        ClueDraft rest;
        const bool overlaps = old->kind == kind && remove_cells(old, cells, &rest);
        if (!overlaps) {
            layout_add(&kept, old);
        } else if (!removes_all && type->value_use == VALUE_NONE && rest.clue.cell_count > 0) {
            layout_add(&kept, type->replaces_boxes ? &rest.clue : old);
        }
    }
    return kept;
}

static bool can_reach_value(const Clue *area, unsigned size) {
    DigitSet any = 0;
    return !clue_has_sum(area) ||
           cage_combinations(digit_set_all(size), area->cell_count, area->value, &any, 1) > 0;
}

/* Says what a new area cost, or lacks. */
static void report_area(Messages *messages, const Clue *area, unsigned size, size_t replaced) {
    const RuleType *type = rule_type(area->kind);
    if (replaced > 0) {
        message_say(messages, "That replaced %zu %s%s; {undo} undoes it", replaced, type->noun,
                    plural(replaced));
    }
    if (type->value_use != VALUE_NONE && area->value == 0) {
        message_tell(messages, TONE_WARNING, "That %s has no sum", type->noun);
    } else if (type->replaces_boxes && area->cell_count < size) {
        message_tell(messages, TONE_WARNING, "That %s has only %u cell%s", type->noun,
                     area->cell_count, plural(area->cell_count));
    }
}

bool layout_edit_add_area(Document *document, Messages *messages, const Clue *area) {
    const Layout *old = &document->puzzle.rules->layout;
    const unsigned size = old->size;
    if (!can_reach_value(area, size)) {
        return message_fail(messages,
                            area->cell_count == 1 ? "No %u different digit adds up to %u"
                                                  : "No %u different digits add up to %u",
                            area->cell_count, area->value);
    }
    CellSet cells = {0};
    cell_set_add_all(&cells, area->cells, area->cell_count);
    Layout layout = layout_without(old, area->kind, &cells, false);
    if (rule_type(area->kind)->replaces_boxes) {
        layout.box = (BoxShape){0, 0};
    }
    const size_t replaced = old->clue_count - layout.clue_count;
    layout_add(&layout, area);
    if (!layout_edit_commit(document, messages, &layout, rule_type(area->kind)->name)) {
        return false;
    }
    report_area(messages, area, size, replaced);
    return true;
}

bool layout_edit_remove_areas(Document *document, Messages *messages, RuleKind kind,
                              const CellSet *cells) {
    const Layout *layout = &document->puzzle.rules->layout;
    for (unsigned tried = RULE_KIND_COUNT; tried-- > 0;) {
        Layout kept = layout_without(layout, (RuleKind)tried, cells, true);
        if ((kind == RULE_KIND_COUNT || kind == tried) && kept.clue_count < layout->clue_count) {
            message_say(messages, "Removed the %s", rule_type((RuleKind)tried)->noun);
            return layout_edit_commit(document, messages, &kept, "remove-rule");
        }
        layout_free(&kept);
    }
    return message_fail(messages, "There is no cage or region here to remove");
}
