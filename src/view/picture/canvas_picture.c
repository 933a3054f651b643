/* The characters that a canvas sets aside for its picture, and what the mouse finds there. */
#include "paint.h"

/* How near a line, in cells, a click is taken to be on it. */
#define LINE_REACH 0.26F

/* In half cells: a line if one is near, or else the middle of the cell. */
static int8_t nearest_inside(float at) {
    return (int8_t)((int)(at + LINE_REACH) + (int)(at + 1 - LINE_REACH));
}

/* In half cells: the middle of a cell or of the margin. */
static int8_t nearest_middle(float at, unsigned size) {
    return (int8_t)(at < 0 ? -1 : 2 * int_min((int)at, (int)size) + 1);
}

/* The pixel counts from the screen's corner. */
static Target target_in_picture(const CanvasPicture *picture, int x, int y) {
    const FigurePoint point =
        pixel_frame_point(picture->frame, x - picture->area.left * picture->character.width,
                          y - picture->area.top * picture->character.height);
    unsigned cell = 0;
    const unsigned size = picture->figure.size;
    if (figure_cell_at(&picture->figure, point, &cell)) {
        return (Target){TARGET_CELL, cell, {nearest_inside(point.x), nearest_inside(point.y)}};
    }
    return (Target){.kind = TARGET_MARGIN,
                    .spot = {nearest_middle(point.x, size), nearest_middle(point.y, size)}};
}

void paint_picture(Canvas *canvas, Area area) {
    const PixelSize character = canvas->picture.character;
    const Area reach = canvas_mouse_reach(canvas, area);
    canvas->picture.area = area;
    for (int row = reach.top; row < reach.top + reach.height; row++) {
        for (int column = reach.left; column < reach.left + reach.width; column++) {
            const Target target =
                target_in_picture(&canvas->picture, column * character.width + character.width / 2,
                                  row * character.height + character.height / 2);
            canvas->cells[row * canvas->width + column] = (CanvasCell){
                .character = ' ', .is_picture = area_holds(area, column, row), .target = target};
        }
    }
}

Target canvas_target_at_pixel(const Canvas *canvas, PixelSize character, int x, int y) {
    const int column = int_max(x, 0) / character.width;
    const int row = int_max(y, 0) / character.height;
    if (column < canvas->width && row < canvas->height &&
        canvas_at(canvas, column, row)->is_picture) {
        return target_in_picture(&canvas->picture, x, y);
    }
    return canvas_target_at(canvas, column, row);
}
