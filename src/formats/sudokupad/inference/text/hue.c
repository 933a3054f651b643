/* Sorts colours into hues by their angle on the colour wheel. */
#include "sudokupad/inference/text/hue.h"

#include "text/scan.h"

enum {
    FULL = 255,
    LEAST_CHROMA = 24, /* the channels of a grey are closer than this */
    DARKEST_WHITE = 246,
    LIGHTEST_BLACK = 70,
    SECTOR_DEGREES = 60,
    WHEEL_DEGREES = 360,
};

static const struct {
    Hue hue;
    int end_degrees; /* 0 if it is not on the wheel */
    HueSet mistaken_for;
    const char *names;
} hues[] = {
    {HUE_WHITE, 0, 0, "white"},
    {HUE_GREY, 0, HUE_BLACK, "grey silver"},
    {HUE_BLACK, 0, HUE_GREY, "black"},
    {HUE_RED, 14, HUE_ORANGE | HUE_PINK, "red"},
    {HUE_ORANGE, 43, HUE_YELLOW | HUE_RED, "orange peach brown beige tan gold golden"},
    {HUE_YELLOW, 68, HUE_ORANGE | HUE_GREEN, "yellow gold golden"},
    {HUE_GREEN, 155, HUE_TEAL, "green lime"},
    {HUE_TEAL, 186, HUE_BLUE | HUE_GREEN, "teal turquoise cyan aqua"},
    {HUE_BLUE, 245, HUE_TEAL | HUE_VIOLET, "blue"},
    {HUE_VIOLET, 280, HUE_PINK | HUE_BLUE, "purple violet lavender lilac"},
    {HUE_PINK, 340, HUE_VIOLET | HUE_RED, "pink magenta purple"},
};

static int channel_on_white(Rgba colour, unsigned shift) {
    const int alpha = (int)(colour >> 24);
    return FULL - (FULL - (int)(colour >> shift & FULL)) * alpha / FULL;
}

static int wheel_degrees(int red, int green, int blue, int chroma) {
    if (red >= green && red >= blue) {
        return (WHEEL_DEGREES + SECTOR_DEGREES * (green - blue) / chroma) % WHEEL_DEGREES;
    }
    return green >= blue ? 2 * SECTOR_DEGREES + SECTOR_DEGREES * (blue - red) / chroma
                         : 4 * SECTOR_DEGREES + SECTOR_DEGREES * (red - green) / chroma;
}

Hue hue_of(Rgba colour) {
    const int red = channel_on_white(colour, 16);
    const int green = channel_on_white(colour, 8);
    const int blue = channel_on_white(colour, 0);
    const int lightest = MAX(red, MAX(green, blue));
    const int darkest = MIN(red, MIN(green, blue));
    if (darkest >= DARKEST_WHITE) {
        return HUE_WHITE;
    }
    if (lightest - darkest < LEAST_CHROMA) {
        return lightest <= LIGHTEST_BLACK ? HUE_BLACK : HUE_GREY;
    }
    const int degrees = wheel_degrees(red, green, blue, lightest - darkest);
    for (size_t index = 0; index < G_N_ELEMENTS(hues); index++) {
        if (degrees < hues[index].end_degrees) {
            return hues[index].hue;
        }
    }
    return HUE_RED; /* the wheel has come round */
}

HueSet hues_named_in(const char *words) {
    HueSet named = 0;
    for (size_t length = 0; *(words += strspn(words, " ")) != '\0'; words += length) {
        length = strcspn(words, " ");
        for (size_t index = 0; index < G_N_ELEMENTS(hues); index++) {
            named |=
                (HueSet)(scan_is_listed(words, length, hues[index].names) ? hues[index].hue : 0);
        }
    }
    return named;
}

HueSet hue_as_named(Hue hue, HueSet named) {
    return (named & hue) != 0 ? (HueSet)hue : hues[__builtin_ctz(hue)].mistaken_for;
}
