/* The links of Sudoku Exchange: 81 digits, or a short form in which each character is a digit and
 * the number of empty cells after it. */
#ifndef FORMATS_SUDOKUEXCHANGE_SUDOKUEXCHANGE_H
#define FORMATS_SUDOKUEXCHANGE_SUDOKUEXCHANGE_H

#include "containers/links.h"

/* Reads either form. */
ReadLink sudokuexchange_read_link;
/* Writes the long form. */
WritePuzzle sudokuexchange_write;

#endif
