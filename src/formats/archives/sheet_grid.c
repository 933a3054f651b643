/* Measures a block of small numbers, and tries each place for a grid around them. */
#include "archives/sheet_grid.h"

#include "common/regions.h"
#include "common/symbols.h"

enum {
    MOST_EMPTY_EDGES = 2, /* rows, or columns; with more the block is some other table */
    NO_NUMBER = GRID_MAX_SIZE + 1,
};

static unsigned number_at(const GPtrArray *rows, unsigned row, unsigned column) {
    const GPtrArray *cells = rows->pdata[row];
    const char *text = column < cells->len ? cells->pdata[column] : NULL;
    uint32_t number = 0;
    return text == NULL || (scan_number(&text, GRID_MAX_SIZE, &number) &&
                            (*text == '\0' || strcmp(text, ".0") == 0))
               ? number
               : NO_NUMBER;
}

static void widen(SheetSpan *span, unsigned index) {
    *span = (SheetSpan){span->end > 0 ? MIN(span->start, index) : index, MAX(span->end, index + 1)};
}

/* Takes the row into the block, unless it has a word. */
static bool take_row(const GPtrArray *rows, SheetBlock *block, unsigned *largest) {
    const GPtrArray *cells = rows->pdata[block->end];
    SheetBlock wider = *block;
    unsigned most = *largest;
    for (unsigned column = 0; column < cells->len && most < NO_NUMBER; column++) {
        if (cells->pdata[column] != NULL) {
            most = MAX(most, number_at(rows, block->end, column));
            widen(&wider.rows, block->end);
            widen(&wider.columns, column);
        }
    }
    if (most == NO_NUMBER) {
        return false;
    }
    *block = wider;
    *largest = most;
    block->end++;
    return true;
}

static bool repeats_in_box(const GPtrArray *rows, const SheetBlock *values, unsigned size,
                           unsigned top, unsigned left) {
    DigitSet seen[GRID_MAX_SIZE] = {0};
    bool repeats = false;
    for (unsigned row = values->rows.start; row < values->rows.end; row++) {
        for (unsigned column = values->columns.start; column < values->columns.end; column++) {
            const DigitSet digit = digit_set_of(number_at(rows, row, column));
            DigitSet *box = &seen[regions_box_of(box_shape_usual(size),
                                                 cell_at(size, row - top, column - left))];
            repeats |= (*box & digit) != 0;
            *box |= digit;
        }
    }
    return repeats;
}

/* Where a span of `size` that covers the values may start, if it stays within `room`. */
static SheetSpan starts_around(SheetSpan values, unsigned size, SheetSpan room) {
    return (SheetSpan){MAX(values.end, room.start + size) - size,
                       room.end >= size ? MIN(values.start, room.end - size) + 1 : 0};
}

static SheetBlock place_grid(const GPtrArray *rows, const SheetBlock *values, unsigned size,
                             SheetSpan room) {
    const SheetSpan tops = starts_around(values->rows, size, room);
    const SheetSpan lefts = starts_around(values->columns, size, (SheetSpan){0, UINT_MAX});
    const bool has_choice = tops.end > tops.start + 1 || lefts.end > lefts.start + 1;
    SheetBlock placed = *values;
    unsigned count = 0;
    for (unsigned top = tops.start; top < tops.end; top++) {
        for (unsigned left = lefts.start; left < lefts.end; left++) {
            if (!has_choice || !repeats_in_box(rows, values, size, top, left)) {
                placed = (SheetBlock){values->end, {top, top + size}, {left, left + size}};
                count++;
            }
        }
    }
    return count == 1 ? placed : *values;
}

SheetBlock sheet_grid_find(const GPtrArray *rows, unsigned first, bool ends_sheet) {
    SheetBlock block = {.end = first};
    unsigned largest = 0;
    while (block.end < rows->len && take_row(rows, &block, &largest)) {
    }
    const unsigned height = block.rows.end - block.rows.start;
    const unsigned width = block.columns.end - block.columns.start;
    const unsigned size = MAX(MAX(height, width), largest);
    /* Larger than its values, a block is more likely a grid with labels. */
    if (!symbols_size_is_known(size) || (size != largest && size != CLASSIC_SIZE) ||
        MIN(height, width) + MOST_EMPTY_EDGES < size) {
        return (SheetBlock){.end = MAX(block.end, first + 1)};
    }
    const bool is_open_below = ends_sheet && block.end == rows->len;
    return place_grid(rows, &block, size, (SheetSpan){first, is_open_below ? UINT_MAX : block.end});
}
