/* Adds shapes to a figure. */
#include "sudoku/figure/figure.h"

#include "outline.h"
#include "sudoku/base/memory.h"

#include <stdlib.h>
#include <string.h>

void figure_reset(Figure *figure, unsigned size) {
    figure->size = size;
    figure->margin = (FigureMargin){0};
    figure->clue = FIGURE_NO_CLUE;
    figure->shape_count = 0;
    figure->point_count = 0;
    figure->cell_count = 0;
    figure->corner_count = 0;
    figure->character_count = 0;
}

void figure_free(Figure *figure) {
    free(figure->shapes);
    free(figure->points);
    free(figure->cells);
    free(figure->corners);
    free(figure->characters);
    *figure = (Figure){0};
}

void figure_need_margin(Figure *figure, FigureMargin margin) {
    const FigureMargin old = figure->margin;
    figure->margin = (FigureMargin){MAX(old.left, margin.left), MAX(old.top, margin.top),
                                    MAX(old.right, margin.right), MAX(old.bottom, margin.bottom)};
}

/* Returns `array`, perhaps moved, with `added` more items at its end. */
static void *append(void *array, size_t *count, size_t *capacity, const void *items, size_t added,
                    size_t item_size) {
    char *grown = memory_reserve(array, capacity, *count + added + 1, item_size);
    memcpy(grown + *count * item_size, items, added * item_size);
    *count += added;
    return grown;
}

static FigureShape *add_shape(Figure *figure, FigureShapeKind kind, FigureStyle style) {
    figure->shapes = memory_reserve(figure->shapes, &figure->shape_capacity,
                                    figure->shape_count + 1, sizeof(FigureShape));
    FigureShape *shape = &figure->shapes[figure->shape_count++];
    *shape =
        (FigureShape){.kind = kind, .style = style, .clue = figure->clue, .area = {.inset = 0}};
    return shape;
}

FigureShape *figure_add_path(Figure *figure, FigureStyle style, const FigurePoint *points,
                             size_t count) {
    FigureShape *shape = add_shape(figure, SHAPE_PATH, style);
    shape->path = (FigureRange){(uint32_t)figure->point_count, (uint32_t)count};
    figure->points = append(figure->points, &figure->point_count, &figure->point_capacity, points,
                            count, sizeof(FigurePoint));
    return shape;
}

FigureShape *figure_add_line(Figure *figure, FigureStyle style, FigurePoint from, FigurePoint to) {
    const FigurePoint ends[] = {from, to};
    return figure_add_path(figure, style, ends, COUNT_OF(ends));
}

FigureShape *figure_add_circle(Figure *figure, FigureStyle style, FigurePoint centre,
                               float radius) {
    FigureShape *shape = add_shape(figure, SHAPE_CIRCLE, style);
    shape->circle.centre = centre;
    shape->circle.radius = radius;
    return shape;
}

FigureShape *figure_add_rectangle(Figure *figure, FigureStyle style, FigurePoint from,
                                  FigurePoint to) {
    FigureShape *shape = add_shape(figure, SHAPE_RECTANGLE, style);
    shape->rectangle.from = from;
    shape->rectangle.to = to;
    return shape;
}

FigureShape *figure_add_area(Figure *figure, FigureStyle style, const uint16_t *cells, size_t count,
                             float inset) {
    FigureShape *shape = add_shape(figure, SHAPE_AREA, style);
    shape->area.inset = inset;
    shape->area.cells = (FigureRange){(uint32_t)figure->cell_count, (uint32_t)count};
    figure->cells = append(figure->cells, &figure->cell_count, &figure->cell_capacity, cells, count,
                           sizeof(uint16_t));
    figure->corners =
        memory_reserve(figure->corners, &figure->corner_capacity,
                       figure->corner_count + OUTLINE_SIDE_COUNT * count + 1, sizeof(FigureCorner));
    const size_t corner_count =
        outline_find_corners(figure->size, cells, count, figure->corners + figure->corner_count);
    shape->area.corners = (FigureRange){(uint32_t)figure->corner_count, (uint32_t)corner_count};
    figure->corner_count += corner_count;
    return shape;
}

FigureShape *figure_add_text(Figure *figure, FigureStyle style, FigurePoint at, float height,
                             const char *text) {
    FigureShape *shape = add_shape(figure, SHAPE_TEXT, style);
    shape->text.at = at;
    shape->text.height = height;
    shape->text.first = (uint32_t)figure->character_count;
    figure->characters = append(figure->characters, &figure->character_count,
                                &figure->character_capacity, text, strlen(text) + 1, 1);
    return shape;
}

FigureShape *figure_add_copy(Figure *figure, FigureStyle style, size_t index) {
    FigureShape *shape = add_shape(figure, SHAPE_PATH, style);
    *shape = figure->shapes[index];
    shape->style = style;
    memset(shape->tag, 0, sizeof shape->tag);
    return shape;
}

bool figure_cell_at(const Figure *figure, FigurePoint point, unsigned *cell) {
    const float side = (float)figure->size;
    if (!(point.x >= 0 && point.x < side && point.y >= 0 && point.y < side)) {
        return false;
    }
    *cell = (unsigned)point.y * figure->size + (unsigned)point.x;
    return true;
}
