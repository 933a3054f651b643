/* SudokuPad's own format: its text in either dialect, and the links that carry that packed. It
 * holds drawings and no rules. parts/ reads what it holds, and inference/ guesses the rules. */
#ifndef FORMATS_SUDOKUPAD_SUDOKUPAD_H
#define FORMATS_SUDOKUPAD_SUDOKUPAD_H

#include "containers/json.h"
#include "containers/links.h"

/* Whether the value has rows of cells, and some part that only SudokuPad has. */
bool sudokupad_is_puzzle(const json_t *value);
/* Adds the puzzle, or damage that names what is wrong or not supported. */
void sudokupad_read(Results *results, Place place, json_t *object);

/* Whether a line is a puzzle in the short dialect, which is no JSON. */
bool sudokupad_is_short_text(const char *line);
/* Reads the text of either dialect. */
void sudokupad_read_text(Results *results, Place place, const char *text);

/* Where the packed text starts in a word, after "scl" or "ctc"; or NULL. */
const char *sudokupad_find_data(const char *word);
/* Unpacks the link and reads its text. */
ReadLink sudokupad_read_link;
/* Where the name of a puzzle starts in any other link to SudokuPad; or NULL. */
const char *sudokupad_find_name(const char *word);
/* Says why such a link cannot be read. */
ReadLink sudokupad_refuse_link;

#endif
