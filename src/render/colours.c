/* Works out a shape's colour, and suits those of stored drawings to a dark background. Both the
 * program and the module are built with this file. */
#include "sudoku/render/palette.h"

#include <glib.h>

#define ALPHA 0xFF000000U
#define WIDEST_NARROW_LINE 0.2F /* in cells: most of a digit is clear of it */

enum {
    CHANNEL_COUNT = 3,
    FULL = 0xFF,
    /* Lumas: the most that light digits can be read on, and the least that shows on the dark. */
    BRIGHTEST_GROUND = 0x5C,
    BRIGHTEST_NARROW_LINE = 0x80,
    DIMMEST_INK = 0x98,
    FAINT_PERCENT = 55,
};

typedef struct {
    int parts[CHANNEL_COUNT]; /* red, green and blue */
} Channels;

static Channels split(Rgba colour) {
    return (Channels){
        {(int)(colour >> 16 & FULL), (int)(colour >> 8 & FULL), (int)(colour & FULL)}};
}

static Rgba join(Channels channels, Rgba alpha_of) {
    Rgba colour = 0;
    for (size_t at = 0; at < CHANNEL_COUNT; at++) {
        colour = colour << 8 | (Rgba)CLAMP(channels.parts[at], 0, FULL);
    }
    return colour | (alpha_of & ALPHA);
}

/* That of ITU-R BT.601. */
static int luma(Channels channels) {
    return (299 * channels.parts[0] + 587 * channels.parts[1] + 114 * channels.parts[2]) / 1000;
}

bool rgba_is_dark(Rgba colour) {
    return luma(split(colour)) <= FULL / 2;
}

/* Exchanges the white in a colour for the background, and the black for white. Its hue stays, and
 * so does how much it stands out. */
static Channels for_dark(Rgba colour, Rgba background) {
    Channels channels = split(colour);
    const int *parts = channels.parts;
    const int white = MIN(MIN(parts[0], parts[1]), parts[2]);
    const int black = FULL - MAX(MAX(parts[0], parts[1]), parts[2]);
    for (size_t at = 0; at < CHANNEL_COUNT; at++) {
        channels.parts[at] += black - white + split(background).parts[at] * white / FULL;
    }
    return channels;
}

static Channels at_most(Channels channels, int most) {
    const int found = luma(channels);
    for (size_t at = 0; found > most && at < CHANNEL_COUNT; at++) {
        channels.parts[at] = channels.parts[at] * most / found;
    }
    return channels;
}

static Channels at_least(Channels channels, int least) {
    const int found = luma(channels);
    for (size_t at = 0; found < least && at < CHANNEL_COUNT; at++) {
        channels.parts[at] = FULL - (FULL - channels.parts[at]) * (FULL - least) / (FULL - found);
    }
    return channels;
}

static Rgba own_colour(const FigureStyle *style, Rgba background) {
    if (style->role == ROLE_OWN_COLOUR || !rgba_is_dark(background)) {
        return style->colour;
    }
    const Channels channels = for_dark(style->colour, background);
    const bool is_narrow = style->line_width > 0 && style->line_width <= WIDEST_NARROW_LINE;
    const int brightest = is_narrow ? BRIGHTEST_NARROW_LINE : BRIGHTEST_GROUND;
    return join(style->role == ROLE_OWN_GROUND ? at_most(channels, brightest)
                                               : at_least(channels, DIMMEST_INK),
                style->colour);
}

Rgba palette_colour(const Palette *palette, const FigureStyle *style) {
    const Rgba colour = style->role < ROLE_BACKGROUND
                            ? own_colour(style, palette->colours[ROLE_BACKGROUND])
                            : palette->colours[style->role];
    return style->is_faint ? (colour >> 24) * FAINT_PERCENT / 100 << 24 | (colour & ~ALPHA)
                           : colour;
}
