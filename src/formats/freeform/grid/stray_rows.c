/* Reads a puzzle from one spelled-out or wrapped line, and tells a damaged line from a number. */
#include "freeform/grid/stray_rows.h"

enum {
    MOST_PIECES = GRID_MAX_CELLS + 1,
    LONGEST_CANDIDATE_ROW = GRID_MAX_SIZE + 2, /* words, with a label at each end */
    /* A line with a value above 4 counts double, since a sparse row of a 16x16 may have none. */
    VOTE_FOR_4X4S = 1,
    VOTE_FOR_16X16 = -2,
    /* What makes a lone row a damaged puzzle, and not a date, a version or a checksum. */
    CELL_PERCENT = 90,   /* of its characters are digits or blanks; and then one of: */
    SHORTEST_SURE = 40,  /* half a 9x9, whatever its cells */
    SHORTEST_DOTTED = 6, /* with two dots in a row; "1..9" is a range */
    SHORTEST_ZEROED = SMALLEST_CELLS - 1, /* with over a third zeros */
    ZEROS_ONE_IN = 3,
    FEWEST_BLANKS_OF_LEFTOVER = 3, /* as wide as the grid before; a date has up to two dots */
};

static bool is_candidate_row(const Row *row) {
    const unsigned words = row->counts[CUT_WORDS];
    return words >= CLASSIC_SIZE && words <= LONGEST_CANDIDATE_ROW &&
           row_cuts_cleanly(row, CUT_WORDS);
}

/* The cut that gives the cells of a whole grid, or CUT_COUNT. A solution may follow them. */
static Cut whole_cut(const Row *row, unsigned *size) {
    static const Cut order[] = {CUT_TABS, CUT_COMMAS, CUT_SEMICOLONS, CUT_WORDS, CUT_CHARACTERS};
    const bool has_cells = row->kind == ROW_VALUES || row->signs == SIGN_DOT;
    for (size_t index = 0; has_cells && index < G_N_ELEMENTS(order); index++) {
        const Cut cut = order[index];
        const bool is_spelled_out = cut != CUT_CHARACTERS;
        const bool has_solution = is_spelled_out && row->counts[cut] == 2 * CLASSIC_CELLS;
        *size = has_solution ? CLASSIC_SIZE : symbols_size_for_cells(row->counts[cut]);
        const unsigned groups = row->counts[CUT_WORDS];
        const bool is_grouped = groups == *size || (*size == CLASSIC_SIZE && groups > 1);
        if (*size > GRID_MIN_SIZE && row_cuts_cleanly(row, cut) &&
            (is_spelled_out || (is_grouped && !is_candidate_row(row)))) {
            return cut;
        }
    }
    return CUT_COUNT;
}

bool stray_row_is_puzzle(const Row *row) {
    unsigned size = 0;
    return whole_cut(row, &size) != CUT_COUNT && size >= CLASSIC_SIZE;
}

/* Exactly 81 columns of digits and spaces, in more words than a labelled row has. */
static bool has_spaces_as_blanks(const Row *row) {
    return strlen(row->text) == CLASSIC_CELLS && strspn(row->text, " 123456789") == CLASSIC_CELLS &&
           row->counts[CUT_WORDS] > CLASSIC_SIZE + 1 && strstr(row->text, "  ") != NULL &&
           row->counts[CUT_CHARACTERS] > row->counts[CUT_WORDS];
}

static void add_symbols(Results *results, const Row *row, unsigned size, const Symbol *symbols) {
    Puzzle puzzle = {0};
    Error error;
    if (symbols_make_puzzle(results, &(SymbolGrid){size, .symbols = symbols}, &puzzle, &error)) {
        results_add_unless_solution(results, FORMAT_LINE, row_start(row), &puzzle);
    } else {
        results_add_damage(results, FORMAT_LINE, row_start(row), &error);
    }
}

/* Returns how many symbols there are with those of the row. */
static unsigned append_symbols(const Row *row, Cut cut, Symbol *symbols, unsigned count) {
    Token tokens[MOST_PIECES];
    const unsigned length = row_cut(row, cut, tokens, MOST_PIECES);
    for (unsigned at = 0; at < length && count < MOST_PIECES; at++) {
        symbols[count++] = token_meaning(tokens[at]).symbol;
    }
    return count;
}

/* Lines with 81 cells in all: of one length and a last that is no longer, as mail wraps them, or of
 * any lengths if they make sense together. */
