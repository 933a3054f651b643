/* Our own format, .sudoku, which docs/sudoku-format.md describes. Reading checks everything,
 * because a Document trusts its puzzle. */
#ifndef FORMATS_NATIVE_NATIVE_H
#define FORMATS_NATIVE_NATIVE_H

#include "containers/json_stream.h"

#define NATIVE_NAME "sudoku-tui"

/* Whether the value says that it is in this format, of any version. */
bool native_is_file(const json_t *value);
/* Adds every puzzle of a whole file. Fails the results unless this version can read it. */
void native_read_file(Results *results, Place place, json_t *file);
/* For reading a puzzle at a time: whether the text so far is a header that ends by opening the list
 * of puzzles. Fails the results if it is one that this version cannot read. */
bool native_opens_list(Results *results, const JsonPiece *start);
/* Reads an item of that list, or checks what is left of the file after it. */
void native_read_piece(Results *results, const JsonPiece *piece);
/* Writes all that a puzzle has. */
WritePuzzle native_write;

#endif
