/* Draws the text of a figure. Plain ASCII goes glyph by glyph, which is quick enough for a board
 * full of marks; anything else is laid out by Pango. */
#include "text.h"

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
    const TextBlock paragraph = {figure_text(surface->figure, shape), (float)size,
                                 .is_bold = shape->style.is_bold};
    if (!shape->style.is_left_aligned) {
        at.x -= fonts_measure(surface->fonts, &paragraph).width / 2;
    }
    surface_use_colour(surface, surface_colour(surface, &shape->style));
    fonts_show(surface->cairo, fonts_lay_out(surface->fonts, &paragraph), at.x, at.y);
}

void text_draw(const Surface *surface, const FigureShape *shape) {
    const bool is_bold = shape->style.is_bold;
    const Typeface *typeface = fonts_typeface(surface->fonts, is_bold);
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
    at.x -= shape->style.is_left_aligned ? 0 : width * size / 2;
    for (const unsigned char *code = (const unsigned char *)text; *code != '\0'; code++) {
        if (surface_is_pixels(surface)) {
            const Stamp *stamp = fonts_stamp(surface->fonts, is_bold, (unsigned)height, *code);
            raster_stamp(&surface->raster, stamp, (int)surface_snap(surface, at.x), (int)at.y,
                         colour);
        } else {
            surface_use_colour(surface, colour);
            cairo_set_font_face(surface->cairo, typeface->face);
            cairo_set_font_size(surface->cairo, size);
            cairo_show_glyphs(surface->cairo, &(cairo_glyph_t){typeface->glyphs[*code], at.x, at.y},
                              1);
        }
        at.x += typeface->advances[*code] * size;
    }
}
