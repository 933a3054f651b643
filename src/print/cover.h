/* A booklet's first page: its title, one of its grids, and its contents. */
#ifndef SUDOKU_PRINT_COVER_H
#define SUDOKU_PRINT_COVER_H

#include "pagination.h"

/* Draws it on an empty page, which it ends. */
void cover_draw(Renderer *renderer, Pages *pages, const BookPlan *plan);

#endif
