/* Cuts a picture into tiles, and recognises those that have not changed. */
#include "tiling.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Cells of fewer characters than this would make too many tiles if their lines had their own.
     */
    LEAST_SPAN_WITH_STRIPS = 3
};

Pixels bitmap_part(Bitmap bitmap, Area area) {
    const CanvasPicture *picture = bitmap.picture;
    const PixelSize character = picture->character;
    const ptrdiff_t x = (ptrdiff_t)(area.left - picture->area.left) * character.width;
    const ptrdiff_t y = (ptrdiff_t)(area.top - picture->area.top) * character.height;
    return (Pixels){bitmap.pixels + y * picture->frame.width + x, area.width * character.width,
                    area.height * character.height, picture->frame.width};
}

static bool pixels_equal(Pixels a, Pixels b) {
    for (ptrdiff_t y = 0; y < a.height; y++) {
        if (memcmp(a.first + y * a.stride, b.first + y * b.stride,
                   (size_t)a.width * sizeof(uint32_t)) != 0) {
            return false;
        }
    }
    return true;
}

Area bitmap_difference(Bitmap bitmap, const uint32_t *before, Area area) {
    int left = area.left + area.width;
    int top = area.top + area.height;
    int right = 0;
    int bottom = 0;
    for (int row = area.top; row < area.top + area.height; row++) {
        for (int column = area.left; column < area.left + area.width; column++) {
            const Area character = {column, row, 1, 1};
            if (!pixels_equal(bitmap_part(bitmap, character),
                              bitmap_part((Bitmap){bitmap.picture, before}, character))) {
                left = MIN(left, column);
                top = MIN(top, row);
                right = MAX(right, column + 1);
                bottom = row + 1;
            }
        }
    }
    return right > 0 ? (Area){left, top, right - left, bottom - top} : area;
}

static uint64_t mix(uint64_t hash, uint64_t value) {
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    hash = (hash ^ value) * golden_ratio;
    return hash ^ (hash >> 32);
}

/* Enough for a row of that width. The caller frees them. */
static uint32_t *make_keys(int width) {
    uint32_t *keys = memory_allocate((size_t)width + 1, sizeof(uint32_t));
    uint64_t state = 1;
    for (int index = 0; index <= width; index++) {
        state = mix(state, 1);
        keys[index] = (uint32_t)state;
    }
    return keys;
}

/* A row's hash is a sum of products of its two halves, each pixel offset by a random key: the NH
 * hash of UMAC, which the processor can work out for several pixels at once. */
static uint64_t hash_of(Pixels pixels, const uint32_t *keys) {
    const int half = (pixels.width + 1) / 2;
    uint64_t hash = mix(0, (uint64_t)pixels.width);
    for (int y = 0; y < pixels.height; y++) {
        const uint32_t *left = pixels.first + (ptrdiff_t)y * pixels.stride;
        const uint32_t *right = left + pixels.width - half;
        uint64_t sum = 0;
        for (int x = 0; x < half; x++) {
            sum += (uint64_t)(left[x] + keys[x]) * (right[x] + keys[half + x]);
        }
        hash = mix(hash, sum);
    }
    return hash | 1;
}

/* A character that a grid line passes through belongs to two cells. Such strips are tiles of their
 * own, so the tile with a cell's digits depends on that cell alone, and is often met again. */
static void cut_at_lines(bool *cuts, int first_line, int cell, unsigned size, int character) {
    for (int line = first_line; line <= first_line + (int)size * cell; line += cell) {
        if (cell >= LEAST_SPAN_WITH_STRIPS * character) {
            cuts[line / character] = cuts[(line + character - 1) / character] = true;
        } else {
            cuts[(line + character / 2) / character] = true;
        }
    }
}

/* So that each tile is wholly visible or wholly covered. */
static void cut_at_covers(const Canvas *canvas, bool *column_cuts, bool *row_cuts) {
    const Area area = canvas->picture.area;
    for (int row = 0; row < area.height; row++) {
        const CanvasCell *cells = canvas_at(canvas, area.left, area.top + row);
        for (int column = 0; column < area.width; column++) {
            const bool is_picture = cells[column].is_picture;
            column_cuts[column] |= column > 0 && cells[column - 1].is_picture != is_picture;
            row_cuts[row] |= row > 0 && cells[column - canvas->width].is_picture != is_picture;
        }
    }
}

static int next_cut(const bool *cuts, int at, int end) {
    do {
        at++;
    } while (at < end && !cuts[at]);
    return at;
}

static size_t place_of(const Tiling *tiling, Area area) {
    return (size_t)area.top * (size_t)tiling->width + (size_t)area.left;
}

static void make_room(Tiling *tiling, const Canvas *canvas) {
    const size_t places = (size_t)canvas->width * (size_t)canvas->height;
    const Area area = canvas->picture.area;
    tiling->width = canvas->width;
    tiling->height = canvas->height;
    tiling->hash_at = memory_resize(tiling->hash_at, places, sizeof(uint64_t));
    memset(tiling->hash_at, 0, places * sizeof(uint64_t));
    tiling->tiles =
        memory_resize(tiling->tiles, (size_t)area.width * (size_t)area.height, sizeof(Tile));
}

void tiling_cut(Tiling *tiling, const Canvas *canvas, const uint32_t *pixels) {
    const CanvasPicture *picture = &canvas->picture;
    const Area whole = picture->area;
    const PixelFrame frame = picture->frame;
    tiling->count = 0;
    if (!canvas_has_picture(canvas)) {
        return;
    }
    make_room(tiling, canvas);
    g_autofree uint32_t *keys = make_keys(frame.width);
    g_autofree bool *columns = memory_allocate((size_t)whole.width + 1, sizeof(bool));
    g_autofree bool *rows = memory_allocate((size_t)whole.height + 1, sizeof(bool));
    cut_at_lines(columns, frame.left, frame.cell, picture->figure.size, picture->character.width);
    cut_at_lines(rows, frame.top, frame.cell, picture->figure.size, picture->character.height);
    cut_at_covers(canvas, columns, rows);
    for (int top = 0, bottom = 0; top < whole.height; top = bottom) {
        bottom = next_cut(rows, top, whole.height);
        for (int left = 0, right = 0; left < whole.width; left = right) {
            right = next_cut(columns, left, whole.width);
            const Area area = {whole.left + left, whole.top + top, right - left, bottom - top};
            if (canvas_at(canvas, area.left, area.top)->is_picture) {
                const uint64_t hash = hash_of(bitmap_part((Bitmap){picture, pixels}, area), keys);
                tiling->tiles[tiling->count++] = (Tile){area, hash};
                tiling->hash_at[place_of(tiling, area)] = hash;
            }
        }
    }
}

bool tiling_has(const Tiling *tiling, const Tile *tile) {
    return tiling->count > 0 && tile->area.left < tiling->width &&
           tile->area.top < tiling->height &&
           tiling->hash_at[place_of(tiling, tile->area)] == tile->hash;
}

bool tiling_equals(const Tiling *a, const Tiling *b) {
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->tiles, b->tiles, a->count * sizeof(Tile)) == 0);
}

void tiling_free(Tiling *tiling) {
    free(tiling->tiles);
    free(tiling->hash_at);
    *tiling = (Tiling){0};
}
