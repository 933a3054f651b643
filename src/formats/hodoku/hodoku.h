/* A line of HoDoKu's library: ":technique:candidates:grid:deleted:eliminations:placements:extra".
 * The last three fields are a test's answer, and no part of the position. */
#ifndef FORMATS_HODOKU_HODOKU_H
#define FORMATS_HODOKU_HODOKU_H

#include "common/results.h"
#include "text/line.h"

/* Where the grid's field starts, if the line is one of these; otherwise NULL. */
const char *hodoku_find(const Line *line);
/* Adds the puzzle, whole or damaged, whose grid hodoku_find found at `text`. */
void hodoku_read(Results *results, const Line *line, const char *text);

#endif
