/* The fonts: glyphs for the digits of a figure, and Pango's layouts for all other text. */
#ifndef SUDOKU_RENDER_CAIRO_FONTS_H
#define SUDOKU_RENDER_CAIRO_FONTS_H

#include "module.h"
#include "raster.h"

#include <pango/pangocairo.h>

enum {
    ASCII_COUNT = 128
};

/* One weight of the board's font. Lengths are parts of the font's size. */
typedef struct {
    cairo_font_face_t *face;
    double digit_height;
    unsigned long glyphs[ASCII_COUNT]; /* 0 if the font lacks the character */
    double advances[ASCII_COUNT];
} Typeface;

Fonts *fonts_create(void);
void fonts_free(Fonts *fonts);

/* Loaded when first asked for, and owned by `fonts`. */
const Typeface *fonts_typeface(Fonts *fonts, bool is_bold);
/* A character that the typeface has, for digits `height` pixels tall. Valid until the next call. */
const Stamp *fonts_stamp(Fonts *fonts, bool is_bold, unsigned height, unsigned character);
/* The paragraph, laid out. It is valid until the next call. */
PangoLayout *fonts_lay_out(Fonts *fonts, const TextBlock *paragraph);
/* As render_measure. */
Extent fonts_measure(Fonts *fonts, const TextBlock *paragraph);
/* Draws in the current colour, from the left end of the first baseline. */
void fonts_show(cairo_t *cairo, PangoLayout *layout, double x, double y);

#endif
