/* Traces the edge of a set of cells, by walking clockwise along their outer sides. */
#include "outline.h"

typedef struct {
    int row, column;
} Spot;

/* One side of a cell, walked clockwise: towards the side that follows it in `outwards`. */
typedef struct {
    Spot spot;
    unsigned side;
} Edge;

/* For each row, a bit for each column. */
typedef uint32_t Bitmap[FIGURE_MAX_SIZE];

typedef struct {
    Bitmap inside;
    Bitmap walked[OUTLINE_SIDE_COUNT];
    FigureCorner *corners;
    size_t count;
} Tracer;

static const Spot outwards[OUTLINE_SIDE_COUNT] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

static Spot step(Spot spot, unsigned side) {
    const Spot move = outwards[side % OUTLINE_SIDE_COUNT];
    return (Spot){spot.row + move.row, spot.column + move.column};
}

static bool has(const Bitmap bitmap, Spot spot) {
    return spot.row >= 0 && spot.row < FIGURE_MAX_SIZE && spot.column >= 0 &&
           spot.column < FIGURE_MAX_SIZE && (bitmap[spot.row] >> spot.column & 1) != 0;
}

static void add(Bitmap bitmap, Spot spot) {
    bitmap[spot.row] |= (uint32_t)1 << spot.column;
}

static Edge next_edge(const Tracer *tracer, Edge edge) {
    const Spot ahead = step(edge.spot, edge.side + 1);
    if (!has(tracer->inside, ahead)) {
        return (Edge){edge.spot, (edge.side + 1) % OUTLINE_SIDE_COUNT};
    }
    const Spot around = step(ahead, edge.side);
    if (has(tracer->inside, around)) {
        return (Edge){around, (edge.side + OUTLINE_SIDE_COUNT - 1) % OUTLINE_SIDE_COUNT};
    }
    return (Edge){ahead, edge.side};
}

/* Where the edge ends, and the next turns away from it. */
static FigureCorner corner_between(Edge edge, Edge next) {
    const Spot out = outwards[edge.side];
    const Spot end = step(out, edge.side + 1);
    const Spot both = step(out, next.side);
    return (FigureCorner){.x = (uint8_t)(edge.spot.column + (end.column > 0)),
                          .y = (uint8_t)(edge.spot.row + (end.row > 0)),
                          .inward_x = (int8_t)-both.column,
                          .inward_y = (int8_t)-both.row};
}

static void trace_loop(Tracer *tracer, Edge edge) {
    while (!has(tracer->walked[edge.side], edge.spot)) {
        add(tracer->walked[edge.side], edge.spot);
        const Edge next = next_edge(tracer, edge);
        if (next.side != edge.side) {
            tracer->corners[tracer->count++] = corner_between(edge, next);
        }
        edge = next;
    }
    tracer->corners[tracer->count - 1].ends_loop = true;
}

static Spot spot_of(unsigned size, unsigned cell) {
    return (Spot){(int)(cell / size), (int)(cell % size)};
}

size_t outline_find_corners(unsigned size, const uint16_t *cells, size_t count,
                            FigureCorner *corners) {
    Tracer tracer = {.corners = corners};
    for (size_t at = 0; at < count; at++) {
        add(tracer.inside, spot_of(size, cells[at]));
    }
    for (size_t at = 0; at < count; at++) {
        const Spot spot = spot_of(size, cells[at]);
        for (unsigned side = 0; side < OUTLINE_SIDE_COUNT; side++) {
            if (!has(tracer.inside, step(spot, side)) && !has(tracer.walked[side], spot)) {
                trace_loop(&tracer, (Edge){spot, side});
            }
        }
    }
    return tracer.count;
}
