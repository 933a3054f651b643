/* Measures the room that a shape takes. */
#include "sudoku/figure/figure.h"

#include <glib.h>
#include <math.h>

static FigureBounds around(FigurePoint middle, float half_width, float half_height) {
    return (FigureBounds){{middle.x - half_width, middle.y - half_height},
                          {middle.x + half_width, middle.y + half_height}};
}

static FigureBounds turned(FigureBounds box, float degrees) {
    if (degrees == 0) {
        return box;
    }
    const float cosine = fabsf(cosf(degrees * (float)G_PI / 180));
    const float sine = fabsf(sinf(degrees * (float)G_PI / 180));
    const float across = (box.to.x - box.from.x) / 2;
    const float down = (box.to.y - box.from.y) / 2;
    return around(figure_halfway(box.from, box.to), across * cosine + down * sine,
                  across * sine + down * cosine);
}

static void take_in(FigureBounds *box, FigurePoint point) {
    box->from = (FigurePoint){MIN(box->from.x, point.x), MIN(box->from.y, point.y)};
    box->to = (FigurePoint){MAX(box->to.x, point.x), MAX(box->to.y, point.y)};
}

static FigureBounds text_bounds(const Figure *figure, const FigureShape *shape) {
    const float length = (float)g_utf8_strlen(figure_text(figure, shape), -1);
    const float half_width = length * shape->text.height * FIGURE_DIGIT_WIDTH / 2;
    FigurePoint middle = shape->text.at;
    middle.x += shape->style.is_left_aligned ? half_width : 0;
    return around(middle, half_width, shape->text.height / 2);
}

FigureBounds figure_bounds(const Figure *figure, const FigureShape *shape) {
    FigureBounds box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    switch (shape->kind) {
    case SHAPE_CIRCLE:
        return around(shape->circle.centre, shape->circle.radius, shape->circle.radius);
    case SHAPE_RECTANGLE:
        return turned((FigureBounds){shape->rectangle.from, shape->rectangle.to}, shape->angle);
    case SHAPE_TEXT:
        return turned(text_bounds(figure, shape), shape->angle);
    case SHAPE_PATH:
        for (uint32_t at = 0; at < shape->path.count; at++) {
            take_in(&box, figure_points(figure, shape)[at]);
        }
        break;
    case SHAPE_AREA:
        for (uint32_t at = 0; at < shape->area.corners.count; at++) {
            const FigureCorner corner = figure->corners[shape->area.corners.first + at];
            take_in(&box, (FigurePoint){corner.x, corner.y});
        }
        break;
    }
    return box.from.x <= box.to.x ? box : (FigureBounds){{0, 0}, {0, 0}};
}
