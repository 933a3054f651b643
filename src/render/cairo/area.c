/* Draws a set of cells, or its outline. Dashes are laid out for each side alone, so that every
 * corner is solid and both ends of a side look the same. */
#include "area.h"

/* In cells. */
#define DASH_LENGTH 0.075
#define DASH_GAP 0.05

typedef struct {
    const Surface *surface;
    Rgba colour;
    double line_width;
    double inset;
    double dash, gap;
} Pen;

/* On pixels, the outer edge of an inset line is a whole number of them from the grid's line, which
 * makes it the same on all sides. */
static Pen make_pen(const Surface *surface, const FigureShape *area) {
    Pen pen = {surface, surface_colour(surface, &area->style),
               .inset = area->area.inset * surface->cell};
    if (area->style.line_width > 0) {
        pen.line_width = surface_line_width(surface, &area->style);
    }
    if (surface_is_pixels(surface) && pen.inset > 0) {
        const double offset = (1 - pen.line_width) / 2;
        pen.inset = surface_snap(surface, pen.inset + offset) - offset;
    }
    const double shortest = surface_is_pixels(surface) ? 2 : 1;
    pen.dash = fmax(surface_snap(surface, DASH_LENGTH * surface->cell), shortest);
    pen.gap = fmax(surface_snap(surface, DASH_GAP * surface->cell), shortest);
    return pen;
}

static Point corner_point(const Pen *pen, FigureCorner corner) {
    const Surface *surface = pen->surface;
    const Point on_grid = surface_point(surface, (FigurePoint){corner.x, corner.y});
    const double half = pen->line_width / 2;
    return (Point){surface_snap(surface, on_grid.x + corner.inward_x * pen->inset - half) + half,
                   surface_snap(surface, on_grid.y + corner.inward_y * pen->inset - half) + half};
}

static void add_dash(const Pen *pen, Point from, Point to) {
    if (surface_is_pixels(pen->surface)) {
        raster_fill(&pen->surface->raster, (int)from.x, (int)from.y, (int)to.x, (int)to.y,
                    pen->colour);
    } else {
        cairo_rectangle(pen->surface->cairo, from.x, from.y, to.x - from.x, to.y - from.y);
    }
}

/* What is left over after whole dashes goes to the two at the ends. */
static void add_dashed_side(const Pen *pen, Point a, Point b) {
    const double half = pen->line_width / 2;
    const Point from = {fmin(a.x, b.x) - half, fmin(a.y, b.y) - half};
    const Point to = {fmax(a.x, b.x) + half, fmax(a.y, b.y) + half};
    const bool is_level = a.y == b.y;
    const double length = is_level ? to.x - from.x : to.y - from.y;
    const double period = pen->dash + pen->gap;
    const int gaps = (int)fmax((length - pen->dash) / period, 0);
    const double lead = surface_snap(pen->surface, (length - gaps * period - pen->dash) / 2);
    for (int index = 0; index <= gaps; index++) {
        const double start = index == 0 ? 0 : lead + index * period;
        const double end = index == gaps ? length : lead + index * period + pen->dash;
        if (is_level) {
            add_dash(pen, (Point){from.x + start, from.y}, (Point){from.x + end, to.y});
        } else {
            add_dash(pen, (Point){from.x, from.y + start}, (Point){to.x, from.y + end});
        }
    }
}

/* Adds one loop to the path, open by `gap` at its first corner. Returns its number of corners. */
static uint32_t add_loop(const Pen *pen, const FigureCorner *corners, Point gap, bool is_dashed) {
    cairo_t *cairo = pen->surface->cairo;
    uint32_t count = 1;
    while (!corners[count - 1].ends_loop) {
        count++;
    }
    const Point first = corner_point(pen, corners[0]);
    Point from = {first.x + gap.x, first.y};
    cairo_move_to(cairo, from.x, from.y);
    for (uint32_t at = 1; at <= count; at++) {
        const Point to =
            at < count ? corner_point(pen, corners[at]) : (Point){first.x, first.y + gap.y};
        if (is_dashed) {
            add_dashed_side(pen, from, to);
        } else {
            cairo_line_to(cairo, to.x, to.y);
        }
        from = to;
    }
    if (gap.x == 0 && !is_dashed) {
        cairo_close_path(cairo);
    }
    return count;
}

void area_draw(const Surface *surface, const FigureShape *area) {
    const Pen pen = make_pen(surface, area);
    const FigureCorner *corners = surface->figure->corners + area->area.corners.first;
    const bool is_dashed = area->style.is_dashed && pen.line_width > 0;
    Point gap = {surface_snap(surface, area->area.gap.x * surface->cell),
                 surface_snap(surface, area->area.gap.y * surface->cell)};
    for (uint32_t at = 0; at < area->area.corners.count; gap = (Point){0, 0}) {
        at += add_loop(&pen, corners + at, gap, is_dashed);
    }
    surface_use_colour(surface, pen.colour);
    if (is_dashed || pen.line_width == 0) {
        cairo_fill(surface->cairo);
    } else {
        cairo_set_line_width(surface->cairo, pen.line_width);
        cairo_stroke(surface->cairo);
    }
}
