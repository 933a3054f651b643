/* One digit's candidates as the bits of a word, for the searches that need no other digit. */
#ifndef LOGIC_DIGIT_MAP_H
#define LOGIC_DIGIT_MAP_H

#include "board.h"

/* Some of a map's cells, and some of its houses. */
typedef uint64_t Spots;
typedef uint64_t MapHouses;

typedef struct {
    Digit digit;
    Spots all;
    CellIndex cells[WIDE_BITS];
    Spots seen[WIDE_BITS];
    MapHouses houses_of[WIDE_BITS];
    /* The full houses that still need the digit. */
    unsigned house_count;
    uint16_t houses[WIDE_BITS];
    Spots spots_of[WIDE_BITS];
} DigitMap;

enum {
    MOST_SHOWN_TEMPLATES = 4
};

/* A template is a way to put the digit once in every house of the map, and never in two cells that
 * see each other. In any solution the digit's cells are one. */
typedef struct {
    Spots used;     /* by any of them */
    unsigned count; /* exact up to MOST_SHOWN_TEMPLATES */
    Spots shown[MOST_SHOWN_TEMPLATES];
    uint64_t ticks;
} Templates;

/* Maps the digit's candidates outside `barred`. Returns false if there are none, or too many for a
 * word, which takes fewer than 17 givens in a 9x9 grid. The board must be indexed. */
bool digit_map_make(DigitMap *map, const Board *board, Digit digit, const CellSet *barred);
CellSet digit_map_cells(const DigitMap *map, Spots spots);
/* Finds the templates. If they take too long, it says that every cell is used. */
Templates digit_map_templates(const DigitMap *map);

#endif
