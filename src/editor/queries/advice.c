/* Answers the view about hints, checks and overlays: what they draw. */
#include "queries/hint.h"
#include "state.h"

const ClueReport *editor_clue_report(const Editor *editor) {
    return clue_analysis_report(editor->clue_analysis);
}

static const OverlayResult *shown_overlay(const Editor *editor) {
    const OverlayResult *overlay = clue_analysis_overlay(editor->clue_analysis);
    const bool is_shown = editor->document.puzzle.session.mode == MODE_EDIT &&
                          overlay->kind != OVERLAY_NONE &&
                          overlay->kind == editor_setting(editor, SETTING_OVERLAY);
    return is_shown ? overlay : NULL;
}

const char *editor_overlay_summary(const Editor *editor) {
    const OverlayResult *overlay = shown_overlay(editor);
    return overlay != NULL ? overlay->summary->str : NULL;
}

Annotation editor_annotation(const Editor *editor, CellIndex cell) {
    const Puzzle *puzzle = &editor->document.puzzle;
    if (editor_hint(editor)->stage != STAGE_NONE) {
        return hint_annotation(editor, cell);
    }
    const OverlayResult *overlay = shown_overlay(editor);
    Annotation annotation = {0};
    if (overlay != NULL) {
        annotation = overlay->cells[cell];
    } else if (puzzle->session.mode == MODE_EDIT) {
        annotation = slips_annotation(editor->slips, puzzle, cell);
    } else if (editor_setting(editor, SETTING_AUTOFILL) != 0 &&
               puzzle->history->revision_count == 1 && editor->document.seen[cell].value == 0 &&
               (editor->document.seen[cell].centre | editor->document.seen[cell].corner) == 0) {
        /* The first move makes them marks. */
        annotation.shown = document_legal_digits(&editor->document, cell);
    }
    annotation.is_flagged |= cell_set_has(hints_wrong_entries(editor->hints), cell);
    return annotation;
}

Digit editor_highlighted_digit(const Editor *editor) {
    const Puzzle *puzzle = &editor->document.puzzle;
    const ShownHint *shown = editor_hint(editor);
    if (shown->stage == STAGE_WHY) {
        /* The digits already placed are the reason for a hidden single. */
        const Step *step = &shown->hint->step;
        return step->technique == TECHNIQUE_HIDDEN_SINGLE && step->placements.count > 0
                   ? step->placements.items[0].digit
                   : 0;
    }
    if (editor->picked_digit > 0 && puzzle->session.pen != PEN_COLOUR) {
        return (Digit)editor->picked_digit;
    }
    if (puzzle->session.highlight != 0) {
        return puzzle->session.highlight;
    }
    const bool follows_cursor = editor_setting(editor, SETTING_MATCHES) != 0 &&
                                puzzle->session.mode == MODE_SOLVE && shown->stage == STAGE_NONE &&
                                !editor_is_solved(editor);
    return follows_cursor ? editor->document.seen[puzzle->session.cursor].value : 0;
}
