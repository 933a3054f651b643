/* Moves the cursor, and changes the selection as it goes. */
#include "grid/cursor.h"

void cursor_move(Cursor *cursor, CellIndex cell) {
    Session *session = cursor->session;
    session->cursor = cell;
    if (cursor->moves == MOVES_EXTEND) {
        cell_set_add(&session->selection, cell);
    } else if (cursor->moves == MOVES_CLEAR) {
        session->selection = (CellSet){0};
    }
}

void cursor_extend(Cursor *cursor, CellIndex cell) {
    Session *session = cursor->session;
    cell_set_add(&session->selection, session->cursor);
    cell_set_add(&session->selection, cell);
    session->cursor = cell;
}

void cursor_point(Cursor *cursor, CellIndex cell, bool is_drag, bool has_modifier) {
    Session *session = cursor->session;
    if (is_drag) {
        if (cell != session->cursor) {
            cursor_extend(cursor, cell);
        }
    } else if (!has_modifier) {
        session->selection = (CellSet){0};
        cursor_move(cursor, cell);
    } else if (cell_set_has(&session->selection, cell)) {
        cell_set_remove(&session->selection, cell);
    } else {
        cursor_extend(cursor, cell);
    }
}

void cursor_clear_selection(Cursor *cursor) {
    cursor->session->selection = (CellSet){0};
    cursor->moves = MOVES_CLEAR;
}

unsigned cursor_targets(const Cursor *cursor, CellIndex *cells) {
    const Session *session = cursor->session;
    cells[0] = session->cursor;
    const unsigned count = cell_set_list(&session->selection, cells);
    return count > 0 ? count : 1;
}
