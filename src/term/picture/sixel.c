/* Covers what is stale with rectangles, and writes each as a sixel image: bands six pixels tall,
 * painted one colour at a time, with a character for each column of a band. */
#include "sixel.h"

#include "sixel_palette.h"
#include "sudoku/base/memory.h"

#include <string.h>

enum {
    BAND_HEIGHT = 6,
    EMPTY_SIXEL = '?',
    SHORTEST_COUNTED_RUN = 4,
    /* xterm cuts images off at 1,000 pixels, and drops a band that would cross that line. */
    LONGEST_SIDE = 1000 / BAND_HEIGHT * BAND_HEIGHT,
};

/* For each colour, the pixels of a band that have it, as six bits in each column. */
typedef struct {
    uint8_t *bits;
    int width;
    int starts[SIXEL_MOST_COLOURS], ends[SIXEL_MOST_COLOURS]; /* of its columns; 0 if it has none */
    unsigned counts[SIXEL_MOST_COLOURS];
} Band;

/* printf would take most of the time. */
static void append_number(GString *out, char sign, unsigned number) {
    char digits[sizeof "4294967295"];
    size_t count = 0;
    do {
        digits[count++] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    g_string_append_c(out, sign);
    while (count > 0) {
        g_string_append_c(out, digits[--count]);
    }
}

static void append_run(GString *out, unsigned bits, int length) {
    if (length >= SHORTEST_COUNTED_RUN) {
        append_number(out, '!', (unsigned)length);
        length = 1;
    }
    for (; length > 0; length--) {
        g_string_append_c(out, (char)(EMPTY_SIXEL + bits));
    }
}

static uint8_t *bits_of(const Band *band, unsigned colour) {
    return band->bits + (size_t)colour * (size_t)band->width;
}

static void fill_band(Band *band, const uint8_t *indexes, int height) {
    for (int y = 0; y < height; y++, indexes += band->width) {
        for (int x = 0; x < band->width;) {
            const uint8_t colour = indexes[x];
            uint8_t *bits = bits_of(band, colour);
            const int start = x;
            for (; x < band->width && indexes[x] == colour; x++) {
                bits[x] |= (uint8_t)(1U << y);
            }
            band->starts[colour] =
                band->counts[colour] == 0 ? start : MIN(band->starts[colour], start);
            band->ends[colour] = MAX(band->ends[colour], x);
            band->counts[colour] += (unsigned)(x - start);
        }
    }
}

static void append_colour_of_band(const Band *band, unsigned colour, GString *out) {
    const uint8_t *bits = bits_of(band, colour);
    g_string_append_c(out, '$');
    append_number(out, '#', colour);
    append_run(out, 0, band->starts[colour]);
    for (int x = band->starts[colour]; x < band->ends[colour];) {
        const int start = x;
        while (x < band->ends[colour] && bits[x] == bits[start]) {
            x++;
        }
        append_run(out, bits[start], x - start);
    }
}

/* The commonest colour is one run across the band, and the others paint over it. It leaves the band
 * empty. */
static void append_band(Band *band, unsigned colour_count, int height, GString *out) {
    unsigned commonest = 0;
    for (unsigned colour = 1; colour < colour_count; colour++) {
        commonest = band->counts[colour] > band->counts[commonest] ? colour : commonest;
    }
    append_number(out, '#', commonest);
    append_run(out, (1U << height) - 1, band->width);
    for (unsigned colour = 0; colour < colour_count; colour++) {
        if (colour != commonest && band->counts[colour] > 0) {
            append_colour_of_band(band, colour, out);
        }
        memset(bits_of(band, colour), 0, (size_t)band->ends[colour]);
        band->ends[colour] = 0;
        band->counts[colour] = 0;
    }
}

/* The parameters ask for square pixels, and for those that are not painted to stay as they are: the
 * last band may reach into the characters below. */
static void append_image(Pixels pixels, const SixelPalette *palette, const uint8_t *indexes,
                         GString *out) {
    g_string_append_printf(out, "\033P9;1q\"1;1;%d;%d", pixels.width, pixels.height);
    for (unsigned index = 0; index < palette->count; index++) {
        append_number(out, '#', index);
        g_string_append(out, ";2");
        append_number(out, ';', palette->colours[index].red);
        append_number(out, ';', palette->colours[index].green);
        append_number(out, ';', palette->colours[index].blue);
    }
    g_autofree uint8_t *bits = memory_allocate(palette->count, (size_t)pixels.width);
    Band band = {.bits = bits, .width = pixels.width};
    for (int top = 0; top < pixels.height; top += BAND_HEIGHT) {
        const int height = MIN(BAND_HEIGHT, pixels.height - top);
        g_string_append(out, top > 0 ? "-" : "");
        fill_band(&band, indexes + (ptrdiff_t)top * pixels.width, height);
        append_band(&band, palette->count, height, out);
    }
    g_string_append(out, "\033\\");
}

/* Appends nothing and returns false if it has too many colours, and can be made smaller. */
static bool append_area(Bitmap bitmap, Area area, unsigned most_colours, GString *out) {
    const Pixels pixels = bitmap_part(bitmap, area);
    g_autofree uint8_t *indexes = g_malloc_n((size_t)pixels.width, (size_t)pixels.height);
    SixelPalette palette;
    sixel_palette_make(&palette, bitmap, area, most_colours, indexes);
    if (!palette.is_exact && area.width * area.height > 1) {
        return false;
    }
    g_string_append_printf(out, "\033[%d;%dH", area.top + 1, area.left + 1);
    append_image(pixels, &palette, indexes, out);
    return true;
}

/* The stale characters to the right of this one, with the rows below that are stale all along. */
static Area stale_area_from(const CanvasPicture *picture, const bool *first, int column, int row) {
    const Area whole = picture->area;
    const int widest = MIN(whole.width - column, LONGEST_SIDE / picture->character.width);
    const int tallest = MIN(whole.height - row, LONGEST_SIDE / picture->character.height);
    Area area = {whole.left + column, whole.top + row, 1, 1};
    while (area.width < widest && first[area.width]) {
        area.width++;
    }
    while (area.height < tallest && memchr(first + (ptrdiff_t)area.height * whole.width, false,
                                           (size_t)area.width) == NULL) {
        area.height++;
    }
    return area;
}

static Area halved(Area area) {
    if (area.height > 1) {
        area.height /= 2;
    } else {
        area.width /= 2;
    }
    return area;
}

unsigned sixel_update(Bitmap bitmap, bool *is_stale, unsigned most_colours, GString *out) {
    const Area whole = bitmap.picture->area;
    unsigned count = 0;
    for (int at = 0; at < whole.width * whole.height; at++) {
        if (!is_stale[at]) {
            continue;
        }
        Area area =
            stale_area_from(bitmap.picture, &is_stale[at], at % whole.width, at / whole.width);
        while (!append_area(bitmap, area, MIN(most_colours, SIXEL_MOST_COLOURS), out)) {
            area = halved(area);
        }
        for (int row = 0; row < area.height; row++) {
            memset(&is_stale[at + row * whole.width], false, (size_t)area.width);
        }
        count++;
    }
    return count;
}
