/* Makes a PNG or SVG file of one grid, and names such files. */
#include "foot.h"

#include <stdio.h>
#include <string.h>

/* As parts of the picture's width. */
#define MARGIN 0.02F
#define HEADING_SIZE 0.036F
#define SMALL_SIZE 0.024F

/* The text is made smaller in steps until it is at most so many times as tall as it is wide. */
#define TALLEST_FOOT 2.5F
#define SHRINKING 0.8F

enum {
    NOTE_LINES = 8,
    MOST_SHRINKINGS = 12
};

/* Returns its height. */
static float fit_foot(PanelStyle *style, const Foot *foot, float width) {
    float height = foot_height(style, foot, width);
    for (unsigned step = 0; step < MOST_SHRINKINGS && height > TALLEST_FOOT * width; step++) {
        style->small_size *= SHRINKING;
        height = foot_height(style, foot, width);
    }
    return height;
}

bool print_picture(Renderer *renderer, const PrintItem *item, bool shows_solution,
                   PrintOptions options, GString *out, Error *error) {
    const int width = options.pixels > 0 ? (int)options.pixels : PRINT_USUAL_PIXELS;
    const PanelContent content = options.with_position ? SHOWS_POSITION : SHOWS_CLUES;
    PanelStyle style = {renderer, shows_solution ? SHOWS_SOLUTION : content,
                        HEADING_SIZE * (float)width, SMALL_SIZE * (float)width, NOTE_LINES};
    Figure figure = {0};
    panel_draw_grid(style.content, item, &figure);
    const int margin = (int)(MARGIN * (float)width);
    const PixelFrame frame = pixel_frame_fit(&figure, width - 2 * margin, width - 2 * margin);
    const float left = (float)(margin + frame.left);
    const float side = (float)(frame.cell * (int)figure.size);

    const Captions *captions = &item->puzzle->captions;
    const bool has_heading = *captions_get(captions, CAPTION_TITLE) != '\0' ||
                             *captions_get(captions, CAPTION_AUTHOR) != '\0';
    const int head = has_heading ? (int)(HEAD_HEIGHT * style.heading_size) : 0;
    g_auto(Foot) foot = foot_make(item->puzzle, style.content);
    const int below = (int)fit_foot(&style, &foot, side);
    const FigurePoint corner = {left, (float)(head + margin + frame.top)};
    const Palette palette = palette_make(PALETTE_PAPER, NULL);

    Pages *pages = pages_begin(renderer, options.format,
                               (Extent){(float)width, (float)(head + width + below)}, out);
    if (has_heading) {
        const float baseline =
            corner.y - figure.margin.top * (float)frame.cell - HEADING_RISE * style.heading_size;
        panel_draw_heading(&style, pages, item, 0, (FigurePoint){left, baseline}, side);
    }
    pages_draw_figure(pages, &figure, &palette, corner, (float)frame.cell);
    const float bottom = corner.y + side + figure.margin.bottom * (float)frame.cell;
    foot_draw(&style, pages, &foot, (FigurePoint){left, bottom}, side);
    figure_free(&figure);
    return pages_finish(pages, error);
}

char *print_picture_path(const char *path, size_t index, size_t count, bool shows_solution) {
    const char *extension = strrchr(path, '.');
    GString *name = g_string_new_len(path, extension - path);
    if (count > 1) {
        /* All of the same length, so that they sort in order. */
        g_string_append_printf(name, "-%0*zu", snprintf(NULL, 0, "%zu", count), index + 1);
    }
    g_string_append_printf(name, "%s%s", shows_solution ? "-solution" : "", extension);
    return g_string_free(name, FALSE);
}
