/* Answers the view about the hint on show: what it draws, and where to look. */
#include "queries/hint.h"

#include "state.h"

const ShownHint *editor_hint(const Editor *editor) {
    return hints_shown(editor->hints);
}

const StepList *editor_step_list(const Editor *editor) {
    return &editor->step_list;
}

const Cell *editor_shown_cells(const Editor *editor) {
    const Cell *cells = editor_hint(editor)->cells;
    return cells != NULL ? cells : editor->document.seen;
}

static bool is_marked_in(const Walk *walk, const Frame *frame, CellIndex cell) {
    for (uint32_t at = 0; at < frame->marks.count; at++) {
        if (walk->marks.items[frame->marks.first + at].cell == cell) {
            return true;
        }
    }
    return false;
}

static bool is_in_house(const Rules *rules, unsigned house, CellIndex cell) {
    for (unsigned at = 0; house != NO_HOUSE && at < rules->houses[house].cell_count; at++) {
        if (rules->houses[house].cells[at] == cell) {
            return true;
        }
    }
    return false;
}

static Annotation explaining_annotation(const Editor *editor, CellIndex cell) {
    const ShownHint *shown = editor_hint(editor);
    const Hint *hint = shown->hint;
    const HintCell part = hint_cell(hint, shown->frame, cell);
    const DigitSet roles = part.first | part.second | digit_set_of(part.placed) | part.removed;
    const bool takes_part = part.is_in_pattern || roles != 0;
    if (editor_shown_cells(editor)[cell].value != 0) {
        return (Annotation){.is_tinted = takes_part,
                            .is_flagged = hint->kind != HINT_STEP && roles != 0};
    }
    /* A chain cannot be checked without the other candidates, which a step of another position
     * cannot take from the player's marks. Singles are found without any. */
    const bool shows_all = shown_hint_is_walkable(shown) ||
                           (shown->cells != NULL && hint->step.technique > TECHNIQUE_NAKED_SINGLE);
    return (Annotation){.is_tinted = part.is_in_pattern,
                        .shown = takes_part || shows_all ? part.candidates | roles : 0,
                        .first = part.first,
                        .second = part.second,
                        .placed = digit_set_of(part.placed),
                        .removed = part.removed};
}

Annotation hint_annotation(const Editor *editor, CellIndex cell) {
    const ShownHint *shown = editor_hint(editor);
    const bool is_in_area = cell_set_has(&shown->hint->area, cell);
    if (shown->stage != STAGE_WHY) {
        return (Annotation){.is_tinted = is_in_area, .is_nearby = is_in_area};
    }
    Annotation annotation = explaining_annotation(editor, cell);
    const Frame *frame = shown_hint_frame(shown);
    annotation.is_nearby = is_in_area && !shown_hint_is_walkable(shown);
    if (frame->number > 0) {
        annotation.is_tinted = is_marked_in(&shown->hint->walk, frame, cell);
        annotation.is_nearby = is_in_house(editor->document.validator.rules, frame->house, cell);
    }
    return annotation;
}

CellIndex editor_focus(const Editor *editor) {
    const ShownHint *shown = editor_hint(editor);
    const Step *step = &shown->hint->step;
    const CandidateList *result =
        step->placements.count > 0 ? &step->placements : &step->eliminations;
    if (shown->stage == STAGE_WHY && shown_hint_frame(shown)->number > 0) {
        return shown_hint_frame(shown)->cell;
    }
    if (shown->stage == STAGE_WHY && result->count > 0) {
        return result->items[0].cell;
    }
    CellIndex cells[GRID_MAX_CELLS];
    const unsigned count = cell_set_list(&shown->hint->area, cells);
    return count > 0 ? cells[count / 2] : editor->document.puzzle.session.cursor;
}
