/* Tells a grid from other arrays by the lengths of its rows, and reads its cells. */
#include "freeform/json/arrays.h"

#define ROW_PADDING " |,\t"

/* An array that is nearly a grid is a damaged one, and is reported. */
enum {
    FEWEST_ROWS = GRID_MIN_SIZE - 1,
    MOST_STRAY_ROWS = 2, /* too many or too few */
    MOST_ROWS = GRID_MAX_SIZE + MOST_STRAY_ROWS,
    FEWEST_FLAT_CELLS = 70, /* a flat 9x9, give or take about a row */
    MOST_FLAT_CELLS = 90,
    FLAT_CELL_PERCENT = 90,   /* of a flat list's items; the rest are slips */
    SHORTEST_LETTER_ROW = 16, /* a shorter string that is mostly letters is a word */
};

static const char *const value_keys[] = {"value", "val", "digit", "number", "num", "cell", NULL};
static const char *const given_keys[] = {
    "given",   "isGiven",   "is_given", "fixed",    "isFixed",   "clue", "locked",
    "initial", "isInitial", "readonly", "readOnly", "prefilled", NULL};
static const char *const editable_keys[] = {"editable", "isEditable", NULL};
static const char *const mark_keys[] = {"notes", "candidates", "marks", "pencilMarks", NULL};

static const json_t *member_among(const json_t *object, const char *const *keys) {
    const json_t *member = NULL;
    while (member == NULL && *keys != NULL) {
        member = json_object_get(object, *keys++);
    }
    return member;
}

static size_t count_cells(const json_t *list) {
    size_t count = 0;
    for (size_t index = 0; index < json_array_size(list); index++) {
        const json_t *item = json_array_get(list, index);
        count += json_is_object(item)
                     ? member_among(item, value_keys) != NULL || json_object_size(item) == 0
                     : json_symbol_of(item) != 0;
    }
    return count;
}

/* Of an array that is mostly cells, or of a string of cells; 0 for anything else. */
static size_t row_length(const json_t *row) {
    if (json_is_array(row)) {
        return count_cells(row) * 2 > json_array_size(row) ? json_array_size(row) : 0;
    }
    if (json_string_length(row) == CLASSIC_SIZE &&
        strspn(json_text_of(row), " 123456789") == CLASSIC_SIZE) {
        return CLASSIC_SIZE; /* its spaces are empty cells */
    }
    size_t length = 0;
    size_t letters = 0;
    for (const char *at = json_text_of(row); *at != '\0'; at++) {
        length += !char_is_among(*at, ROW_PADDING);
        letters += g_ascii_isalpha(*at) && !char_is_among(*at, "xX");
    }
    return letters * 2 > length && length < SHORTEST_LETTER_ROW ? 0 : length;
}

/* The length that most rows have; 0 if they are not rows. */
static unsigned usual_length(const json_t *rows) {
    unsigned votes[MOST_ROWS + 1] = {0};
    unsigned best = 0;
    for (size_t index = 0; index < json_array_size(rows); index++) {
        const size_t length = row_length(json_array_get(rows, index));
        if (length >= GRID_MIN_SIZE && length <= MOST_ROWS && ++votes[length] > votes[best]) {
            best = (unsigned)length;
        }
    }
    return votes[best] * 2 > json_array_size(rows) ? best : 0;
}

/* Strings of 16 small digits are 4x4 puzzles, not the rows of a 16x16. */
static bool lists_small_puzzles(const json_t *rows, unsigned length) {
    bool are_small = length == SMALLEST_CELLS;
    for (size_t index = 0; are_small && index < json_array_size(rows); index++) {
        const json_t *row = json_array_get(rows, index);
        are_small =
            json_is_string(row) && strspn(json_text_of(row), "01234._") == json_string_length(row);
    }
    return are_small;
}

