/* Answers the view about copying a puzzle in: how far that has come, and what went wrong. */
#include "state.h"

static bool is_editing(const Editor *editor) {
    return editor->document.puzzle.session.mode == MODE_EDIT;
}

bool editor_is_fresh(const Editor *editor) {
    const Puzzle *puzzle = &editor->document.puzzle;
    return is_editing(editor) && editor_filled_count(editor) == 0 && puzzle->rules->is_classic &&
           puzzle->history->revision_count == 1 && !editor_is_drawing(editor);
}

bool editor_is_being_typed(const Editor *editor) {
    return is_editing(editor) &&
           typing_done_at(&editor->typing, &editor->document.puzzle, false) > 0;
}

bool editor_is_typed_whole(const Editor *editor) {
    return is_editing(editor) && !editor_is_being_typed(editor) &&
           editor_clue_report(editor)->verdict == VERDICT_ONE;
}

char *editor_describe_slip(const Editor *editor) {
    return is_editing(editor) ? slips_describe(editor->slips) : NULL;
}
