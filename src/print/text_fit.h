/* Makes text of any length fit a width: by shrinking it, wrapping it or cutting it short. */
#ifndef SUDOKU_PRINT_TEXT_FIT_H
#define SUDOKU_PRINT_TEXT_FIT_H

#include "lettering.h"

/* One line, shrunk a little if it is too wide and then cut short. Returns the width it took. */
float text_fit_draw_line(Lettering *lettering, HPDF_Page page, HPDF_Point at, const char *string,
                         Style style, float width);

/* Appends up to `limit` lines, each ending in a line feed, and returns how many. */
unsigned text_fit_wrap(Lettering *lettering, const char *string, Style style, float width,
                       unsigned limit, GString *lines);

#endif
