/* Sudoku Maker: its JSON, and its links, which carry that packed with lz-string. */
#ifndef FORMATS_SUDOKUMAKER_SUDOKUMAKER_H
#define FORMATS_SUDOKUMAKER_SUDOKUMAKER_H

#include "containers/json.h"
#include "containers/links.h"

/* Whether the value has a format's version and a puzzle with a list of cells. */
bool sudokumaker_is_puzzle(const json_t *value);
/* Adds the puzzle, or damage that names what is wrong or not supported. */
void sudokumaker_read(Results *results, Place place, json_t *file);
/* Unpacks the link and reads its JSON. */
ReadLink sudokumaker_read_link;

#endif
