/* Moves the cursor on after each given, and judges when the typist has finished. */
#include "grid/typing.h"

#include "sudoku/editor/editor.h"

/* A longer look at the paper than the next digit takes. Typists leave out the last empty cells, and
 * one who has skipped a cell never reaches the last. */
enum {
    LAST_ROW_PAUSE_MS = 1500
};

static void note_place(Typing *typing, const Puzzle *puzzle) {
    const unsigned size = puzzle->rules->size;
    typing->cursor = puzzle->session.cursor;
    typing->revision = puzzle->history->current;
    typing->has_reached_last_row |= typing->cursor / size + 1 == size;
}

void typing_advance(Typing *typing, Puzzle *puzzle, Symmetry symmetry, bool advances,
                    int64_t now_ms) {
    Session *session = &puzzle->session;
    const Orbit orbit = symmetry_orbit(symmetry, puzzle->rules->size, session->cursor);
    typing->has_begun = true;
    typing->typed_at_ms = now_ms;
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
        typing->row_keys++;
    }
    note_place(typing, puzzle);
}

static bool has_givens_from(const Puzzle *puzzle, unsigned first) {
    bool has_givens = false;
    for (unsigned cell = first; cell < puzzle->rules->cell_count; cell++) {
        has_givens |= puzzle->cells[cell].is_given;
    }
    return has_givens;
}

bool typing_is_at_front(const Typing *typing, const Puzzle *puzzle) {
    return typing->has_begun && !has_givens_from(puzzle, puzzle->session.cursor + 1U);
}

bool typing_has_spilled(const Typing *typing, const Puzzle *puzzle) {
    const unsigned size = puzzle->rules->size;
    return typing->row_keys == size + 1 && puzzle->session.cursor % size == 1;
}

void typing_start_row(Typing *typing, Puzzle *puzzle, unsigned row) {
    const Rules *rules = puzzle->rules;
    typing_interrupt(typing);
    typing->is_past_end = row == rules->size;
    puzzle->session.cursor = (CellIndex)MIN(row * rules->size, rules->cell_count - 1);
    note_place(typing, puzzle);
}

void typing_skip(Typing *typing, Puzzle *puzzle) {
    const unsigned next = puzzle->session.cursor + 1U;
    typing->has_advanced = false;
    typing->types_blanks = false;
    typing->is_past_end = next == puzzle->rules->cell_count;
    typing->row_keys++;
    puzzle->session.cursor = (CellIndex)MIN(next, puzzle->rules->cell_count - 1);
    note_place(typing, puzzle);
}

void typing_take_back(Typing *typing) {
    typing->has_advanced = false;
    typing->is_past_end = false;
}

void typing_interrupt(Typing *typing) {
    typing_take_back(typing);
    typing->row_keys = 0;
}

void typing_follow(Typing *typing, const Puzzle *puzzle) {
    if (puzzle->session.cursor != typing->cursor || puzzle->history->current != typing->revision) {
        typing_interrupt(typing);
    }
}

int64_t typing_done_at(const Typing *typing, const Puzzle *puzzle, bool is_broken) {
    const Rules *rules = puzzle->rules;
    const CellIndex cursor = puzzle->session.cursor;
    const bool is_behind_last_row =
        has_givens_from(puzzle, MAX(cursor + 1U, rules->cell_count - rules->size));
    if (typing->is_past_end || is_behind_last_row || rules->relation_count > 0) {
        return 0;
    }
    if (cursor / rules->size + 1 < rules->size || (!is_broken && cursor + 1U < rules->cell_count)) {
        return NO_DEADLINE;
    }
    return typing->typed_at_ms + LAST_ROW_PAUSE_MS;
}
