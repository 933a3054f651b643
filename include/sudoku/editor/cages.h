/* What the editor works out about killer cages, for the panel. */
#ifndef SUDOKU_EDITOR_CAGES_H
#define SUDOKU_EDITOR_CAGES_H

#include "sudoku/core/cage.h"
#include "sudoku/core/rules.h"

/* The sets of digits that can still fill a cage. */
typedef struct {
    const Clue *cage; /* NULL if there is none with a sum */
    CageSets fitting;
} CageCombinations;

/* The cells by which some cages differ from whole houses of one kind, and their sum. */
typedef struct {
    unsigned house_count; /* 0 if nothing is known */
    const House *house;   /* the first of them */
    bool sticks_out; /* the cells are outside the houses; otherwise they are the rest of them */
    CellSet cells;
    int sum;
} HouseBalance;

typedef struct {
    unsigned digit_sum;  /* of a killer's selected cells, if all are filled */
    unsigned cage_count; /* of those wholly selected */
    unsigned sum;
    HouseBalance balance;
} SelectionSums;

#endif
