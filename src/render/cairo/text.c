/* Draws the text of a figure. A board has hundreds of digits, so plain ASCII goes to Cairo as runs
 * of glyphs, whose images it keeps; anything else is laid out by Pango. */
#include "text.h"

#include <string.h>

/* Wide enough that no line of a figure wraps, in cells. */
#define UNLIMITED_WIDTH 100

enum {
    RUN_CAPACITY = 256
};

/* Glyphs of one font and colour. */
typedef struct {
    const Typeface *typeface;
    double size;
    Rgba colour;
    int count;
    cairo_glyph_t glyphs[RUN_CAPACITY];
} Run;

static void flush(const Surface *surface, Run *run) {
    if (run->count > 0) {
        surface_use_colour(surface, run->colour);
        cairo_set_font_face(surface->cairo, run->typeface->face);
        cairo_set_font_size(surface->cairo, run->size);
        cairo_show_glyphs(surface->cairo, run->glyphs, run->count);
        run->count = 0;
    }
}

/* Returns false if the typeface lacks one of the characters. */
static bool measure_ascii(const Typeface *typeface, const char *text, double *width) {
    for (const unsigned char *at = (const unsigned char *)text; *at != '\0'; at++) {
        if (*at >= ASCII_COUNT || typeface->glyphs[*at] == 0) {
            return false;
        }
        *width += typeface->advances[*at];
    }
    return true;
}

static void draw_laid_out(const Surface *surface, const FigureShape *shape, double size, Point at) {
    const Paragraph paragraph = {figure_text(surface->figure, shape), (float)size,
                                 (float)(UNLIMITED_WIDTH * surface->cell), .most_lines = 1,
                                 .is_bold = shape->style.is_bold};
    if (!shape->style.is_left_aligned) {
        at.x -= fonts_measure(surface->fonts, &paragraph).width / 2;
    }
    surface_use_colour(surface, surface_colour(surface, &shape->style));
    fonts_show(surface->cairo, fonts_lay_out(surface->fonts, &paragraph), at.x, at.y);
}

static void add_text(const Surface *surface, const FigureShape *shape, Run *run) {
    const Typeface *typeface = fonts_typeface(surface->fonts, shape->style.is_bold);
    const char *text = figure_text(surface->figure, shape);
    const Rgba colour = surface_colour(surface, &shape->style);
    const double height = fmax(surface_snap(surface, shape->text.height * surface->cell), 1);
    const double size = height / typeface->digit_height;
    Point at = surface_point(surface, shape->text.at);
    at.y = surface_snap(surface, at.y + height / 2);
    double width = 0;
    if (!measure_ascii(typeface, text, &width)) {
        draw_laid_out(surface, shape, size, at);
        return;
    }
    if (typeface != run->typeface || size != run->size || colour != run->colour) {
        flush(surface, run);
        run->typeface = typeface;
        run->size = size;
        run->colour = colour;
    }
    at.x -= shape->style.is_left_aligned ? 0 : width * size / 2;
    for (const unsigned char *code = (const unsigned char *)text; *code != '\0'; code++) {
        if (run->count == RUN_CAPACITY) {
            flush(surface, run);
        }
        run->glyphs[run->count++] =
            (cairo_glyph_t){typeface->glyphs[*code], surface_snap(surface, at.x), at.y};
        at.x += typeface->advances[*code] * size;
    }
}

void text_draw_layer(const Surface *surface, FigureLayer layer) {
    const Figure *figure = surface->figure;
    Run run = {.count = 0};
    for (size_t index = 0; index < figure->shape_count; index++) {
        const FigureShape *shape = &figure->shapes[index];
        if (shape->kind == SHAPE_TEXT && shape->style.layer == layer) {
            add_text(surface, shape, &run);
        }
    }
    flush(surface, &run);
}
