/* Builds SudokuPad puzzles in its short dialect, and says what was inferred from them. */
#ifndef TESTS_FORMATS_SUDOKUPAD_TEXT_H
#define TESTS_FORMATS_SUDOKUPAD_TEXT_H

#include "reading.h"

/* An empty 9x9 with boxes, these further members, and this rules text. `solution` may be NULL. The
 * caller frees it. */
char *sudokupad_text(const char *members, const char *rules, const char *solution);
/* The clues as a .sudoku file has them, between commas and without "inferred", for the caller to
 * free. */
char *sudokupad_list_clues(const Puzzle *puzzle);
/* Fails the test unless our format keeps the puzzle as it is, and our links keep its clues and its
 * solution, and draw no more than its unexplained drawings besides. */
void sudokupad_check_round_trips(const Puzzle *puzzle);

#endif
