/* Asks the editor what each cell should show besides its content. */
#include "emphasis.h"

#include "sudoku/editor/queries.h"

static bool shows_cursor_houses(const Editor *editor) {
    return editor_setting(editor, SETTING_HOUSES) != 0 && !editor_is_solved(editor) &&
           editor_hint(editor)->stage == STAGE_NONE && !editor_is_drawing(editor);
}

CellEmphasis emphasis_of_annotation(Annotation annotation) {
    return (CellEmphasis){.is_in_cursor_house = annotation.is_nearby,
                          .is_flagged = annotation.is_flagged,
                          .is_tinted = annotation.is_tinted,
                          .shown = annotation.shown,
                          .first = annotation.first,
                          .second = annotation.second,
                          .placed = annotation.placed,
                          .removed = annotation.removed};
}

void emphasis_gather(const Editor *editor, CellEmphasis *emphases) {
    const Puzzle *puzzle = editor_puzzle(editor);
    const CellIndex cursor = puzzle->session.cursor;
    const DigitSet matching = digit_set_of(editor_highlighted_digit(editor));
    const CellSet broken = editor_broken_houses(editor);
    const bool shows_houses = shows_cursor_houses(editor);
    /* A hint that is being explained has the marks' colours to itself. */
    const bool matches_marks = editor_hint(editor)->stage != STAGE_WHY;
    /* The cursor hides while the arrows do something else. */
    const bool shows_cursor =
        !shown_hint_is_walkable(editor_hint(editor)) && editor_screen(editor) != SCREEN_STEP_LIST;
    const Cell *cells = editor_shown_cells(editor);
    for (CellIndex cell = 0; cell < puzzle->rules->cell_count; cell++) {
        CellEmphasis *emphasis = &emphases[cell];
        *emphasis = emphasis_of_annotation(editor_annotation(editor, cell));
        emphasis->matching = matches_marks || cells[cell].value != 0 ? matching : 0;
        if (cells != puzzle->cells) {
            continue; /* the rest is about the player's position */
        }
        emphasis->is_cursor = cell == cursor && shows_cursor;
        emphasis->is_selected = cell_set_has(&puzzle->session.selection, cell);
        emphasis->is_in_conflict = editor_is_in_conflict(editor, cell);
        emphasis->is_in_broken_house = cell_set_has(&broken, cell);
        emphasis->is_filtered = editor_is_pair(editor, cell);
        emphasis->clashing = emphasis->shown == 0 ? editor_clashing_marks(editor, cell) : 0;
        if (shows_houses) {
            emphasis->is_in_cursor_house = cell == cursor || editor_are_peers(editor, cursor, cell);
        }
    }
}

ClueView emphasis_of_clues(const Editor *editor, Medium medium, bool is_broken[LAYOUT_MAX_CLUES]) {
    const Puzzle *puzzle = editor_puzzle(editor);
    /* A clue that is being placed moves the others along the list. */
    const bool shows_position =
        !editor_is_drawing(editor) && editor_shown_cells(editor) == puzzle->cells;
    const CellSet *fog = editor_fog(editor);
    const bool has_any = shows_position && editor_find_broken_clues(editor, is_broken);
    return (ClueView){.medium = medium,
                      .fog = cell_set_count(fog) > 0 ? fog : NULL,
                      .is_broken = has_any ? is_broken : NULL};
}
