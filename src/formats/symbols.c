#include "symbols.h"

#include "ascii.h"
#include "text/line.h"

#include <string.h>

enum {
    NOT_A_CELL = UINT8_MAX,
    LETTER_COUNT = 26,
};

typedef struct {
    unsigned size;
    uint16_t counts[UINT8_MAX + 1];
    bool is_letters;    /* a is 1 */
    bool is_zero_based; /* 0 is 1, as in hexadecimal */
    Symbol blank;       /* the commonest symbol that could be one; 0 if there is none */
} Alphabet;

bool symbol_is_blank(int character) {
    return character == '.' || ascii_is_among(character, "0_*-+?");
}

bool symbols_size_is_known(size_t size) {
    return size >= GRID_MIN_SIZE && size <= GRID_MAX_SIZE &&
           box_shape_usual((unsigned)size).height > 0;
}

unsigned symbols_size_for_cells(size_t count) {
    unsigned size = GRID_MIN_SIZE;
    while (size < GRID_MAX_SIZE && size * size < count) {
        size++;
    }
    return size * size == count && symbols_size_is_known(size) ? size : 0;
}

static unsigned count_of_letter(const Alphabet *alphabet, unsigned letter) {
    return alphabet->counts['a' + letter] + alphabet->counts['A' + letter];
}

/* Capitals that 1-9 A-P could hold are taken as that, so that a sparse grid in line format keeps
 * its values. */
static bool uses_letters(const Alphabet *alphabet) {
    for (unsigned number = 1; number <= GRID_MAX_SIZE; number++) {
        if (alphabet->counts[symbol_of_number(number)] > 0) {
            return false;
        }
    }
    for (unsigned letter = 0; letter < alphabet->size; letter++) {
        if (alphabet->counts['a' + letter] > 0 ||
            (alphabet->counts['A' + letter] > 0 && letter + 10 > alphabet->size)) {
            return true;
        }
    }
    return false;
}

/* What the symbol would stand for in a grid that is large enough; 0 if it is no value. */
static unsigned worth(const Alphabet *alphabet, Symbol symbol) {
    if (symbol >= SYMBOL_NUMBER) {
        return symbol - SYMBOL_NUMBER + (unsigned)alphabet->is_zero_based;
    }
    if (!ascii_is_alphanumeric(symbol)) {
        return 0;
    }
    if (alphabet->is_letters) {
        return ascii_is_letter(symbol) ? ascii_base_36(symbol) - 9 : 0;
    }
    return ascii_base_36(symbol) + alphabet->is_zero_based;
}

static Symbol commonest_blank(const Alphabet *alphabet) {
    Symbol best = 0;
    for (const char *at = "._*-+?xXoOeE"; *at != '\0'; at++) {
        const Symbol symbol = (Symbol)*at;
        const bool is_value = ascii_is_letter(symbol) && worth(alphabet, symbol) <= alphabet->size;
        if (!is_value && alphabet->counts[symbol] > alphabet->counts[best]) {
            best = symbol;
        }
    }
    return best;
}

/* Zero is a value in a large grid that has no more zeros than any value could have. */
static bool uses_zero_as_value(const Alphabet *alphabet) {
    const unsigned size = alphabet->size;
    const unsigned zeros = alphabet->counts['0'];
    if (size <= GRID_DEFAULT_SIZE || alphabet->is_letters || zeros == 0 || zeros > size) {
        return false;
    }
    const bool has_other_blanks = alphabet->blank != 0 || alphabet->counts[' '] > 0;
    return has_other_blanks ||
           alphabet->counts[symbol_of_number(size)] + count_of_letter(alphabet, size - 10) == 0;
}

static void survey(const SymbolGrid *grid, Alphabet *alphabet) {
    *alphabet = (Alphabet){.size = grid->size};
    for (unsigned cell = 0; cell < grid->size * grid->size; cell++) {
        alphabet->counts[grid->symbols[cell]]++;
    }
    alphabet->counts[0] = 0;
    alphabet->is_letters = uses_letters(alphabet);
    alphabet->blank = commonest_blank(alphabet);
    alphabet->is_zero_based = uses_zero_as_value(alphabet);
    /* A stray sign among zeros is a slip, not a second kind of blank; a capital O is a zero. */
    if (!alphabet->is_zero_based && (alphabet->blank | 0x20) != 'o' &&
        alphabet->counts['0'] > alphabet->counts[alphabet->blank]) {
        alphabet->blank = '0';
    }
}

