/* What a layout looks like: the grid's lines and every clue, as shapes. */
#ifndef SUDOKU_CORE_RULES_FIGURE_H
#define SUDOKU_CORE_RULES_FIGURE_H

#include "sudoku/core/rules.h"

/* Resets the figure to the empty grid of these rules. Each clue is drawn by its RuleType, and its
 * shapes carry its index in the layout. */
void rules_draw(const Rules *rules, Figure *figure);

#endif
