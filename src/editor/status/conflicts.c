/* Puts the validator's conflicts into one line. */
#include "status/conflicts.h"

#include "sudoku/core/conflict.h"

static CellIndex focus_of(const Document *document) {
    const Puzzle *puzzle = &document->puzzle;
    return validator_in_conflict(&document->validator, puzzle->cells, puzzle->session.cursor)
               ? puzzle->session.cursor
               : puzzle->history->revisions[puzzle->history->current].cursor;
}

void conflicts_describe(const Document *document, const char *symbols, int width, GString *out) {
    static const int room_for_count = sizeof "; 999 more" - 1;
    const Validator *validator = &document->validator;
    const uint32_t total = validator->fault_count;
    uint32_t described = 0;
    Digit digit = 0;
    bool is_full = total == 0;
    for (int pass = 0; pass < 2; pass++) {
        Conflict conflict;
        uint32_t position = 0;
        while (!is_full && conflict_next(validator, document->puzzle.cells, &position, &conflict)) {
            if (conflict_involves(&conflict, focus_of(document)) != (pass == 0)) {
                continue;
            }
            const size_t length = out->len;
            if (conflict.digit != 0 && conflict.digit == digit) {
                g_string_append(out, " and ");
                conflict_describe_place(validator, &conflict, out);
            } else {
                g_string_append(out, length > 0 ? "; " : "");
                conflict_describe(validator, &conflict, symbols[conflict.digit], out);
            }
            digit = conflict.digit;
            is_full =
                length > 0 && (int)out->len > width - (described + 1 < total ? room_for_count : 0);
            g_string_truncate(out, is_full ? length : out->len);
            described += !is_full;
        }
    }
    if (described < total) {
        g_string_append_printf(out, "; %u more", total - described);
    }
}
