/* Asks the editor what each cell should show besides its content. */
#include "emphasis.h"

#include "sudoku/editor/queries.h"

static bool shows_cursor_houses(const Editor *editor) {
    return editor_setting(editor, SETTING_HOUSES) != 0 && !editor_is_solved(editor) &&
           editor_hint(editor)->stage == STAGE_NONE && !editor_is_drawing(editor);
}

void emphasis_gather(const Editor *editor, CellEmphasis *emphases) {
    const Puzzle *puzzle = editor_puzzle(editor);
    const CellIndex cursor = puzzle->session.cursor;
    const DigitSet matching = digit_set_of(editor_highlighted_digit(editor));
    const CellSet broken = editor_broken_houses(editor);
    const bool shows_houses = shows_cursor_houses(editor);
    /* A hint that is being explained has the marks' colours to itself. */
    const bool matches_marks = editor_hint(editor)->stage != STAGE_WHY;
    for (CellIndex cell = 0; cell < puzzle->rules->cell_count; cell++) {
        const Annotation annotation = editor_annotation(editor, cell);
        const bool is_near = cell == cursor || rules_are_peers(puzzle->rules, cursor, cell);
        emphases[cell] = (CellEmphasis){
            .is_cursor = cell == cursor,
            .is_selected = cell_set_has(&puzzle->session.selection, cell),
            .is_in_conflict = editor_is_in_conflict(editor, cell),
            .is_in_cursor_house = shows_houses ? is_near : annotation.is_nearby,
            .is_in_broken_house = cell_set_has(&broken, cell),
            .matching = matches_marks || puzzle->cells[cell].value != 0 ? matching : 0,
            .clashing = annotation.shown == 0 ? editor_clashing_marks(editor, cell) : 0,
            .is_filtered = editor_is_pair(editor, cell),
            .is_flagged = annotation.is_flagged,
            .is_tinted = annotation.is_tinted,
            .shown = annotation.shown,
            .first = annotation.first,
            .second = annotation.second,
            .placed = annotation.placed,
            .removed = annotation.removed};
    }
}