static bool is_flat(const json_t *list) {
    const size_t count = json_array_size(list);
    return (symbols_size_for_cells(count) > 0 ||
            (count >= FEWEST_FLAT_CELLS && count <= MOST_FLAT_CELLS)) &&
           count_cells(list) * 100 >= count * FLAT_CELL_PERCENT;
}

bool json_is_grid(const json_t *value) {
    if (is_flat(value)) {
        return true;
    }
    const size_t count = json_array_size(value);
    const unsigned length = count >= FEWEST_ROWS && count <= MOST_ROWS ? usual_length(value) : 0;
    const bool is_near = count + MOST_STRAY_ROWS >= length && count <= length + MOST_STRAY_ROWS;
    return length > 0 && !lists_small_puzzles(value, length) &&
           (length == CLASSIC_SIZE ||
            (is_near && (count == CLASSIC_SIZE || symbols_size_is_known(length))));
}

static Symbol symbol_of_cell(const json_t *cell) {
    if (json_is_array(cell)) {
        return ' '; /* a list of marks */
    }
    return json_symbol_of(json_is_object(cell) ? member_among(cell, value_keys) : cell);
}

static void take_row(const json_t *row, unsigned size, Symbol *symbols) {
    const char *text = json_text_of(row);
    for (const bool is_exact = strlen(text) == size; *text != '\0'; text++) {
        if (is_exact || !char_is_among(*text, ROW_PADDING)) {
            *symbols++ = (uint8_t)*text < SYMBOL_NUMBER ? (Symbol)*text : 0;
        }
    }
    for (size_t column = 0; column < json_array_size(row); column++) {
        symbols[column] = symbol_of_cell(json_array_get(row, column));
    }
}

/* Both return the grid's size, or 0 with the error. */
static unsigned take_flat(const json_t *list, Symbol *symbols, Error *error) {
    const unsigned size = symbols_size_for_cells(json_array_size(list));
    if (size == 0) {
        symbols_refuse_length(json_array_size(list), error);
    } else {
        take_row(list, size, symbols);
    }
    return size;
}

static unsigned take_rows(const json_t *rows, Symbol *symbols, Error *error) {
    const size_t count = json_array_size(rows);
    const unsigned usual = usual_length(rows);
    const unsigned size =
        symbols_size_is_known(usual) && count != CLASSIC_SIZE ? usual : CLASSIC_SIZE;
    for (unsigned index = 0; index < count && index < size; index++) {
        const json_t *row = json_array_get(rows, index);
        const size_t length = json_is_array(row) ? json_array_size(row) : row_length(row);
        if (!json_check_row_length(length, index, size, error)) {
            return 0;
        }
        take_row(row, size, &symbols[index * size]);
    }
    return json_check_row_count(count, size, error) ? size : 0;
}

static void take_flag_and_marks(const json_t *source, unsigned size, Cell *cell) {
    const json_t *given = member_among(source, given_keys);
    if ((given != NULL && !json_is_true(given) && json_integer_value(given) == 0) ||
        json_is_true(member_among(source, editable_keys))) {
        cell->is_given = false;
    }
    cell->centre =
        json_digits_of(json_is_array(source) ? source : member_among(source, mark_keys), size);
}

bool json_read_grid(Results *results, const json_t *value, Puzzle *puzzle, Error *error) {
    const bool is_list = is_flat(value);
    Symbol symbols[GRID_MAX_CELLS] = {0};
    const unsigned size =
        is_list ? take_flat(value, symbols, error) : take_rows(value, symbols, error);
    if (size == 0 ||
        !symbols_make_puzzle(results, &(SymbolGrid){size, .symbols = symbols}, puzzle, error)) {
        return false;
    }
    for (unsigned cell = 0; cell < size * size; cell++) {
        json_t *source = is_list ? json_array_get(value, cell) : json_cell_at(value, size, cell);
        take_flag_and_marks(source, size, &puzzle->cells[cell]);
        if (json_is_object(source)) {
            json_add_unread_members(&puzzle->unread, source, "value given x y r c");
        }
    }
    return true;
}
