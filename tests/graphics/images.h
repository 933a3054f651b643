/* The two kinds of image that the tests' terminal reads. Positions are in pixels. */
#ifndef TESTS_GRAPHICS_IMAGES_H
#define TESTS_GRAPHICS_IMAGES_H

#include "graphics.h"
#include "sudoku/base/memory.h"

/* An empty one, whose pixels the caller frees. */
static inline Raster raster_make(int width, int height) {
    return (Raster){memory_allocate((size_t)width * (size_t)height, sizeof(uint32_t)), width,
                    height};
}

static inline uint32_t *raster_at(Raster raster, int x, int y) {
    return raster.pixels + (ptrdiff_t)y * raster.width + x;
}

static inline uint32_t opaque_pixel(unsigned red, unsigned green, unsigned blue) {
    return 0xFF000000U | red << 16 | green << 8 | blue;
}

typedef struct KittyImages KittyImages;

KittyImages *kitty_images_create(void);
void kitty_images_free(KittyImages *kitty);
/* Takes what lies between "ESC _" and "ESC \", and where the cursor is. */
void kitty_images_read(KittyImages *kitty, const char *text, int x, int y);
/* Forgets every image and placement. */
void kitty_images_clear(KittyImages *kitty);
/* Paints the placements over the window, later ones on top. */
void kitty_images_paint(const KittyImages *kitty, Raster window);

/* Paints what lies between "ESC P" and "ESC \". */
void sixel_images_read(const char *text, Raster window, int x, int y);

#endif
