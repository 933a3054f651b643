/* The bars, if any, divide each row into stacks of one width. Laid over each other, the stacks of
 * all rows show where a stack's cells are. */
#include "freeform/grid/columns.h"

enum {
    WIDEST_STACK = 160, /* and the longest row: six columns for each cell of a 25x25 */
    MOST_BARS = GRID_MAX_SIZE + 1,
    FEWEST_ROWS_WITH_SPACES = 3, /* fewer are damaged rows of a grid that has a blank of its own */
    MOST_SLIPS = 2, /* rows too many, too few or out of line in what is still taken for a grid */
    MOST_ROWS = GRID_MAX_SIZE + MOST_SLIPS,
};

typedef struct {
    const Row *rows[MOST_ROWS]; /* those whose bars line up */
    unsigned row_count;
    int starts[MOST_BARS + 1]; /* of each stack; the first may lie before the line's start */
    unsigned stack_count;
    int width;
} Stacks;

static unsigned find_bars(const Row *row, int *bars) {
    unsigned count = 0;
    for (int at = 0; row->text[at] != '\0' && count < MOST_BARS; at++) {
        if (char_is_among(row->text[at], ROW_BARS)) {
            bars[count++] = at;
        }
    }
    return count;
}

/* How many rows from the first have as many bars as it, and only values and spaces besides. */
static unsigned count_alike(Rows rows) {
    unsigned count = 0;
    for (; count < rows.count && count <= MOST_ROWS; count++) {
        const Row *row = rows.rows[count];
        if (row->signs != 0 || strpbrk(row->text, "\t,;xX") != NULL ||
            strlen(row->text) > WIDEST_STACK ||
            row->counts[CUT_BARS] != rows.rows[0]->counts[CUT_BARS]) {
            break;
        }
    }
    return count;
}

static bool lines_up(const Row *row, const int *bars, unsigned bar_count) {
    int own[MOST_BARS];
    return find_bars(row, own) == bar_count && memcmp(own, bars, bar_count * sizeof(int)) == 0;
}

/* Within a frame all outside the bars is labels; without one, it is the outer stacks. */
static bool lay_stacks(Stacks *stacks, const int *bars, unsigned bar_count, bool is_framed) {
    stacks->width = bar_count == 0 ? WIDEST_STACK : bars[1] - bars[0] - 1;
    stacks->starts[0] = bar_count == 0 ? 0 : bars[0] - stacks->width;
    stacks->stack_count = bar_count == 0 || !is_framed;
    for (unsigned bar = 0; bar + is_framed < bar_count; bar++) {
        if (bar + 1 < bar_count && bars[bar + 1] - bars[bar] - 1 != stacks->width) {
            return false;
        }
        stacks->starts[stacks->stack_count++] = bars[bar] + 1;
    }
    return bar_count != 1;
}

/* Whether what lies outside the stacks is the same in every row: nothing, or a label. */
static bool has_even_outside(const Stacks *stacks) {
    const unsigned size = stacks->row_count;
    const int end = stacks->starts[stacks->stack_count - 1] + stacks->width;
    unsigned before = 0;
    unsigned after = 0;
    for (unsigned index = 0; index < size; index++) {
        const char *text = stacks->rows[index]->text;
        const int length = (int)strlen(text);
        before += (int)strspn(text, " " ROW_BARS) < stacks->starts[0] &&
                  text[strspn(text, " " ROW_BARS)] != '\0';
        after += end < length && text[(size_t)end + strspn(text + end, " " ROW_BARS)] != '\0';
    }
    return (before == 0 || before == size) && (after == 0 || after == size);
}

/* Finds `wanted` slots within a stack: the runs of used columns, or else each used column. */
static bool find_slots(const Stacks *stacks, unsigned size, unsigned wanted, int *from, int *to) {
    bool is_used[WIDEST_STACK + 1] = {false};
    for (unsigned row = 0; row < stacks->row_count; row++) {
        const char *text = stacks->rows[row]->text;
        for (int at = 0; text[at] != '\0'; at++) {
            for (unsigned stack = 0; text[at] != ' ' && stack < stacks->stack_count; stack++) {
                const int offset = at - stacks->starts[stack];
                is_used[offset >= 0 && offset < stacks->width ? offset : WIDEST_STACK] = true;
            }
        }
    }
    /* Only in a large grid can a value take two columns. */
    for (int joins = size > CLASSIC_SIZE; joins >= 0; joins--) {
        unsigned count = 0;
        for (int at = 0; at < stacks->width && count <= wanted; at++) {
            if (is_used[at]) {
                const bool goes_on = joins != 0 && at > 0 && is_used[at - 1];
                from[count] = at;
                count += !goes_on;
                to[count - 1] = at + 1;
            }
        }
        if (count == wanted) {
            return true;
        }
    }
    return false;
}

