/* Fits a figure into a picture, so that the edges of its cells fall on whole pixels. */
#include "sudoku/render/render.h"

/* Lines are centred on a pixel, not between two, which takes one more each way. */
enum {
    SPARE_PIXELS = 2
};

static int centre(int room, float before, float length, int cell) {
    return (int)(((float)room - length * (float)cell) / 2 + before * (float)cell);
}

PixelFrame pixel_frame_fit(const Figure *figure, int width, int height) {
    const FigureMargin margin = figure->margin;
    const float across = margin.left + (float)figure->size + margin.right;
    const float down = margin.top + (float)figure->size + margin.bottom;
    const float largest =
        MIN((float)(width - SPARE_PIXELS) / across, (float)(height - SPARE_PIXELS) / down);
    const int cell = MAX((int)largest, 1);
    return (PixelFrame){width, height, cell, centre(width, margin.left, across, cell),
                        centre(height, margin.top, down, cell)};
}

FigurePoint pixel_frame_point(PixelFrame frame, int x, int y) {
    return (FigurePoint){((float)(x - frame.left) + 0.5F) / (float)frame.cell,
                         ((float)(y - frame.top) + 0.5F) / (float)frame.cell};
}