static uint8_t value_of(const Alphabet *alphabet, Symbol symbol) {
    const unsigned value = worth(alphabet, symbol);
    if (value >= 1 && value <= alphabet->size) {
        return (uint8_t)value;
    }
    const bool is_blank = symbol == '.' || symbol == '0' || symbol == ' ' ||
                          (symbol != 0 && symbol == alphabet->blank) ||
                          (ascii_is_letter(symbol) && (symbol ^ 0x20) == alphabet->blank);
    return is_blank ? 0 : NOT_A_CELL;
}

static bool describe_fault(const Alphabet *alphabet, unsigned cell, Symbol symbol, Error *error) {
    const unsigned size = alphabet->size;
    g_autoptr(GString) what = g_string_new(NULL);
    cell_append_name(size, (CellIndex)cell, what);
    if (symbol >= SYMBOL_NUMBER) {
        g_string_append_printf(what, " holds %u", symbol - SYMBOL_NUMBER);
    } else if (symbol > ' ' && symbol != LINE_FOREIGN) {
        g_string_append_printf(what, " holds '%c'", symbol);
    } else {
        g_string_append(what, " holds something");
    }
    error_set(error, "%s, which is neither a value of a %ux%u grid%s nor this grid's empty cell",
              what->str, size, size, alphabet->is_zero_based ? " that counts from 0" : "");
    return false;
}

static bool decode_plainly(const SymbolGrid *grid, Cell *cells) {
    bool is_plain = grid->size <= GRID_DEFAULT_SIZE;
    for (unsigned cell = 0; cell < grid->size * grid->size; cell++) {
        const Symbol symbol = grid->symbols[cell];
        const Digit value = (Digit)(symbol == '.' ? 0 : symbol - '0');
        is_plain &= value <= grid->size;
        cells[cell] = (Cell){.value = value, .is_given = value != 0};
    }
    return is_plain;
}

bool symbols_decode(SymbolGrid *grid, Cell *cells, Error *error) {
    if (decode_plainly(grid, cells)) {
        return true;
    }
    Alphabet alphabet;
    survey(grid, &alphabet);
    for (unsigned cell = 0; cell < grid->size * grid->size; cell++) {
        const uint8_t value = value_of(&alphabet, grid->symbols[cell]);
        if (value == NOT_A_CELL) {
            grid->fault = cell;
            return describe_fault(&alphabet, cell, grid->symbols[cell], error);
        }
        cells[cell] = (Cell){.value = value, .is_given = value != 0};
    }
    return true;
}

/* Whether a given repeats in one of the rectangles that tile the grid. */
static bool repeats_within(unsigned size, const Cell *cells, BoxShape tile) {
    DigitSet seen[GRID_MAX_SIZE] = {0};
    for (unsigned cell = 0; cell < size * size; cell++) {
        const unsigned index = cell / size / tile.height * tile.height + cell % size / tile.width;
        const DigitSet digit = cells[cell].is_given ? digit_set_of(cells[cell].value) : 0;
        if ((seen[index] & digit) != 0) {
            return true;
        }
        seen[index] |= digit;
    }
    return false;
}

BoxShape symbols_infer_boxes(unsigned size, const Cell *cells) {
    const BoxShape usual = box_shape_usual(size);
    if (size == GRID_DEFAULT_SIZE || !repeats_within(size, cells, usual)) {
        return usual;
    }
    for (uint8_t side = usual.height; side >= 2; side--) {
        const BoxShape shapes[] = {{side, (uint8_t)(size / side)}, {(uint8_t)(size / side), side}};
        for (unsigned index = 0; index < 2 && size % side == 0; index++) {
            if (!repeats_within(size, cells, shapes[index])) {
                return shapes[index];
            }
        }
    }
    return usual;
}

bool symbols_are_consistent(unsigned size, const Symbol *symbols) {
    Cell cells[GRID_MAX_CELLS];
    return symbols_decode(&(SymbolGrid){.size = size, .symbols = symbols}, cells, NULL) &&
           !repeats_within(size, cells, (BoxShape){(uint8_t)size, 1}) &&
           !repeats_within(size, cells, symbols_infer_boxes(size, cells));
}

bool symbols_make_puzzle(Findings *findings, SymbolGrid *grid, Puzzle *puzzle, Error *error) {
    Cell cells[GRID_MAX_CELLS];
    if (!symbols_decode(grid, cells, error)) {
        return false;
    }
    const BoxShape box = grid->box.height > 0 ? grid->box : symbols_infer_boxes(grid->size, cells);
    *puzzle = puzzle_make(findings_classic_rules(findings, box));
    memcpy(puzzle->cells, cells, grid->size * grid->size * sizeof(Cell));
    return true;
}
