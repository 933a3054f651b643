#include "games/nudoku.h"

#include "marks.h"
#include "symbols.h"

#include <string.h>

enum {
    SIZE = 9,
    CELLS = SIZE * SIZE,
    FILE_LENGTH = 2 * (CELLS + 1),
};

static bool is_board(const char *bytes) {
    return strspn(bytes, ".123456789") == CELLS && bytes[CELLS] == '\0';
}

static bool read_board(Findings *findings, const char *bytes, Puzzle *puzzle) {
    return symbols_make_puzzle(
        findings, &(SymbolGrid){.size = SIZE, .symbols = (const Symbol *)bytes}, puzzle, NULL);
}

bool nudoku_read(Findings *findings, Input *input) {
    const GString *buffer = input->buffer;
    const bool may_be_board = strspn(buffer->str, ".123456789") == buffer->len;
    if (!findings_allow(findings, READS_NUDOKU) ||
        !input_require(input, may_be_board ? CELLS + 1 : 0, NULL) || buffer->len <= CELLS ||
        !is_board(buffer->str) || !input_require(input, FILE_LENGTH + 1, NULL) ||
        buffer->len != FILE_LENGTH || !is_board(buffer->str + CELLS + 1)) {
        return false;
    }
    Puzzle puzzle = {0};
    Puzzle board = {0};
    read_board(findings, buffer->str + CELLS + 1, &puzzle);
    read_board(findings, buffer->str, &board);
    marks_take_progress(&puzzle, &board);
    puzzle_free(&board);
    findings_add(findings, FORMAT_NUDOKU, (Place){1, 1}, &puzzle);
    return true;
}
