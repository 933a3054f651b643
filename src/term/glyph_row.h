/* A row of the canvas as the terminal is to show it. */
#ifndef SUDOKU_TERM_GLYPH_ROW_H
#define SUDOKU_TERM_GLYPH_ROW_H

#include "sudoku/view/theme.h"

enum {
    /* Beside a theme's attributes: a blank that the picture lies on. */
    STYLE_UNDER_PICTURE = 1 << 7
};

typedef struct {
    uint32_t character, accent; /* as in a CanvasCell */
    Style style;
} Glyph;

static inline bool style_equals(Style a, Style b) {
    return a.foreground == b.foreground && a.background == b.background &&
           a.attributes == b.attributes;
}

static inline bool glyph_equals(const Glyph *a, const Glyph *b) {
    return a->character == b->character && a->accent == b->accent &&
           style_equals(a->style, b->style);
}

/* A change of style costs some twenty bytes, so a blank, which shows only its background, takes the
 * rest of its style from a character beside it. `shown` is what the row held before. */
void glyph_row_make(const CanvasCell *cells, int width, const Theme *theme, const Glyph *shown,
                    Glyph *glyphs);
/* Whether two rows give the same glyphs, which is far quicker to tell than to make them. */
bool glyph_row_is_same(const CanvasCell *cells, const CanvasCell *others, int width);

#endif
