/* Tables that techniques need about a set of rules, beyond what Rules has. A Geometry retains its
 * rules and owns its lists; a zeroed one may be freed. */
#ifndef LOGIC_GEOMETRY_H
#define LOGIC_GEOMETRY_H

#include "areas.h"

/* Two houses that share at least two cells. */
typedef struct {
    uint16_t house; /* always full */
    uint16_t other;
    PlaceSet places;       /* the shared cells, in `house` */
    PlaceSet other_places; /* and in `other` */
} Crossing;

typedef struct {
    const Rules *rules;
    /* The houses of more than two cells, in the order in which they are searched: boxes, columns,
     * rows, the other full houses, and after `full_count` those that are not full. */
    uint16_t *scan;
    unsigned box_count, full_count, scan_count;
    CellSet *house_cells;  /* by house */
    CellTable peers;       /* those in the cell's box, then its row, its column and the rest */
    CellTable full_houses; /* the cell's, in the same order */
    CellTable memberships; /* pairs: a house of the scan, and the cell's place in it */
    Crossing *crossings;   /* in scan order, so the first `box_crossing_count` start from a box */
    size_t box_crossing_count, crossing_count;
    Areas areas;
    bool has_cages, has_other_relations;
} Geometry;

/* Builds the tables. The caller frees them. */
Geometry geometry_make(const Rules *rules);
void geometry_free(Geometry *geometry);

/* The places in the house of those of `cells` that are in it. */
PlaceSet geometry_places(const Geometry *geometry, unsigned house, const CellSet *cells);
/* The first house that holds both cells, or NO_HOUSE. */
uint16_t geometry_shared_house(const Geometry *geometry, CellIndex a, CellIndex b);

/* Whether the cell is one of the house's. */
static inline bool geometry_house_has(const Geometry *geometry, unsigned house, unsigned cell) {
    return cell_set_has(&geometry->house_cells[house], cell);
}

/* Whether the house has a cell for each digit, and so must hold them all. */
static inline bool geometry_is_full(const Geometry *geometry, unsigned house) {
    return rules_house_is_full(geometry->rules, &geometry->rules->houses[house]);
}

#endif
