/* Colours and attributes for the canvas's roles. No theme paints the terminal's own background, and
 * wherever one sets a background it sets the foreground too. */
#ifndef SUDOKU_VIEW_THEME_H
#define SUDOKU_VIEW_THEME_H

#include "sudoku/editor/settings.h"
#include "sudoku/view/canvas.h"

typedef enum {
    BACKGROUND_UNKNOWN,
    BACKGROUND_DARK,
    BACKGROUND_LIGHT,
} Background;

/* What the terminal is and can do. */
typedef struct {
    int width, height;
    bool is_unicode;
    unsigned colours;   /* 0, 8 or 256 */
    bool avoids_colour; /* NO_COLOR is set; choosing a theme overrides it */
    Background background;
    Rgba background_colour; /* 0 unless the terminal told it */
    bool has_pictures;      /* the board is to be one, where there is room */
    PixelSize character;    /* known if it has pictures */
    bool has_pixel_mouse;   /* otherwise the mouse tells only which character it is on */
} Display;

typedef enum {
    STYLE_BOLD = 1 << 0,
    STYLE_DIM = 1 << 1,
    STYLE_UNDERLINE = 1 << 2,
    STYLE_REVERSE = 1 << 3,
} StyleAttribute;

enum {
    COLOUR_DEFAULT = -1
};

typedef struct {
    int16_t foreground, background;
    uint8_t attributes;
} Style;

typedef struct Theme Theme;

/* The chosen theme, or the nearest that the display can show. */
const Theme *theme_choose(ThemeChoice choice, const Display *display);
Style theme_style(const Theme *theme, const CanvasCell *cell);
/* Whether meaning must be carried by characters as well as colours. */
bool theme_needs_signs(const Theme *theme);
/* Whether it has faint tints, for houses and shades, which takes knowing the background. */
bool theme_has_tints(const Theme *theme);

#endif
