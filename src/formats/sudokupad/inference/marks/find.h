/* Each of these makes marks of one kind of drawing, from those that are not yet taken. */
#ifndef FORMATS_SUDOKUPAD_INFERENCE_MARKS_FIND_H
#define FORMATS_SUDOKUPAD_INFERENCE_MARKS_FIND_H

#include "sudokupad/inference/marks/scene.h"

/* Cages, with a number or without. */
void find_cages(Scene *scene);
/* Numbers outside the grid, with a slanted arrow or without. */
void find_outside_clues(Scene *scene);
/* Dots, letters and signs on edges, and digits on corners. */
void find_border_marks(Scene *scene);
/* Arrows that leave a circle or a pill. */
void find_arrows(Scene *scene);
/* Diagonals and lines, with whatever is at their ends. */
void find_lines(Scene *scene);
/* Chevrons, discs, squares and shading. It comes last, since bulbs and circles look like discs. */
void find_cell_marks(Scene *scene);

#endif
