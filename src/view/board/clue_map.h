/* The shapes that a puzzle's rules draw, sorted by cell, which is how characters can show them. */
#ifndef SUDOKU_VIEW_BOARD_CLUE_MAP_H
#define SUDOKU_VIEW_BOARD_CLUE_MAP_H

#include "sudoku/core/rules.h"

enum {
    CLUE_LABEL_SIZE = 8
};

typedef struct {
    uint16_t cage, shade; /* the same for the cells of one shape; 0 is none */
    bool falls, rises;    /* a diagonal line crosses the cell */
    char label[CLUE_LABEL_SIZE];
} CellClues;

typedef struct {
    const Rules *rules;
    bool has_cages;
    CellClues cells[GRID_MAX_CELLS];
} ClueMap;

/* Reads the figure of the rules, which must outlive the map. */
void clue_map_make(ClueMap *map, const Rules *rules);

#endif
