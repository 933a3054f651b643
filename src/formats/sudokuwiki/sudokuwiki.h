/* SudokuWiki's links, with three encodings of a board: 81 digits; pairs in base 32; and a header
 * such as "S9B" before numbers in base 36. */
#ifndef FORMATS_SUDOKUWIKI_SUDOKUWIKI_H
#define FORMATS_SUDOKUWIKI_SUDOKUWIKI_H

#include "containers/links.h"

/* Returns the word if it is a packed board without an address; otherwise NULL. */
const char *sudokuwiki_find_data(const char *word);
/* Reads any of the encodings. The page's name tells the variant if the data does not. */
ReadLink sudokuwiki_read_link;
/* Writes 81 digits, or the form with a header if there are entries or marks. */
WritePuzzle sudokuwiki_write;

#endif
