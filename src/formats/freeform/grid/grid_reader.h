/* Reads grids from a stream of lines. Blank lines and borders divide both a grid's bands and one
 * grid from the next, so lines are gathered until the grids among them can be told apart. */
#ifndef FORMATS_FREEFORM_GRID_GRID_READER_H
#define FORMATS_FREEFORM_GRID_GRID_READER_H

#include "common/results.h"
#include "text/line.h"

typedef struct GridReader GridReader;

/* A reader that adds to `results`. The caller frees it with grid_reader_free. */
GridReader *grid_reader_create(Results *results);
void grid_reader_free(GridReader *reader);

/* Whether it holds nothing back. */
bool grid_reader_is_idle(const GridReader *reader);
/* The size of the last grid, by which it judges a damaged one; 0 before the first. */
unsigned grid_reader_last_size(const GridReader *reader);
/* Takes a row, a border, a blank line or a line of a trailing section. Returns false for prose. */
bool grid_reader_add_line(GridReader *reader, const Line *line);
/* Takes prose or a comment, which may be the next grid's heading. */
void grid_reader_add_prose(GridReader *reader, const Line *line);
/* Something else follows, or nothing: reads all that it holds. */
void grid_reader_flush(GridReader *reader);
/* The same before a puzzle on one line. The caller gets the captions that the heading named as
 * such; other prose there is more likely about the whole collection. */
Captions grid_reader_flush_for_line(GridReader *reader);

#endif
