/* Writes small things straight into an image's pixels. A board has thousands of dashes and
 * hundreds of digits, and Cairo's cost for each call would add up to milliseconds. */
#ifndef SUDOKU_RENDER_CAIRO_RASTER_H
#define SUDOKU_RENDER_CAIRO_RASTER_H

#include "sudoku/figure/role.h"

#include <cairo.h>

/* Opaque pixels, with nothing between the rows. Cairo keeps no copy of an image that it draws
 * on, so its calls and these may alternate. */
typedef struct {
    uint32_t *pixels; /* NULL if the surface is no image */
    int width, height;
} Raster;

/* How much of each pixel a glyph covers, out of 255. */
typedef struct {
    int left, top; /* from the glyph's origin */
    int width, height;
    uint8_t coverage[];
} Stamp;

/* The pixels of any surface that has them. */
Raster raster_of(cairo_surface_t *surface);
/* Both blend in the colour, and leave out what lies outside the image. */
void raster_fill(const Raster *raster, int left, int top, int right, int bottom, Rgba colour);
void raster_stamp(const Raster *raster, const Stamp *stamp, int x, int y, Rgba colour);

/* Has Cairo draw the glyph once. The caller frees the result with g_free. */
Stamp *stamp_create(cairo_font_face_t *face, double size, unsigned long glyph);

#endif
