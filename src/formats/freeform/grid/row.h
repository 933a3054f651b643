/* A line that may be a row of a grid, and the ways of cutting it into cells. Which way is right,
 * and whether a line without values is a row or a border, depends on the lines around it. */
#ifndef FORMATS_FREEFORM_GRID_ROW_H
#define FORMATS_FREEFORM_GRID_ROW_H

#include "common/token.h"

#define ROW_BARS "|!:&"

typedef enum {
    CUT_WORDS,      /* at any separators, however many */
    CUT_CHARACTERS, /* every other character is a cell */
    CUT_TABS,       /* from here on, a field may be empty */
    CUT_COMMAS,
    CUT_SEMICOLONS,
    CUT_BARS,
    CUT_DOUBLE_BARS, /* "||" and "][" are one bar */
    CUT_COUNT,
} Cut;

typedef enum {
    ROW_VALUES, /* has a digit or a letter */
    ROW_SIGNS,  /* an empty row or a border */
    ROW_VOID,   /* separators alone: an empty row or a spacer */
} RowKind;

/* The first few bits of Row.signs. */
enum {
    SIGN_DOT = 1,
    SIGN_ZERO = 2,
    SIGN_UNDERSCORE = 4,
};

typedef struct {
    char *text; /* owned; labels in words and trailing prose are blanked out */
    uint64_t number;
    RowKind kind;
    unsigned blank_lines;       /* before it */
    unsigned gap;               /* before it: the weight of the blank lines and borders */
    unsigned counts[CUT_COUNT]; /* of the pieces that each cut gives */
    unsigned clean_cuts;        /* as bits: those whose every piece could be a cell */
    unsigned signs;             /* as bits: its kinds of sign, zero included, as for blanks */
    bool counts_up;             /* as the labels of columns do */
    bool has_star_frame;        /* the border above it is Simple Sudoku's */
} Row;

/* Whether every piece of this cut could be a cell. */
static inline bool row_cuts_cleanly(const Row *row, Cut cut) {
    return (row->clean_cuts >> cut & 1) != 0;
}

/* Whether the cut is at the separators of a spreadsheet. */
static inline bool cut_is_sheet(Cut cut) {
    return cut >= CUT_TABS && cut <= CUT_SEMICOLONS;
}

/* Makes the row, whose text the caller frees. Returns false, with no row, if the line is prose. */
bool row_make(const Line *line, Row *row);
/* Stores up to `capacity` pieces, and returns how many there are. */
unsigned row_cut(const Row *row, Cut cut, Token *tokens, unsigned capacity);
/* The place of a character in the row's text. */
Place row_place(const Row *row, const char *at);
/* Where its first cell or frame is. */
Place row_start(const Row *row);

#endif
