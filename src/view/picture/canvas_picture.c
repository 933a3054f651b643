/* The characters that a canvas sets aside for its picture, and what the mouse finds there. */
#include "paint.h"

/* The pixel counts from the screen's corner. */
static Target target_in_picture(const CanvasPicture *picture, int x, int y) {
    const FigurePoint point =
        pixel_frame_point(picture->frame, x - picture->area.left * picture->character.width,
                          y - picture->area.top * picture->character.height);
    unsigned cell = 0;
    return figure_cell_at(&picture->figure, point, &cell) ? (Target){TARGET_CELL, cell}
                                                          : (Target){0};
}

void paint_picture(Canvas *canvas, Area area) {
    const PixelSize character = canvas->picture.character;
    canvas->picture.area = area;
    for (int row = area.top; row < area.top + area.height; row++) {
        for (int column = area.left; column < area.left + area.width; column++) {
            const Target target =
                target_in_picture(&canvas->picture, column * character.width + character.width / 2,
                                  row * character.height + character.height / 2);
            canvas->cells[row * canvas->width + column] =
                (CanvasCell){.character = ' ', .is_picture = true, .target = target};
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
