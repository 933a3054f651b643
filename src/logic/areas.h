/* What the rule of 45 needs from a layout: areas of full houses, whose total is known, and how the
 * clues with sums ("cages") lie across their edges. A zeroed Areas is empty. */
#ifndef LOGIC_AREAS_H
#define LOGIC_AREAS_H

#include "sets.h"
#include "sudoku/core/rules.h"

/* A cage that is partly in an area, or one of the area's cells that is in no cage. */
typedef struct {
    uint16_t clue;   /* or NO_CLUE */
    CellIndex cell;  /* the one in no cage */
    PlaceSet inside; /* of the cage's cells */
} Straddler;

/* One full house, some neighbouring lines, or two boxes. Its houses share no cell. */
typedef struct {
    uint16_t house_count;
    uint16_t houses[GRID_MAX_SIZE];
    int remainder; /* its total, less the cages wholly inside */
    size_t first_straddler, straddler_count;
} Area;

typedef struct {
    Area *items;
    size_t count;
    Straddler *straddlers; /* each area has a range of them */
} Areas;

/* Lists the areas that some cage touches; there are none without cages. The caller frees them. */
Areas areas_make(const Rules *rules);
void areas_free(Areas *areas);

#endif
