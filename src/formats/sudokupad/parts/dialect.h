/* SudokuPad's text, which is JSON or a shortened dialect of it. */
#ifndef FORMATS_SUDOKUPAD_PARTS_DIALECT_H
#define FORMATS_SUDOKUPAD_PARTS_DIALECT_H

#include "containers/json.h"

/* Parses either form into JSON with the long keys, for the caller to free. NULL comes with the
 * error. */
json_t *dialect_parse(const char *text, Error *error);

#endif
