/* Keeps the cells of an area in step with the selection. */
#include "tools/tracing.h"

#include "sudoku/core/adjacency.h"

void tracing_start(Draft *draft) {
    draft->cursor->moves = MOVES_EXTEND;
    cursor_move(draft->cursor, draft->cursor->session->cursor);
}

void tracing_follow(Draft *draft) {
    CellSet unlisted = draft->cursor->session->selection;
    unsigned length = 0;
    for (unsigned at = 0; at < draft->length; at++) {
        if (cell_set_has(&unlisted, draft->cells[at])) {
            cell_set_remove(&unlisted, draft->cells[at]);
            draft->cells[length++] = draft->cells[at];
        }
    }
    draft->length = length + cell_set_list(&unlisted, draft->cells + length);
}

/* The latest of its cells that shares a side with this one, or else the latest of all. */
static CellIndex latest_beside(const Draft *draft, CellIndex cell) {
    for (unsigned at = draft->length; at-- > 0;) {
        if (cell_borders(draft_layout(draft)->size, cell, &draft->cells[at], 1)) {
            return draft->cells[at];
        }
    }
    return draft->cells[draft->length - 1];
}

void tracing_retract(Draft *draft) {
    Session *session = draft->cursor->session;
    const unsigned shortest = cell_set_has(&session->selection, session->cursor) ? 1 : 0;
    if (draft->length > shortest) {
        const bool was_latest = session->cursor == draft->cells[draft->length - 1];
        cell_set_remove(&session->selection, session->cursor);
        tracing_follow(draft);
        session->cursor =
            was_latest ? draft->cells[draft->length - 1] : latest_beside(draft, session->cursor);
    }
}

/* A lone cell was only the starting point. */
void tracing_lift_or_lower(Draft *draft) {
    Session *session = draft->cursor->session;
    const bool lifts = draft->cursor->moves == MOVES_EXTEND;
    if (lifts && cell_set_count(&session->selection) == 1) {
        session->selection = (CellSet){0};
    }
    draft->cursor->moves = lifts ? MOVES_KEEP : MOVES_EXTEND;
    cursor_move(draft->cursor, session->cursor);
}

void tracing_list_keys(const Draft *draft, ToolKeys *keys) {
    tool_keys_add(keys, KEY_ERASE, "back");
    tool_keys_add(keys, ' ', draft->cursor->moves == MOVES_EXTEND ? "lift pen" : "draw");
}
