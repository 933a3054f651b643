/* Single lines of text, and the ruled lines between them. */
#ifndef SUDOKU_PRINT_TYPESET_H
#define SUDOKU_PRINT_TYPESET_H

#include "sudoku/render/pages.h"

#define SOFT_GREY 0.3F

/* How wide the text is on one line. */
float typeset_width(Renderer *renderer, TextBlock line);
/* Draws one line, shrunk a little if it is too wide and then cut short. Returns the width that it
 * took. */
float typeset_line(Renderer *renderer, Pages *pages, TextBlock line, FigurePoint at);
/* Draws a line to the right from `at`. One thinner than a point is grey. */
void typeset_rule(Pages *pages, FigurePoint at, float length, float thickness);
/* A copy with a capital at its start, for the caller to free. */
char *typeset_capitalise(const char *word);

#endif
