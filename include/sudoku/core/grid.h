/* The vocabulary of every grid: digits, sets of digits, cells and their names. */
#ifndef SUDOKU_CORE_GRID_H
#define SUDOKU_CORE_GRID_H

#include "sudoku/base/text.h"

#include <string.h>

enum {
    GRID_MIN_SIZE = 4,
    GRID_DEFAULT_SIZE = 9,
    GRID_MAX_SIZE = 25,
    GRID_MAX_CELLS = GRID_MAX_SIZE * GRID_MAX_SIZE,
    COLOUR_COUNT = 9,
    COLOUR_BITS = 4, /* enough for a colour's number */
};

typedef uint8_t Digit;      /* 1 to the grid's size; 0 is no digit */
typedef uint32_t DigitSet;  /* bit 0 is the digit 1 */
typedef uint16_t CellIndex; /* in reading order, from 0 */
typedef uint16_t ColourSet; /* bit 0 is colour 1, so the digit_set functions serve it too */

/* Both are 0 in a jigsaw, whose regions stand in for boxes. */
typedef struct {
    uint8_t height;
    uint8_t width;
} BoxShape;

/* The squarest shape that is no taller than wide. A prime size has none: 0 by 0. */
BoxShape box_shape_usual(unsigned size);

/* What a cell holds. The marks are the player's own, never computed candidates. */
typedef struct {
    Digit value;
    bool is_given; /* only with a value */
    ColourSet colours;
    DigitSet corner;
    DigitSet centre;
    DigitSet allowed; /* a sukaku's clue: the only digits this cell may take; 0 is no clue */
    /* For each bit of a colour's number, the candidates whose colour has that bit. */
    DigitSet mark_colours[COLOUR_BITS];
} Cell;

/* The set of that digit alone; for 0, the empty set. */
static inline DigitSet digit_set_of(unsigned digit) {
    return ((DigitSet)1 << digit) >> 1;
}

/* The digits from 1 to `size`. */
static inline DigitSet digit_set_all(unsigned size) {
    return ((DigitSet)1 << size) - 1;
}

/* Whether the digit is in the set; 0 never is. */
static inline bool digit_set_has(DigitSet set, unsigned digit) {
    return (set & digit_set_of(digit)) != 0;
}

/* How many digits it has. Written out, since for baseline x86-64 gcc turns __builtin_popcount into
 * a library call. */
static inline unsigned digit_set_count(DigitSet set) {
    set -= set >> 1 & 0x55555555;
    set = (set & 0x33333333) + (set >> 2 & 0x33333333);
    return ((set + (set >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
}

/* The smallest digit of a set that is not empty. */
static inline Digit digit_set_first(DigitSet set) {
    return (Digit)(__builtin_ctz(set) + 1);
}

/* The largest digit of a set that is not empty. */
static inline Digit digit_set_last(DigitSet set) {
    return (Digit)(32 - __builtin_clz(set));
}

/* Whether it has at most one digit. */
static inline bool digit_set_is_single(DigitSet set) {
    return (set & (set - 1)) == 0;
}

/* The digits from `low` to `high`. Either may lie outside the grid's digits. */
static inline DigitSet digit_set_range(int32_t low, int32_t high) {
    return digit_set_all((unsigned)CLAMP(high, 0, GRID_MAX_SIZE)) &
           ~digit_set_all((unsigned)CLAMP(low - 1, 0, GRID_MAX_SIZE));
}

/* Removes the smallest digit from a set that is not empty, and returns it. */
static inline Digit digit_set_pop(DigitSet *set) {
    const Digit digit = digit_set_first(*set);
    *set &= *set - 1;
    return digit;
}

/* The cell in that row and column, both from 0. */
static inline CellIndex cell_at(unsigned size, unsigned row, unsigned column) {
    return (CellIndex)(row * size + column);
}

/* The lowest of the cell's colours; 0 if it has none. */
static inline unsigned cell_first_colour(const Cell *cell) {
    return cell->colours != 0 ? digit_set_first(cell->colours) : 0;
}

/* The colour of one candidate, from 1 to COLOUR_COUNT; 0 is none. It need not be a mark. */
static inline unsigned cell_mark_colour(const Cell *cell, unsigned digit) {
    unsigned colour = 0;
    for (unsigned bit = 0; bit < COLOUR_BITS; bit++) {
        colour |= (unsigned)digit_set_has(cell->mark_colours[bit], digit) << bit;
    }
    return colour;
}

/* Gives the candidate that colour, or none for 0. */
static inline void cell_set_mark_colour(Cell *cell, unsigned digit, unsigned colour) {
    for (unsigned bit = 0; bit < COLOUR_BITS; bit++) {
        cell->mark_colours[bit] &= ~digit_set_of(digit);
        cell->mark_colours[bit] |= digit_set_of(digit) * (colour >> bit & 1);
    }
}

/* The candidates that have a colour. */
static inline DigitSet cell_coloured_marks(const Cell *cell) {
    DigitSet digits = 0;
    for (unsigned bit = 0; bit < COLOUR_BITS; bit++) {
        digits |= cell->mark_colours[bit];
    }
    return digits;
}

/* Whether the two hold the same, marks and colours included. */
static inline bool cell_equals(Cell a, Cell b) {
    return a.value == b.value && a.is_given == b.is_given && a.colours == b.colours &&
           a.corner == b.corner && a.centre == b.centre && a.allowed == b.allowed &&
           memcmp(a.mark_colours, b.mark_colours, sizeof a.mark_colours) == 0;
}

/* The cell without the player's work. */
static inline Cell cell_clue(Cell cell) {
    return (Cell){.value = cell.is_given ? cell.value : 0,
                  .is_given = cell.is_given,
                  .allowed = cell.allowed};
}

/* As in line format, by digit. */
#define DIGIT_SYMBOLS ".123456789ABCDEFGHIJKLMNOP"

/* The digit's character in line format; a full stop for 0. */
static inline char digit_symbol(unsigned digit) {
    return DIGIT_SYMBOLS[digit];
}

/* The digit for 1-9 or A-P; otherwise 0. */
Digit digit_from_symbol(char symbol);
/* The symbols side by side: "139". */
void digit_set_append(DigitSet set, GString *out);

typedef struct {
    char text[sizeof "r25c25"];
} CellName;

/* "r3c5", as a value to put in a message, or appended. */
CellName cell_name(unsigned size, CellIndex cell);
void cell_append_name(unsigned size, CellIndex cell, GString *out);
/* "r1c1, r1c7". */
void cell_append_names(unsigned size, const CellIndex *cells, size_t count, GString *out);
/* Reads a name in either case from the start of `string`. Returns its length, or 0 if it does not
 * name a cell of this grid. */
size_t cell_parse_name(unsigned size, const char *string, CellIndex *cell);

#endif