static unsigned read_wrapped(Results *results, Rows rows) {
    const unsigned width = rows.rows[0]->counts[CUT_CHARACTERS];
    if (width <= GRID_MAX_SIZE || width >= CLASSIC_CELLS || is_candidate_row(rows.rows[0])) {
        return 0;
    }
    Symbol symbols[MOST_PIECES];
    unsigned count = 0;
    unsigned taken = 0;
    bool is_even = true;
    while (count < CLASSIC_CELLS && taken < rows.count &&
           (taken == 0 || rows_gap(rows, taken) == 0)) {
        is_even &= rows.rows[taken]->counts[CUT_CHARACTERS] == MIN(CLASSIC_CELLS - count, width);
        count = append_symbols(rows.rows[taken++], CUT_CHARACTERS, symbols, count);
    }
    if (count != CLASSIC_CELLS || !(is_even || symbols_are_consistent(CLASSIC_SIZE, symbols))) {
        return 0;
    }
    add_symbols(results, rows.rows[0], CLASSIC_SIZE, symbols);
    return taken;
}

static bool has_small_symbols(const Row *row) {
    return row->text[strspn(row->text, " \t01234._*-xX\"',|`[]")] == '\0';
}

/* Lines of 16 cells are 4x4 puzzles rather than rows if most have no value above 4. */
static bool starts_small_puzzles(Rows rows) {
    const Row *first = rows.rows[0];
    if (first->counts[CUT_WORDS] != 1 || first->counts[CUT_CHARACTERS] != SMALLEST_CELLS) {
        return false;
    }
    int votes = 0;
    for (unsigned index = 0; index < rows.count && index < SMALLEST_CELLS; index++) {
        const Row *row = rows.rows[index];
        if (row->counts[CUT_CHARACTERS] == SMALLEST_CELLS &&
            strpbrk(row->text, "123456789ABCDEFGabcdefghijklmnop") != NULL) {
            votes += has_small_symbols(row) ? VOTE_FOR_4X4S : VOTE_FOR_16X16;
        }
    }
    return votes > 0 || (votes == 0 && has_small_symbols(first));
}

unsigned stray_rows_read(Results *results, Rows rows) {
    const Row *row = rows.rows[0];
    Symbol symbols[MOST_PIECES];
    unsigned size = GRID_MIN_SIZE;
    const Cut cut = starts_small_puzzles(rows) ? CUT_CHARACTERS : whole_cut(row, &size);
    if (cut != CUT_COUNT) {
        append_symbols(row, cut, symbols, 0);
        add_symbols(results, row, size, symbols);
    } else if (has_spaces_as_blanks(row)) {
        add_symbols(results, row, CLASSIC_SIZE, (const Symbol *)row->text);
    } else {
        return read_wrapped(results, rows);
    }
    return 1;
}

static unsigned count_cells(const Row *row) {
    static const Cut order[] = {CUT_TABS, CUT_COMMAS, CUT_SEMICOLONS, CUT_WORDS};
    for (size_t index = 0; index < G_N_ELEMENTS(order); index++) {
        if (row->counts[order[index]] >= GRID_MIN_SIZE && row_cuts_cleanly(row, order[index])) {
            return row->counts[order[index]];
        }
    }
    return row->counts[CUT_CHARACTERS];
}

static unsigned count_among(const char *text, const char *set) {
    unsigned count = 0;
    for (; *text != '\0'; text++) {
        count += char_is_among(*text, set);
    }
    return count;
}

void stray_row_report(Results *results, const Row *row, unsigned last_size) {
    const unsigned count = count_cells(row);
    if (row->kind != ROW_VALUES || row->counts_up || count < GRID_MIN_SIZE ||
        count_among(row->text, DIGITS "._*-xX") * 100 <
            row->counts[CUT_CHARACTERS] * CELL_PERCENT) {
        return;
    }
    Error error;
    if (count == last_size || count == CLASSIC_SIZE) {
        error_set(&error, "the grid has 1 row, not %u", count);
    } else {
        symbols_refuse_length(count, &error);
    }
    error.place = row_start(row);
    const bool is_dotted = count >= SHORTEST_DOTTED && strstr(row->text, "..") != NULL;
    const bool is_zeroed =
        count >= SHORTEST_ZEROED && count_among(row->text, "0") * ZEROS_ONE_IN > count;
    const bool is_leftover = count == last_size && count >= CLASSIC_SIZE &&
                             count_among(row->text, "0.") >= FEWEST_BLANKS_OF_LEFTOVER;
    if (count >= SHORTEST_SURE || is_dotted || is_zeroed || is_leftover) {
        results_add_damage(results, FORMAT_LINE, error.place, &error);
    } else if (count >= CLASSIC_SIZE) {
        results_suggest_cause(results, &error);
    }
}
