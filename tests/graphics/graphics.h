/* A terminal that shows pictures: it turns a program's output back into pixels, by kitty's protocol
 * and by sixel. Anything that a real one would refuse or cut off fails the test. */
#ifndef TESTS_GRAPHICS_GRAPHICS_H
#define TESTS_GRAPHICS_GRAPHICS_H

#include <stddef.h>
#include <stdint.h>

/* Each is 0xFFRRGGBB, or 0 where no picture shows. */
typedef struct {
    uint32_t *pixels;
    int width, height;
} Raster;

typedef struct Graphics Graphics;

Graphics *graphics_create(int columns, int rows, int character_width, int character_height);
void graphics_free(Graphics *graphics);

/* The bytes may end anywhere. Text erases sixel pixels, and clearing the screen erases all. */
void graphics_feed(Graphics *graphics, const char *bytes, size_t length);
/* The whole window. It lives until the next call. */
Raster graphics_look(Graphics *graphics);
/* How many pixels of it show a picture. */
size_t graphics_covered(Graphics *graphics);
/* What is written at that place; a space if nothing. */
uint32_t graphics_character(const Graphics *graphics, int column, int row);

#endif
