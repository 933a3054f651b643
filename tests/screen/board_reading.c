/* Finds cells on the canvas by their targets, and reads what they show. */
#include "board_reading.h"

static Area grown_to(Area area, int column, int row) {
    if (area.width == 0) {
        return (Area){column, row, 1, 1};
    }
    return (Area){area.left, area.top, MAX(area.width, column - area.left + 1), row - area.top + 1};
}

ShownBoard board_find(const Stage *stage) {
    ShownBoard board = {.size = stage->editor->document.puzzle.rules->size};
    for (int row = 0; row < stage->canvas.height; row++) {
        for (int column = 0; column < stage->canvas.width; column++) {
            const Target target = canvas_target_at(&stage->canvas, column, row);
            if (target.kind == TARGET_CELL) {
                board.cells[target.value] = grown_to(board.cells[target.value], column, row);
            }
            if (target.kind == TARGET_CELL || target.kind == TARGET_LINE) {
                board.whole = grown_to(board.whole, column, row);
            }
        }
    }
    return board;
}

void board_open_pack(Stage *stage, const char *name) {
    g_autofree char *path = g_strdup_printf(TEST_SOURCE_FOLDER "/puzzles/%s.sudoku", name);
    stage_open_file(stage, path);
}

void board_set_cell_size(Stage *stage, unsigned size) {
    g_autofree char *line = g_strdup_printf("set cells %u", size);
    assert_true(editor_run(stage->editor, line));
    stage_draw(stage);
}

static const CanvasCell *place_in(const Stage *stage, Area area, int index) {
    return canvas_at(&stage->canvas, area.left + index % area.width, area.top + index / area.width);
}

DigitSet board_read_marks(const Stage *stage, Area cell, Ink ink) {
    DigitSet marks = 0;
    Digit last = 0;
    bool is_in_run = false;
    for (int index = 0; index < cell.width * cell.height; index++) {
        const CanvasCell *drawn = place_in(stage, cell, index);
        const Digit digit = drawn->character < 0x80 ? digit_from_symbol((char)drawn->character) : 0;
        if (drawn->ink == ink && digit != 0) {
            marks |= is_in_run ? digit_set_all(digit) & ~digit_set_all(last) : digit_set_of(digit);
            last = digit;
        }
        is_in_run = drawn->character == '-';
    }
    return marks;
}

int board_count_character(const Stage *stage, Area area, uint32_t character) {
    int count = 0;
    for (int index = 0; index < area.width * area.height; index++) {
        count += place_in(stage, area, index)->character == character;
    }
    return count;
}

int board_count_ink(const Stage *stage, Area area, Ink ink) {
    int count = 0;
    for (int index = 0; index < area.width * area.height; index++) {
        count += place_in(stage, area, index)->ink == ink;
    }
    return count;
}

int board_count_backdrop(const Stage *stage, Area area, Backdrop backdrop) {
    int count = 0;
    for (int index = 0; index < area.width * area.height; index++) {
        count += place_in(stage, area, index)->backdrop == backdrop;
    }
    return count;
}
