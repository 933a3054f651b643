/* The drawings that came with a puzzle, as shapes. */
#ifndef SUDOKU_DIAGRAM_DRAWINGS_H
#define SUDOKU_DIAGRAM_DRAWINGS_H

#include "sudoku/diagram/clues.h"

/* Adds them, and a margin that holds them. For characters it adds only those that no clue explains,
 * each with the sign and the hue that come nearest. */
void drawings_add(const Extras *extras, Medium medium, Figure *figure);

#endif
