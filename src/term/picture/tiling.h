/* The visible part of a picture, cut into tiles that lie on the terminal's characters. Drawing is
 * cheap and sending is not, so every frame is drawn whole, and only what is new is sent. */
#ifndef SUDOKU_TERM_PICTURE_TILING_H
#define SUDOKU_TERM_PICTURE_TILING_H

#include "sudoku/view/canvas.h"

#include <glib.h>

/* A canvas's picture, drawn. */
typedef struct {
    const CanvasPicture *picture;
    const uint32_t *pixels;
} Bitmap;

/* A rectangle of a bitmap's pixels. */
typedef struct {
    const uint32_t *first;
    int width, height;
    int stride; /* from one row to the next */
} Pixels;

typedef struct {
    Area area;     /* on the screen */
    uint64_t hash; /* of its size and pixels; never 0 */
} Tile;

/* A zeroed one has no tiles. */
typedef struct {
    Tile *tiles; /* in reading order */
    size_t count;
    int width, height; /* of the screen */
    uint64_t *hash_at; /* for each character, that of the tile that starts there, or 0 */
} Tiling;

/* The pixels that lie on an area of the screen, which must be within the picture. */
Pixels bitmap_part(Bitmap bitmap, Area area);
/* Trims an area to the characters where the bitmap differs from an earlier one of the same frame.
 * If they do not differ, it stays whole. */
Area bitmap_difference(Bitmap bitmap, const uint32_t *before, Area area);

/* Leaves out what the canvas draws over the picture. Without a picture, there are no tiles. */
void tiling_cut(Tiling *tiling, const Canvas *canvas, const uint32_t *pixels);
/* Whether it has the same pixels at the same place. */
bool tiling_has(const Tiling *tiling, const Tile *tile);
bool tiling_equals(const Tiling *a, const Tiling *b);
/* Leaves it zeroed. */
void tiling_free(Tiling *tiling);

#endif
