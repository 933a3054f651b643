/* Moves the cursor on after each given, and judges when the typist has finished. */
#include "grid/typing.h"

#include "sudoku/editor/editor.h"

/* A longer look at the paper than the next digit takes. Typists leave out the last empty cells, and
 * one who has skipped a cell never reaches the last. */
enum {
    LAST_ROW_PAUSE_MS = 1500
};

void typing_advance(Typing *typing, Puzzle *puzzle, Symmetry symmetry, bool advances,
                    int64_t now_ms) {
    Session *session = &puzzle->session;
    typing->typed_at_ms = now_ms;
    const Orbit orbit = symmetry_orbit(symmetry, puzzle->rules->size, session->cursor);
    for (unsigned at = 1; at < orbit.count; at++) {
        if (!puzzle->cells[orbit.cells[at]].is_given) {
            session->cursor = orbit.cells[at];
            return;
        }
    }
    if (advances) {
        const unsigned next = (orbit.count > 1 ? orbit.cells[1] : session->cursor) + 1U;
        typing->is_past_end = orbit.count == 1 && next == puzzle->rules->cell_count;
        if (!typing->is_past_end) {
            session->cursor = (CellIndex)(next % puzzle->rules->cell_count);
        }
        typing->has_advanced = true;
    }
}

void typing_interrupt(Typing *typing) {
    typing->is_past_end = false;
    typing->has_advanced = false;
}

int64_t typing_done_at(const Typing *typing, const Puzzle *puzzle, bool is_broken) {
    const Rules *rules = puzzle->rules;
    const CellIndex cursor = puzzle->session.cursor;
    bool has_givens_ahead = false;
    for (unsigned cell = cursor + 1U; cell < rules->cell_count; cell++) {
        has_givens_ahead |= puzzle->cells[cell].is_given;
    }
    bool has_last_row = false;
    for (unsigned cell = rules->cell_count - rules->size; cell < rules->cell_count; cell++) {
        has_last_row |= puzzle->cells[cell].is_given;
    }
    if (typing->is_past_end || (has_givens_ahead && has_last_row) || rules->has_conditions) {
        return 0;
    }
    if (cursor / rules->size + 1 < rules->size || (!is_broken && cursor + 1U < rules->cell_count)) {
        return NO_DEADLINE;
    }
    return typing->typed_at_ms + LAST_ROW_PAUSE_MS;
}
