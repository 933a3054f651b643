/* Draws a link as an arc, so that it passes beside the candidates that lie in line between its
 * ends. */
#include "sudoku/diagram/arrows.h"

#include <glib.h>
#include <math.h>

/* In cells. */
#define LINE_WIDTH 0.04F
#define PAST_LINE_WIDTH 0.028F
#define CLEARANCE 0.19F    /* from the middle of a candidate to the end of its arrow */
#define MOST_SKIPPED 0.35F /* of a short arrow, at each end */
#define LEAST_BULGE 0.05F
#define BULGE_FOR_A_CELL 0.045F
#define MOST_BULGE 0.2F

enum {
    POINT_COUNT = 13
};

static bool find_candidate(const Figure *figure, unsigned cell, char symbol, FigurePoint *at) {
    for (size_t index = 0; index < figure->shape_count; index++) {
        const FigureShape *shape = &figure->shapes[index];
        unsigned own = 0;
        if (shape->kind == SHAPE_TEXT && shape->style.role == ROLE_BADGE_TEXT &&
            figure_text(figure, shape)[0] == symbol &&
            figure_cell_at(figure, shape->text.at, &own) && own == cell) {
            *at = shape->text.at;
            return true;
        }
    }
    return false;
}

static FigureStyle style_of(LinkArrow arrow) {
    const FigureRole role = arrow.is_strong ? ROLE_STRONG_LINK : ROLE_WEAK_LINK;
    return (FigureStyle){LAYER_TOP, arrow.is_past ? ROLE_PAST_LINK : role,
                         .line_width = arrow.is_past ? PAST_LINE_WIDTH : LINE_WIDTH,
                         .is_dashed = !arrow.is_strong, .has_arrowhead = true};
}

void diagram_add_arrow(Figure *figure, LinkArrow arrow) {
    FigurePoint from;
    FigurePoint to;
    if (arrow.from_cell == arrow.to_cell ||
        !find_candidate(figure, arrow.from_cell, arrow.from_symbol, &from) ||
        !find_candidate(figure, arrow.to_cell, arrow.to_symbol, &to)) {
        return;
    }
    const FigurePoint way = {to.x - from.x, to.y - from.y};
    const float length = hypotf(way.x, way.y);
    const float skipped = MIN(CLEARANCE / length, MOST_SKIPPED);
    const float bulge = MIN(LEAST_BULGE + BULGE_FOR_A_CELL * length, MOST_BULGE) / length;
    FigurePoint points[POINT_COUNT];
    for (unsigned at = 0; at < POINT_COUNT; at++) {
        const float along = skipped + (1 - 2 * skipped) * (float)at / (POINT_COUNT - 1);
        const float aside = bulge * 4 * along * (1 - along);
        points[at] = (FigurePoint){from.x + way.x * along + way.y * aside,
                                   from.y + way.y * along - way.x * aside};
    }
    figure_add_path(figure, style_of(arrow), points, POINT_COUNT);
}
