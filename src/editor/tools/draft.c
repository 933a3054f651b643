/* What every tool does with the clue that it is placing. */
#include "tools/draft.h"

#include "tools/layout_edits.h"

Clue draft_clue(const Draft *draft) {
    Clue clue = {.kind = draft->kind,
                 .value = draft->value.number,
                 .cell_count = (uint16_t)draft->length,
                 .head_count = (uint16_t)draft->head_count,
                 .heading = draft->heading,
                 .cells = draft->cells};
    memcpy(clue.digits, draft->value.digits, sizeof clue.digits);
    return clue;
}

Layout draft_others(const Draft *draft) {
    const Clue clue = draft_clue(draft);
    return layout_edit_make_room(draft_layout(draft), &clue, draft->replaced);
}

void draft_clear(Draft *draft) {
    draft->value = draft->preset;
    draft->length = 0;
    draft->head_count = 0;
    draft->replaced = NO_CLUE;
    draft->is_pen_down = false;
    draft->was_dragged = false;
}

void draft_load(Draft *draft, const Clue *clue) {
    memcpy(draft->cells, clue->cells, clue->cell_count * sizeof(CellIndex));
    draft->length = clue->cell_count;
    draft->head_count = clue->head_count;
    draft->heading = clue->heading;
    draft->replaced = (uint16_t)(clue - draft_layout(draft)->clues);
    if (!draft->value.is_typed && !draft->preset.is_set) {
        const bool has_value = clue->value > 0 || draft_needs_value(draft);
        draft->value = (DraftValue){.is_set = has_value, .number = clue->value};
        memcpy(draft->value.digits, clue->digits, sizeof clue->digits);
    }
}

void draft_select(Draft *draft) {
    CellSet *selection = &draft->cursor->session->selection;
    *selection = (CellSet){0};
    cell_set_add_all(selection, draft->cells, draft->length);
}

bool draft_make(Draft *draft) {
    const Clue clue = draft_clue(draft);
    if (!rule_takes_value(draft_type(draft), clue.value)) {
        return message_fail(draft->messages, "The number must be %u or %u",
                            draft_type(draft)->numerals[0], draft_type(draft)->numerals[1]);
    }
    return layout_edit_add(draft->document, draft->messages, &clue, draft->replaced);
}

void draft_stop(Draft *draft) {
    draft->is_active = false;
    draft->cursor->moves = MOVES_CLEAR;
}
