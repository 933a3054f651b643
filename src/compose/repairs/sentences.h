/* Puts a slip into words, and chooses the cells that show it. */
#ifndef SUDOKU_COMPOSE_REPAIRS_SENTENCES_H
#define SUDOKU_COMPOSE_REPAIRS_SENTENCES_H

#include "slips.h"

/* Fills the repair's `text`, `cells` and `focus`. Any lost digit must have been found. */
void slip_describe(const Slip *slip, const TypedGrid *typed, const char *symbols, Repair *repair);

#endif
