/* Seeded puzzles on which the searches run for seconds, or as good as for ever. */
#ifndef TESTS_SLOW_PUZZLES_H
#define TESTS_SLOW_PUZZLES_H

#include "sudoku/core/puzzle.h"

enum {
    SLOW_PUZZLE_ENDLESS = 3 /* the index of a 25x25 killer that no search finishes */
};

/* The name of each, then NULL. */
const char *slow_puzzle_name(size_t index);
/* The caller frees it. */
Puzzle slow_puzzle_make(size_t index);
/* Writes the endless one as a .sudoku file. */
void slow_puzzle_save_endless(const char *path);

#endif
