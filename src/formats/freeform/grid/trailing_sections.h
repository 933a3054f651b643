/* What may follow a grid and still belong to its puzzle: the position and the candidates of Simple
 * Sudoku and HoDoKu, the moves in their saved games, and the sections of an .sdk file. Such a
 * grid's puzzle is held back until something else comes. */
#ifndef FORMATS_FREEFORM_GRID_TRAILING_SECTIONS_H
#define FORMATS_FREEFORM_GRID_TRAILING_SECTIONS_H

#include "common/results.h"
#include "sdk/sdk.h"
#include "text/line.h"

/* A zeroed one holds nothing. */
typedef struct {
    Puzzle puzzle; /* a 9x9 */
    FormatId format;
    Place place;
    /* A grid that agrees with it: its position if candidates follow, or else a puzzle of its own.
     */
    Puzzle second;
    FormatId second_format;
    Place second_place;
    Error fault; /* in what followed; its message is empty if there is none */
    SdkSection section;
    unsigned section_rows;
    bool has_removals;
    DigitSet removed[CLASSIC_CELLS];
} TrailingSections;

/* Takes the puzzle of a grid: as progress in the one that is held, to hold it, or as a result. */
void trailing_add_grid(TrailingSections *held, Results *results, FormatId format, Place place,
                       Puzzle *puzzle, bool may_go_on);
/* Whether the line is a move, or a section's name or row. */
bool trailing_wants(const TrailingSections *held, const Line *line);
/* Takes such a line. It is passed over if no puzzle is held. */
void trailing_add_line(TrailingSections *held, Results *results, const Line *line);
/* Adds the puzzle that is held, if there is one, whole or damaged. */
void trailing_release(TrailingSections *held, Results *results);

#endif
