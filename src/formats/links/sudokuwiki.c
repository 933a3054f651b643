#include "links/sudokuwiki.h"

#include "ascii.h"
#include "marks.h"
#include "sudoku/base/memory.h"
#include "symbols.h"

#include <string.h>

enum {
    SIZE = 9,
    CELLS = SIZE * SIZE,
    HEADER_LENGTH = 3,
};

static const struct {
    char letter; /* in a header */
    const char *page;
    const char *unsupported; /* the rule's name, if we cannot read it */
    unsigned rule_count;
    RuleKind rules[2];
} variants[] = {
    {'L', "killer", .unsupported = "killer cages"},
    {'M', "killer", .unsupported = "killer cages"},
    {'J', "jigsaw", .unsupported = "jigsaw regions"},
    {'K', "kenken", .unsupported = "KenKen cages"},
    {'D', "kendoku", .unsupported = "KenDoku cages"},
    {'T', "str8ts", .unsupported = "Str8ts"},
    {'X', "sudokux", .rule_count = 2, .rules = {RULE_FALLING_DIAGONAL, RULE_RISING_DIAGONAL}},
    {'W', "windoku", .rule_count = 1, .rules = {RULE_WINDOKU}},
    {'C', "colour", .rule_count = 1, .rules = {RULE_DISJOINT_GROUPS}},
};

/* `letter` is 0 without a header. */
static bool read_variant(const char *page, char letter, Layout *layout, Error *error) {
    for (size_t index = 0; index < COUNT_OF(variants) && letter != 'S'; index++) {
        if (letter != '\0' ? letter != variants[index].letter
                           : ascii_find(page, variants[index].page) == NULL) {
            continue;
        }
        for (unsigned at = 0; at < variants[index].rule_count; at++) {
            layout_add_rule(layout, variants[index].rules[at]);
        }
        return variants[index].unsupported == NULL ||
               error_set(error, "SudokuWiki links with %s are not supported",
                         variants[index].unsupported);
    }
    return letter == '\0' || letter == 'S' ||
           error_set(error, "SudokuWiki's variant '%c' is not supported", letter);
}

static bool take_number(const char **data, unsigned width, unsigned base, uint32_t *number) {
    *number = 0;
    for (unsigned at = 0; at < width; at++) {
        const unsigned digit = ascii_base_36(*(*data)++);
        if (digit >= base) {
            return false;
        }
        *number = *number * base + digit;
    }
    return true;
}

static bool refuse_cell(unsigned size, unsigned cell, Error *error) {
    return error_set(error, "this link is damaged at r%uc%u", cell / size + 1, cell % size + 1);
}

/* Bit 0 flags a given, and the others are a set of digits. */
static bool read_pairs(const char *data, Puzzle *puzzle, Error *error) {
    DigitSet candidates[CELLS];
    for (unsigned cell = 0; cell < CELLS; cell++) {
        uint32_t number = 0;
        const bool is_number = take_number(&data, 2, 32, &number);
        candidates[cell] = number >> 1;
        puzzle->cells[cell].is_given = (number & 1) != 0;
        if (!is_number ||
            (puzzle->cells[cell].is_given && digit_set_count(candidates[cell]) != 1)) {
            return refuse_cell(SIZE, cell, error);
        }
    }
    for (unsigned cell = 0; cell < CELLS; cell++) {
        if (puzzle->cells[cell].is_given || marks_is_placed(puzzle->rules, candidates, cell)) {
            puzzle->cells[cell].value = digit_set_first(candidates[cell]);
        } else {
            puzzle->cells[cell].centre = candidates[cell];
        }
    }
    return true;
}

/* The givens are numbered first, then the entries, then the sets of candidates. */
static bool read_numbered(const char *data, unsigned width, Puzzle *puzzle, Error *error) {
    const unsigned size = puzzle->rules->size;
    for (unsigned cell = 0; cell < size * size; cell++) {
        uint32_t number = 0;
        if (!take_number(&data, width, 36, &number) || number > 2 * size + digit_set_all(size)) {
            return refuse_cell(size, cell, error);
        }
        if (number > 2 * size) {
            puzzle->cells[cell].centre = number - 2 * size;
        } else if (number > 0) {
            puzzle->cells[cell] =
                (Cell){.value = (Digit)((number - 1) % size + 1), .is_given = number <= size};
        }
    }
    return true;
}

bool sudokuwiki_decode(Findings *findings, const char *page, const char *data, Puzzle *puzzle,
                       Error *error) {
    const size_t length = strlen(data);
    const bool has_header = length > HEADER_LENGTH && ascii_is_upper(data[0]) &&
                            ascii_is_among(data[1], "49GP") && data[2] == 'B';
    const unsigned size = has_header ? ascii_base_36(data[1]) : SIZE;
    const unsigned width = size == 4 ? 1 : size == SIZE ? 2 : size == 16 ? 4 : 5;
    const size_t expected = has_header               ? HEADER_LENGTH + width * size * size
                            : length > CELLS * 3 / 2 ? 2 * CELLS
                                                     : CELLS;
    Layout layout = layout_classic(size);
    if (!read_variant(page, (char)(has_header ? data[0] : '\0'), &layout, error) ||
        !findings_make_puzzle(findings, &layout, puzzle, error)) {
        return false;
    }
    if (length != expected) {
        return error_set(error, "the puzzle in this link has %zu characters, not %zu", length,
                         expected);
    }
    if (has_header) {
        return read_numbered(data + HEADER_LENGTH, width, puzzle, error);
    }
    return length > CELLS
               ? read_pairs(data, puzzle, error)
               : symbols_decode(&(SymbolGrid){.size = SIZE, .symbols = (const Symbol *)data},
                                puzzle->cells, error);
}

void sudokuwiki_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    static const char digits[] = ASCII_DIGITS "abcdefghijklmnopqrstuvwxyz";
    (void)writer;
    g_string_append(out, "https://www.sudokuwiki.org/sudoku.htm?bd=");
    if ((puzzle_parts(puzzle) & (PART_ENTRIES | PART_CENTRE_MARKS)) == 0) {
        line_append_with_zeros(puzzle, out);
    } else {
        g_string_append(out, "S9B");
        for (const Cell *cell = puzzle->cells; cell < puzzle->cells + CELLS; cell++) {
            const unsigned unplaced = cell->centre != 0 ? 2 * SIZE + cell->centre : 0;
            const unsigned number =
                cell->value == 0 ? unplaced : cell->value + (cell->is_given ? 0U : SIZE);
            g_string_append_printf(out, "%c%c", digits[number / 36], digits[number % 36]);
        }
    }
    g_string_append_c(out, '\n');
}
