/* The reader's second half: hands each line to the format that it belongs to, or else to freeform/,
 * so that puzzles of any formats may stand among prose and among each other. */
#ifndef FORMATS_SCANNER_H
#define FORMATS_SCANNER_H

#include "common/results.h"
#include "text/input.h"

typedef struct Scanner Scanner;

/* A scanner that adds to `results`. The caller frees it with scanner_free. */
Scanner *scanner_create(Results *results);
void scanner_free(Scanner *scanner);

/* Whether the line is a puzzle of 81 digits and dots that needs no further look. If so, it counts
 * as read, and making the puzzle is left to the caller. */
bool scanner_passes_plain_line(Scanner *scanner, const RawLine *line);
/* Whether no part of a puzzle is held. If so, `context` stands for all that bears on later lines.
 */
bool scanner_is_between_puzzles(const Scanner *scanner, uint64_t *context);
/* Takes a line of valid UTF-8. What it holds may reach the results only with a later line. */
void scanner_feed(Scanner *scanner, const RawLine *raw);
/* Gives up what was held back. A document that is still open is at fault if `is_true_end`. */
void scanner_finish(Scanner *scanner, bool is_true_end);

#endif
