/* Works out the cells of an edge, a corner, a row, a column or a diagonal from one of them. */
#include "tools/spot_shape.h"

static const Heading straight[SPOT_TURNS] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
static const Heading slanted[SPOT_TURNS] = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}};

/* So many half cells from the cell's middle. */
static BoardSpot anchor_of(unsigned size, CellIndex cell, Heading way, int distance) {
    return (BoardSpot){(int8_t)(2 * (int)(cell % size) + 1 + way.across * distance),
                       (int8_t)(2 * (int)(cell / size) + 1 + way.down * distance)};
}

/* The rectangle that has the cell and its neighbour at opposite ends. */
static Spot between(unsigned size, CellIndex cell, Heading way) {
    Spot spot = {.anchor = anchor_of(size, cell, way, 1), .way = way};
    CellIndex other = cell;
    if (!heading_step(size, way, &other)) {
        return spot;
    }
    for (unsigned row = MIN(cell, other) / size; row <= MAX(cell, other) / size; row++) {
        for (unsigned column = MIN(cell % size, other % size);
             column <= MAX(cell % size, other % size); column++) {
            spot.cells[spot.count++] = cell_at(size, row, column);
        }
    }
    return spot;
}

static Spot through(unsigned size, CellIndex cell, Heading way) {
    Spot spot = {.way = way, .heading = way};
    while (heading_step(size, (Heading){(int8_t)-way.down, (int8_t)-way.across}, &cell)) {
    }
    spot.anchor = anchor_of(size, cell, way, -2);
    spot.count = heading_ray(size, way, cell, spot.cells);
    return spot;
}

Spot spot_shape(Placement placement, unsigned size, CellIndex cell, unsigned turn) {
    switch (placement) {
    case PLACE_EDGE:
        return between(size, cell, straight[turn]);
    case PLACE_CORNER:
        return between(size, cell, slanted[turn]);
    case PLACE_OUTSIDE:
        /* It starts above the grid. */
        return through(size, cell, straight[(turn + 1) % SPOT_TURNS]);
    case PLACE_DIAGONAL:
        return through(size, cell, slanted[turn]);
    default:
        return (Spot){
            .cells = {cell}, .count = 1, .anchor = anchor_of(size, cell, (Heading){0}, 0)};
    }
}
