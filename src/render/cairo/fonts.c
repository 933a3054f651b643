/* Finds fonts through Pango, which falls back on any installed font for other scripts. */
#include "fonts.h"

#define FAMILIES "Roboto, Helvetica Neue, DejaVu Sans, sans-serif"
/* Large enough that measurements at this size hold for every other. */
#define MEASURING_SIZE 1000.0
/* Between lines, as a part of the font's size. */
#define LINE_SPACING 0.12
/* For a font that cannot be measured. */
#define USUAL_DIGIT_HEIGHT 0.72

enum {
    MOST_STAMPS = 2048 /* several boards' worth; a window that is dragged wider makes many more */
};

struct Fonts {
    PangoContext *context;
    PangoLayout *layout;
    Typeface typefaces[2]; /* regular and bold */
    GHashTable *stamps;
};

Fonts *fonts_create(void) {
    Fonts *fonts = g_new0(Fonts, 1);
    g_autoptr(PangoFontMap) map = pango_cairo_font_map_new();
    fonts->context = pango_font_map_create_context(map);
    /* Unhinted text measures the same on every kind of page. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(fonts->context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(fonts->context, FALSE);
    fonts->layout = pango_layout_new(fonts->context);
    pango_layout_set_wrap(fonts->layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_single_paragraph_mode(fonts->layout, TRUE);
    fonts->stamps = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return fonts;
}

void fonts_free(Fonts *fonts) {
    for (size_t weight = 0; weight < G_N_ELEMENTS(fonts->typefaces); weight++) {
        cairo_font_face_destroy(fonts->typefaces[weight].face);
    }
    g_hash_table_unref(fonts->stamps);
    g_object_unref(fonts->layout);
    g_object_unref(fonts->context);
    g_free(fonts);
}

static PangoFontDescription *describe(double size, bool is_bold) {
    PangoFontDescription *description = pango_font_description_new();
    pango_font_description_set_family_static(description, FAMILIES);
    pango_font_description_set_weight(description,
                                      is_bold ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(description, size * PANGO_SCALE);
    return description;
}

static void measure_glyphs(Typeface *typeface, cairo_scaled_font_t *font) {
    for (unsigned code = ' '; code < ASCII_COUNT; code++) {
        const char character = (char)code;
        cairo_glyph_t *glyphs = NULL;
        int count = 0;
        cairo_scaled_font_text_to_glyphs(font, 0, 0, &character, 1, &glyphs, &count, NULL, NULL,
                                         NULL);
        if (count == 1) {
            cairo_text_extents_t extents;
            cairo_scaled_font_glyph_extents(font, glyphs, 1, &extents);
            typeface->glyphs[code] = glyphs[0].index;
            typeface->advances[code] = extents.x_advance / MEASURING_SIZE;
            /* Unlike the round digits, it is flat at the top and the bottom. */
            if (character == '7' && extents.height > 0) {
                typeface->digit_height = extents.height / MEASURING_SIZE;
            }
        }
        cairo_glyph_free(glyphs);
    }
}

const Typeface *fonts_typeface(Fonts *fonts, bool is_bold) {
    Typeface *typeface = &fonts->typefaces[is_bold];
    if (typeface->digit_height > 0) {
        return typeface;
    }
    typeface->digit_height = USUAL_DIGIT_HEIGHT;
    g_autoptr(PangoFontDescription) description = describe(MEASURING_SIZE, is_bold);
    g_autoptr(PangoFont) font = pango_context_load_font(fonts->context, description);
    cairo_scaled_font_t *scaled =
        font != NULL ? pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)) : NULL;
    if (scaled != NULL) {
        typeface->face = cairo_font_face_reference(cairo_scaled_font_get_font_face(scaled));
        measure_glyphs(typeface, scaled);
    }
    return typeface;
}

const Stamp *fonts_stamp(Fonts *fonts, bool is_bold, unsigned height, unsigned character) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the table's keys are numbers. */
    void *key = GUINT_TO_POINTER((2 * height + is_bold) * ASCII_COUNT + character);
    Stamp *stamp = g_hash_table_lookup(fonts->stamps, key);
    if (stamp == NULL) {
        if (g_hash_table_size(fonts->stamps) == MOST_STAMPS) {
            g_hash_table_remove_all(fonts->stamps);
        }
        const Typeface *typeface = fonts_typeface(fonts, is_bold);
        stamp = stamp_create(typeface->face, height / typeface->digit_height,
                             typeface->glyphs[character]);
        g_hash_table_insert(fonts->stamps, key, stamp);
    }
    return stamp;
}

PangoLayout *fonts_lay_out(Fonts *fonts, const TextBlock *paragraph) {
    static const PangoAlignment alignments[] = {[ALIGN_LEFT] = PANGO_ALIGN_LEFT,
                                                [ALIGN_CENTRE] = PANGO_ALIGN_CENTER,
                                                [ALIGN_RIGHT] = PANGO_ALIGN_RIGHT};
    PangoLayout *layout = fonts->layout;
    g_autoptr(PangoFontDescription) description = describe(paragraph->size, paragraph->is_bold);
    g_autofree char *text = g_utf8_make_valid(paragraph->text, -1);
    pango_layout_set_font_description(layout, description);
    pango_layout_set_text(layout, g_strdelimit(text, "\t\r\n", ' '), -1);
    pango_layout_set_spacing(layout, pango_units_from_double(LINE_SPACING * paragraph->size));
    pango_layout_set_width(layout,
                           paragraph->width > 0 ? pango_units_from_double(paragraph->width) : -1);
    pango_layout_set_height(layout, -(int)MAX(paragraph->most_lines, 1));
    pango_layout_set_ellipsize(layout, paragraph->most_lines > 0 ? PANGO_ELLIPSIZE_END
                                                                 : PANGO_ELLIPSIZE_NONE);
    /* Pango swaps left and right for a paragraph that reads from the right. A line keeps the place
     * that it was given, so swap them back. */
    PangoAlignment alignment = alignments[paragraph->alignment];
    if (paragraph->most_lines == 1 && paragraph->alignment != ALIGN_CENTRE &&
        pango_layout_get_line_readonly(layout, 0)->resolved_dir == PANGO_DIRECTION_RTL) {
        alignment = alignment == PANGO_ALIGN_LEFT ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT;
    }
    pango_layout_set_alignment(layout, alignment);
    return layout;
}

Extent fonts_measure(Fonts *fonts, const TextBlock *paragraph) {
    int width = 0;
    int height = 0;
    if (*paragraph->text != '\0') {
        pango_layout_get_size(fonts_lay_out(fonts, paragraph), &width, &height);
    }
    return (Extent){(float)width / PANGO_SCALE, (float)height / PANGO_SCALE};
}

void fonts_show(cairo_t *cairo, PangoLayout *layout, double x, double y) {
    cairo_move_to(cairo, x, y - pango_units_to_double(pango_layout_get_baseline(layout)));
    pango_cairo_show_layout(cairo, layout);
    cairo_new_path(cairo);
}
