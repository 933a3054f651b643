/* f-puzzles: its JSON, and the links of f-puzzles and SudokuPad that carry it packed. */
#ifndef FORMATS_FPUZZLES_FPUZZLES_H
#define FORMATS_FPUZZLES_FPUZZLES_H

#include "containers/json.h"
#include "containers/links.h"

/* Whether the value has a size and a grid of objects. */
bool fpuzzles_is_puzzle(const json_t *value);
/* Adds the puzzle, or damage that names what is wrong or not supported. */
void fpuzzles_read(Results *results, Place place, json_t *object);
/* Where packed JSON starts in a word, whatever address is before it; or NULL. */
const char *fpuzzles_find_data(const char *word);
/* Unpacks the link and reads its JSON. */
ReadLink fpuzzles_read_link;

/* Write a link to f-puzzles, and one to SudokuPad. */
WritePuzzle fpuzzles_write;
WritePuzzle fpuzzles_write_for_sudokupad;
/* They lose disjoint groups in a jigsaw, and drawings that are off the centres of cells. */
FindLosses fpuzzles_also_loses;

#endif
