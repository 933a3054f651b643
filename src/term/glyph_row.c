/* Styles a row of the canvas so that the terminal is sent few changes of colour. */
#include "glyph_row.h"

/* A longer gap is cheaper to skip or erase than to write. */
enum {
    LONGEST_WRITTEN_GAP = 12,
    /* Curses writes this many unchanged characters again rather than move past them. */
    LONGEST_REWRITE = 5
};

static bool shows_on_blanks(Style style) {
    return (style.attributes & (STYLE_UNDERLINE | STYLE_REVERSE | STYLE_UNDER_PICTURE)) != 0;
}

static bool is_blank(const Glyph *glyph) {
    return glyph->character == ' ' && glyph->accent == 0 && !shows_on_blanks(glyph->style);
}

static bool can_lend(const Glyph *glyph, int16_t background) {
    return glyph->style.background == background && !shows_on_blanks(glyph->style);
}

static Style style_for_gap(const Glyph *glyphs, int width, int start, int end) {
    const int16_t background = glyphs[start].style.background;
    const bool is_written = background != COLOUR_DEFAULT ||
                            (start > 0 && end < width && end - start <= LONGEST_WRITTEN_GAP);
    const bool left_lends = is_written && start > 0 && can_lend(&glyphs[start - 1], background);
    const bool right_lends = is_written && end < width && can_lend(&glyphs[end], background);
    /* Output runs to the right; but the blanks after a bold digit change along with it. */
    if (left_lends && (!right_lends || glyphs[start - 1].style.attributes != 0)) {
        return glyphs[start - 1].style;
    }
    if (right_lends) {
        return glyphs[end].style;
    }
    return (Style){COLOUR_DEFAULT, background, 0};
}

static void blend_gaps(Glyph *glyphs, int width) {
    for (int start = 0; start < width;) {
        int end = start;
        while (end < width && is_blank(&glyphs[end]) &&
               glyphs[end].style.background == glyphs[start].style.background) {
            end++;
        }
        if (end == start) {
            start++;
            continue;
        }
        const Style style = style_for_gap(glyphs, width, start, end);
        while (start < end) {
            glyphs[start++].style = style;
        }
    }
}

static bool looks_the_same(const Glyph *a, const Glyph *b) {
    return glyph_equals(a, b) ||
           (is_blank(a) && is_blank(b) && a->style.background == b->style.background);
}

/* A blank that has only borrowed another style is left as it is, unless it will be written anyway.
 */
static void keep_unchanged(Glyph *glyphs, const Glyph *shown, int width) {
    for (int start = 0, end = 0; start < width; start = ++end) {
        while (end < width && looks_the_same(&glyphs[end], &shown[end])) {
            end++;
        }
        if (start == 0 || end == width || end - start > LONGEST_REWRITE) {
            memcpy(&glyphs[start], &shown[start], (size_t)(end - start) * sizeof(Glyph));
        }
    }
}

static bool have_same_roles(const CanvasCell *a, const CanvasCell *b) {
    return a->ink == b->ink && a->backdrop == b->backdrop && a->is_underlined == b->is_underlined;
}

bool glyph_row_is_same(const CanvasCell *cells, const CanvasCell *others, int width) {
    for (const CanvasCell *a = cells, *b = others; a < cells + width; a++, b++) {
        if (a->character != b->character || a->accent != b->accent || !have_same_roles(a, b) ||
            a->is_picture != b->is_picture) {
            return false;
        }
    }
    return true;
}

void glyph_row_make(const CanvasCell *cells, int width, const Theme *theme, const Glyph *shown,
                    Glyph *glyphs) {
    Style style = {0};
    for (int column = 0; column < width; column++) {
        const CanvasCell *cell = &cells[column];
        if (column == 0 || !have_same_roles(cell, cell - 1)) {
            style = theme_style(theme, cell);
        }
        glyphs[column] = (Glyph){cell->character, cell->accent, style};
        if (cell->is_picture) {
            glyphs[column].style = (Style){COLOUR_DEFAULT, COLOUR_DEFAULT, STYLE_UNDER_PICTURE};
        }
    }
    blend_gaps(glyphs, width);
    keep_unchanged(glyphs, shown, width);
}