/* What the row has between two columns, without the spaces around it. */
static Token token_in(const Row *row, int from, int to) {
    const char *start = row->text + strnlen(row->text, (size_t)MAX(from, 0));
    const char *end = row->text + strnlen(row->text, (size_t)MAX(to, 0));
    return token_between(start, end, " ");
}

/* Fails unless the stacks have slots for a grid of this size, and enough of those are empty. */
static bool cut_out(const Stacks *stacks, unsigned size, CellGrid *grid) {
    const unsigned per_stack = size / stacks->stack_count;
    int from[GRID_MAX_SIZE + 1];
    int to[GRID_MAX_SIZE + 1];
    if (size % stacks->stack_count != 0 || !has_even_outside(stacks) ||
        !find_slots(stacks, size, per_stack, from, to)) {
        return false;
    }
    unsigned rows_with_spaces = 0;
    grid->size = size;
    for (unsigned row = 0; row < size && row < stacks->row_count; row++) {
        bool has_space = false;
        grid->rows[row] = stacks->rows[row];
        for (unsigned column = 0; column < size; column++) {
            const int start = stacks->starts[column / per_stack];
            const Token token = token_in(grid->rows[row], start + from[column % per_stack],
                                         start + to[column % per_stack]);
            grid->cells[row * size + column] = token;
            has_space |= token.length == 0;
        }
        rows_with_spaces += has_space;
    }
    return rows_with_spaces >= FEWEST_ROWS_WITH_SPACES;
}

/* Fails unless there are `size` rows and the bars of all line up. */
static bool check_rows(const Stacks *stacks, Rows rows, unsigned size, Error *error) {
    for (unsigned index = 0; index < rows.count; index++) {
        if (index == stacks->row_count || stacks->rows[index] != rows.rows[index]) {
            return error_set_at(
                error, row_start(rows.rows[index]),
                "the bars of row %u are out of line, so its empty cells cannot be placed",
                index + 1);
        }
    }
    return rows.count == size || error_set_at(error, row_start(rows.rows[0]),
                                              "the grid has %u rows, not %u", rows.count, size);
}

/* Tries all the rows as one grid, with the bars of the row `model`. */
static bool fit_rows(Rows rows, unsigned model, CellGrid *grid, Error *error) {
    int bars[MOST_BARS] = {0};
    const unsigned bar_count = find_bars(rows.rows[model], bars);
    Stacks stacks = {0};
    for (unsigned index = 0; index < rows.count; index++) {
        if (lines_up(rows.rows[index], bars, bar_count)) {
            stacks.rows[stacks.row_count++] = rows.rows[index];
        }
    }
    /* Each size near the number of rows is tried with a frame, then without. */
    static const int slips[] = {0, 1, -1, MOST_SLIPS, -MOST_SLIPS};
    for (unsigned attempt = 0;
         attempt < 2 * G_N_ELEMENTS(slips) && stacks.row_count + MOST_SLIPS >= rows.count;
         attempt++) {
        const unsigned size = (unsigned)((int)rows.count + slips[attempt / 2]);
        if (symbols_size_is_known(size) &&
            (size == rows.count || (bar_count > 0 && size >= CLASSIC_SIZE)) &&
            lay_stacks(&stacks, bars, bar_count, attempt % 2 == 0) &&
            cut_out(&stacks, size, grid)) {
            grid->size = check_rows(&stacks, rows, size, error) ? size : 0;
            /* Without bars, only a grid that makes sense is told from a table of numbers. */
            return bar_count > 0 || cell_grid_is_consistent(grid);
        }
    }
    return false;
}

unsigned columns_cut_out(Rows rows, CellGrid *grid, Error *error) {
    const unsigned alike = count_alike(rows);
    unsigned widest = 0;
    for (unsigned count = 1; count <= alike && count <= MOST_ROWS; count++) {
        const Rows top = {rows.rows, count, GAP_END};
        if (count >= GRID_MIN_SIZE && (count == alike || rows_gap(rows, count) > widest) &&
            (fit_rows(top, 0, grid, error) || fit_rows(top, count - 1, grid, error))) {
            return count;
        }
        widest = MAX(widest, rows_gap(rows, count));
    }
    return 0;
}
