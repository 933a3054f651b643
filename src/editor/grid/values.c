/* Places values, and tidies the marks that they rule out. */
#include "grid/values.h"

void values_set(Document *document, CellIndex cell, Digit digit, bool is_given) {
    Cell content = document->puzzle.cells[cell];
    content.value = digit;
    content.is_given = is_given;
    document_set_cell(document, cell, content);
}

void values_tidy_marks(Document *document, CellIndex cell) {
    if (validator_in_conflict(&document->validator, document->puzzle.cells, cell)) {
        return;
    }
    const DigitSet placed = digit_set_of(document->puzzle.cells[cell].value);
    CellIndex peers[GRID_MAX_CELLS];
    const unsigned count = cell_set_list(&document->puzzle.rules->peers[cell], peers);
    for (unsigned at = 0; at < count; at++) {
        Cell peer = document->puzzle.cells[peers[at]];
        if (peer.value == 0 && ((peer.corner | peer.centre) & placed) != 0) {
            peer.corner &= ~placed;
            peer.centre &= ~placed;
            document_set_cell(document, peers[at], peer);
        }
    }
}
