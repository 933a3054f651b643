/* Decides whether a grid's cells are values or candidates, and reads them as that. */
#include "freeform/grid/cell_grid.h"

#include "common/position.h"

typedef struct {
    TokenMeaning meanings[GRID_MAX_CELLS];
    Symbol symbols[GRID_MAX_CELLS];
    unsigned lists;  /* cells with several candidates */
    unsigned blanks; /* cells without any */
    unsigned flags;  /* as bits */
    bool has_u;      /* SudoCue's flag for an entry */
} CellSummary;

static void summarise(const CellGrid *grid, CellSummary *summary) {
    summary->lists = summary->blanks = summary->flags = 0;
    summary->has_u = false;
    for (unsigned cell = 0; cell < grid->size * grid->size; cell++) {
        const TokenMeaning meaning = token_meaning(grid->cells[cell]);
        summary->meanings[cell] = meaning;
        summary->symbols[cell] = meaning.symbol;
        summary->lists += digit_set_count(meaning.candidates) > 1;
        summary->blanks += meaning.candidates == 0;
        summary->flags |= meaning.candidates != 0 ? 1U << meaning.flag : 0;
        summary->has_u |= meaning.flag == FLAG_ENTRY && *grid->cells[cell].start == 'u';
    }
}

/* Among empty cells, a few doubled digits are slips of the finger and not candidates. */
static bool has_candidates(const CellGrid *grid, const CellSummary *summary) {
    const bool has_flags = (summary->flags & (1U << FLAG_ENTRY | 1U << FLAG_CANDIDATE)) != 0;
    return grid->size <= CLASSIC_SIZE &&
           (summary->lists > summary->blanks || summary->lists >= grid->size ||
            (summary->lists == 0 && has_flags));
}

static Place place_of(const CellGrid *grid, unsigned cell) {
    return row_place(grid->rows[cell / grid->size], grid->cells[cell].start);
}

static bool refuse_cell(const CellGrid *grid, unsigned cell, Error *error) {
    const unsigned size = grid->size;
    return error_set_at(error, place_of(grid, cell),
                        "%s holds \"%.*s\", which is not a cell of a %ux%u grid",
                        cell_name(size, (CellIndex)cell).text, (int)grid->cells[cell].length,
                        grid->cells[cell].start, size, size);
}

static bool has_bar_before(const CellGrid *grid, unsigned cell) {
    const Token previous = grid->cells[cell - 1];
    const char *from = previous.start + previous.length;
    return from + strcspn(from, ROW_BARS) < grid->cells[cell].start;
}

/* Zero unless the first row has bars at the edges of boxes and nowhere else. */
static BoxShape drawn_boxes(const CellGrid *grid) {
    const unsigned size = grid->size;
    unsigned width = 1;
    while (width < size && !has_bar_before(grid, width)) {
        width++;
    }
    bool is_regular = width > 1 && width < size && size % width == 0;
    for (unsigned column = 1; is_regular && column < size; column++) {
        is_regular = has_bar_before(grid, column) == (column % width == 0);
    }
    return is_regular ? (BoxShape){(uint8_t)(size / width), (uint8_t)width} : (BoxShape){0, 0};
}

static Cell candidate_cell(const CellSummary *summary, const Rules *rules,
                           const DigitSet *candidates, unsigned cell) {
    const TokenFlag flag = summary->meanings[cell].flag;
    const bool is_placed =
        flag == FLAG_NONE ? position_is_placed(rules, candidates, cell) : flag != FLAG_CANDIDATE;
    if (!is_placed || candidates[cell] == 0) {
        return (Cell){.centre = candidates[cell]};
    }
    const bool flags_givens = (summary->flags & 1U << FLAG_GIVEN) != 0;
    return (Cell){.value = digit_set_first(candidates[cell]),
                  .is_given = flag == FLAG_GIVEN || (flag == FLAG_NONE && !flags_givens)};
}

static bool read_candidates(Results *results, const CellGrid *grid, const CellSummary *summary,
                            Puzzle *puzzle, Error *error) {
    const unsigned size = grid->size;
    DigitSet candidates[GRID_MAX_CELLS];
    for (unsigned cell = 0; cell < size * size; cell++) {
        const TokenMeaning meaning = summary->meanings[cell];
        candidates[cell] = meaning.candidates;
        if (meaning.candidates > digit_set_all(size) ||
            (meaning.candidates == 0 && meaning.symbol != ' ' &&
             !symbol_is_blank(meaning.symbol))) {
            return refuse_cell(grid, cell, error);
        }
    }
    const BoxShape drawn = drawn_boxes(grid);
    *puzzle = puzzle_make(
        results_classic_rules(results, drawn.height > 0 ? drawn : box_shape_usual(size)));
    for (unsigned cell = 0; cell < size * size; cell++) {
        puzzle->cells[cell] = candidate_cell(summary, puzzle->rules, candidates, cell);
    }
    return true;
}

bool cell_grid_read(Results *results, const CellGrid *grid, Puzzle *puzzle, FormatId *format,
                    Error *error) {
    CellSummary summary;
    summarise(grid, &summary);
    if (has_candidates(grid, &summary)) {
        *format = summary.has_u ? FORMAT_SDX : FORMAT_PENCILMARKS;
        return read_candidates(results, grid, &summary, puzzle, error);
    }
    *format = FORMAT_GRID;
    SymbolGrid symbols = {.size = grid->size, .symbols = summary.symbols, .box = drawn_boxes(grid)};
    if (symbols_make_puzzle(results, &symbols, puzzle, error)) {
        return true;
    }
    error->place = place_of(grid, symbols.fault);
    return summary.symbols[symbols.fault] == 0 && refuse_cell(grid, symbols.fault, error);
}

bool cell_grid_is_consistent(const CellGrid *grid) {
    CellSummary summary;
    summarise(grid, &summary);
    return symbols_are_consistent(grid->size, summary.symbols);
}
