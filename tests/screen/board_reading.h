/* Reads the character board back from a stage's canvas. */
#ifndef TESTS_SCREEN_BOARD_READING_H
#define TESTS_SCREEN_BOARD_READING_H

#include "stage.h"

typedef struct {
    unsigned size;
    Area cells[GRID_MAX_CELLS]; /* of no width if out of view */
    Area whole;                 /* with the border */
} ShownBoard;

/* Where the cells are on the canvas. */
ShownBoard board_find(const Stage *stage);
/* Opens the first puzzle of a pack, such as "killer". */
void board_open_pack(Stage *stage, const char *name);
/* Runs `:set cells SIZE`. */
void board_set_cell_size(Stage *stage, unsigned size);
/* The marks that a cell shows in one ink, with runs written out. */
DigitSet board_read_marks(const Stage *stage, Area cell, Ink ink);
/* How many places of the area have that character, that ink or that backdrop. */
int board_count_character(const Stage *stage, Area area, uint32_t character);
int board_count_ink(const Stage *stage, Area area, Ink ink);
int board_count_backdrop(const Stage *stage, Area area, Backdrop backdrop);

#endif
