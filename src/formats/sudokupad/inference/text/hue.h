/* The name that a person would give a colour. */
#ifndef FORMATS_SUDOKUPAD_INFERENCE_TEXT_HUE_H
#define FORMATS_SUDOKUPAD_INFERENCE_TEXT_HUE_H

#include "sudoku/figure/role.h"

/* As bits. */
typedef enum {
    HUE_WHITE = 1 << 0,
    HUE_GREY = 1 << 1,
    HUE_BLACK = 1 << 2,
    HUE_RED = 1 << 3,
    HUE_ORANGE = 1 << 4,
    HUE_YELLOW = 1 << 5,
    HUE_GREEN = 1 << 6,
    HUE_TEAL = 1 << 7,
    HUE_BLUE = 1 << 8,
    HUE_VIOLET = 1 << 9,
    HUE_PINK = 1 << 10,
    HUE_ANY = (1 << 11) - 1,
} Hue;
typedef uint16_t HueSet;

/* The hue as it looks on white, so no colour at all is white. */
Hue hue_of(Rgba colour);
/* The hues that are named in lower-case words, each with a space after it. */
HueSet hues_named_in(const char *words);
/* What a text that names these hues means by this one: itself, or else those that it could be
 * taken for. */
HueSet hue_as_named(Hue hue, HueSet named);

#endif
