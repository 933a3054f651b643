/* Traces the edge of a set of cells, by walking clockwise along their outer sides. */
#include "outline.h"

enum {
    SIDE_COUNT = 4
};

typedef struct {
    int row, column;
} Spot;

/* One side of a cell, walked clockwise: towards the side that follows it in `outwards`. */
typedef struct {
    Spot spot;
    unsigned side;
} Edge;

typedef struct {
    int size;
    CellSet inside;
    CellSet walked[SIDE_COUNT];
} Shape;

static const Spot outwards[SIDE_COUNT] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

HPDF_Point outline_point_in_cell(unsigned size, unsigned cell, float across, float down) {
    const unsigned row = cell / size;
    return (HPDF_Point){(float)(cell % size) * CELL_UNITS + across,
                        -((float)row * CELL_UNITS + down)};
}

static Spot step(Spot spot, unsigned side) {
    const Spot move = outwards[side % SIDE_COUNT];
    return (Spot){spot.row + move.row, spot.column + move.column};
}

static unsigned cell_of(const Shape *shape, Spot spot) {
    return (unsigned)(spot.row * shape->size + spot.column);
}

static bool is_inside(const Shape *shape, Spot spot) {
    return spot.row >= 0 && spot.row < shape->size && spot.column >= 0 &&
           spot.column < shape->size && cell_set_has(&shape->inside, cell_of(shape, spot));
}

static Edge next_edge(const Shape *shape, Edge edge) {
    const Spot ahead = step(edge.spot, edge.side + 1);
    if (!is_inside(shape, ahead)) {
        return (Edge){edge.spot, (edge.side + 1) % SIDE_COUNT};
    }
    const Spot around = step(ahead, edge.side);
    return is_inside(shape, around) ? (Edge){around, (edge.side + SIDE_COUNT - 1) % SIDE_COUNT}
                                    : (Edge){ahead, edge.side};
}

/* Where the inset edge meets the inset edge that follows it. */
static HPDF_Point corner(const Shape *shape, Edge edge, Edge next, float inset) {
    const Spot out = outwards[edge.side];
    const Spot end = step(out, edge.side + 1);
    const Spot both = step(out, next.side);
    return outline_point_in_cell((unsigned)shape->size, cell_of(shape, edge.spot),
                                 (float)(1 + end.column) * CELL_UNITS / 2 -
                                     (float)both.column * inset,
                                 (float)(1 + end.row) * CELL_UNITS / 2 - (float)both.row * inset);
}

static void trace_loop(HPDF_Page page, Shape *shape, Edge edge, float inset) {
    bool is_started = false;
    while (!cell_set_has(&shape->walked[edge.side], cell_of(shape, edge.spot))) {
        cell_set_add(&shape->walked[edge.side], cell_of(shape, edge.spot));
        const Edge next = next_edge(shape, edge);
        if (next.side != edge.side) {
            const HPDF_Point point = corner(shape, edge, next, inset);
            (is_started ? HPDF_Page_LineTo : HPDF_Page_MoveTo)(page, point.x, point.y);
            is_started = true;
        }
        edge = next;
    }
    if (is_started) {
        HPDF_Page_ClosePath(page);
    }
}

void outline_trace(HPDF_Page page, unsigned size, const House *house, float inset) {
    Shape shape = {.size = (int)size};
    cell_set_add_all(&shape.inside, house->cells, house->cell_count);
    for (unsigned at = 0; at < house->cell_count; at++) {
        const Spot spot = {house->cells[at] / shape.size, house->cells[at] % shape.size};
        for (unsigned side = 0; side < SIDE_COUNT; side++) {
            if (!is_inside(&shape, step(spot, side))) {
                trace_loop(page, &shape, (Edge){spot, side}, inset);
            }
        }
    }
}
