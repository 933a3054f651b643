/* Reduces pixels to few colours. Every colour costs bytes in every band that has it, and most of a
 * board's colours are the blends along edges, where no eye can tell a near one from the right one.
 * So flat areas keep their colours, and edges are rounded to a coarse set. */
#include "sixel_palette.h"

#include <limits.h>

enum {
    LIGHTNESS_STEP = 52,
    HUE_STEP = 40,
    MEMO_BITS = 10,
    /* In place of a pixel's alpha, so that no key of the memo is 0. */
    FLAT_MARK = 1 << 24,
    EDGE_MARK = 2 << 24,
    RGB_MASK = 0xFFFFFF,
};

/* The latest pixels that were looked up. */
typedef struct {
    uint32_t key;
    uint8_t index;
} Memo;

typedef struct {
    int red, green, blue;
} Channels;

static Channels channels_of(uint32_t pixel) {
    return (Channels){(int)(pixel >> 16 & UINT8_MAX), (int)(pixel >> 8 & UINT8_MAX),
                      (int)(pixel & UINT8_MAX)};
}

static int nearest_multiple(int value, int step) {
    return (value + (value < 0 ? -step : step) / 2) / step * step;
}

/* What is rounded is the difference from the background, so the faintest edges vanish into it; and
 * lightness apart from hue, so greys stay grey. */
static Channels coarsened(Channels colour, Channels background) {
    const Channels difference = {colour.red - background.red, colour.green - background.green,
                                 colour.blue - background.blue};
    const int green = nearest_multiple(difference.green, LIGHTNESS_STEP);
    return (Channels){
        background.red + green + nearest_multiple(difference.red - difference.green, HUE_STEP),
        background.green + green,
        background.blue + green + nearest_multiple(difference.blue - difference.green, HUE_STEP)};
}

static uint8_t percent_of(int channel) {
    return (uint8_t)((CLAMP(channel, 0, UINT8_MAX) * 100 + UINT8_MAX / 2) / UINT8_MAX);
}

/* The body of a small digit is seldom flat, and would otherwise come in two colours. */
static bool is_ink(uint32_t key, const Palette *inks) {
    bool is_found = false;
    for (unsigned role = 0; role < ROLE_COUNT; role++) {
        is_found |= (inks->colours[role] & RGB_MASK) == (key & RGB_MASK);
    }
    return is_found;
}

static SixelColour colour_of(uint32_t key, const Palette *inks) {
    const Rgba background = inks->colours[ROLE_BACKGROUND];
    const Channels exact = channels_of(key);
    const Channels shown = (key & FLAT_MARK) != 0 || is_ink(key, inks)
                               ? exact
                               : coarsened(exact, channels_of(background));
    return (SixelColour){percent_of(shown.red), percent_of(shown.green), percent_of(shown.blue)};
}

static int distance(SixelColour a, SixelColour b) {
    return (a.red - b.red) * (a.red - b.red) + (a.green - b.green) * (a.green - b.green) +
           (a.blue - b.blue) * (a.blue - b.blue);
}

static uint8_t find_or_add(SixelPalette *palette, SixelColour colour, unsigned most_colours) {
    unsigned nearest = 0;
    int least = INT_MAX;
    for (unsigned index = 0; index < palette->count && least > 0; index++) {
        if (distance(colour, palette->colours[index]) < least) {
            least = distance(colour, palette->colours[index]);
            nearest = index;
        }
    }
    if (least > 0 && palette->count < most_colours) {
        palette->colours[palette->count] = colour;
        return (uint8_t)palette->count++;
    }
    palette->is_exact &= least == 0;
    return (uint8_t)nearest;
}

/* Flat is a pixel with an equal neighbour both across and down, or one on a line right through its
 * character. At a character's edge, the neighbour inside stands in for the one outside. */
static bool is_flat(const uint32_t *pixel, int stride, PixelSize character, int x, int y) {
    const ptrdiff_t row = stride;
    const bool goes_across =
        pixel[x > 0 ? -1 : 1] == *pixel || pixel[x + 1 < character.width ? 1 : -1] == *pixel;
    const bool goes_down = pixel[y > 0 ? -row : row] == *pixel ||
                           pixel[y + 1 < character.height ? row : -row] == *pixel;
    if (goes_across == goes_down) {
        return goes_across;
    }
    return goes_across
               ? pixel[-x] == *pixel && pixel[character.width - 1 - x] == *pixel
               : pixel[-y * row] == *pixel && pixel[(character.height - 1 - y) * row] == *pixel;
}

void sixel_palette_make(SixelPalette *palette, Bitmap bitmap, Area area, unsigned most_colours,
                        uint8_t *indexes) {
    const uint32_t golden_ratio = 0x9E3779B1U;
    const Pixels pixels = bitmap_part(bitmap, area);
    const PixelSize character = bitmap.picture->character;
    const Rgba background = bitmap.picture->palette.colours[ROLE_BACKGROUND];
    Memo memos[1 << MEMO_BITS] = {{0}};
    Memo last = {0};
    *palette = (SixelPalette){.is_exact = true};
    for (int y = 0; y < pixels.height; y++) {
        const uint32_t *row = pixels.first + (ptrdiff_t)y * pixels.stride;
        const int down = y % character.height;
        for (int x = 0, across = 0; x < pixels.width; x++) {
            /* The background is the same either way, and is most of the picture. */
            const bool is_exact =
                row[x] == background || is_flat(&row[x], pixels.stride, character, across, down);
            const uint32_t key = (row[x] & RGB_MASK) | (is_exact ? FLAT_MARK : EDGE_MARK);
            across = across + 1 < character.width ? across + 1 : 0;
            if (key != last.key) {
                Memo *memo = &memos[key * golden_ratio >> (32 - MEMO_BITS)];
                if (memo->key != key) {
                    *memo =
                        (Memo){key, find_or_add(palette, colour_of(key, &bitmap.picture->palette),
                                                most_colours)};
                }
                last = *memo;
            }
            *indexes++ = last.index;
        }
    }
}
