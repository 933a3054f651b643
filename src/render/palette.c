/* The tables of colours. Faint tints are translucent, so that they suit any background. */
#include "sudoku/render/palette.h"

#include <stddef.h>

#define OPAQUE 0xFF000000U

/* Red, orange, yellow, green, teal, blue, violet, pink and silver. */
#define PLAYER_BADGES                                                                             \
    [ROLE_PLAYER_BADGE] = 0xFFFF7A70, 0xFFFFAE4A, 0xFFF7E64F, 0xFF7FDB6A, 0xFF4FD8D0, 0xFF7FA8FF, \
    0xFFBE90FF, 0xFFFFA8DC, 0xFFC4C4C4

static const Palette dark = {{
    [ROLE_BACKGROUND] = 0xFF16181D,
    [ROLE_THIN_LINE] = 0x48FFFFFF,
    [ROLE_BORDER] = 0xFFB4BAC6,
    [ROLE_SOLVED_BORDER] = 0xFF5FD38A,
    [ROLE_SHADE] = 0x30D8C8A8,
    [ROLE_SHADE_EDGE] = 0xFF9A9280,
    [ROLE_DIAGONAL] = 0x90A58CE0,
    [ROLE_CAGE] = 0xFFC9B27C,
    [ROLE_CORNER_LABEL] = 0xFFF5D98C,
    [ROLE_COORDINATE] = 0xFF8A909C,
    [ROLE_CURSOR_COORDINATE] = 0xFF5CB3FF,
    [ROLE_GIVEN] = 0xFFF2F4F8,
    [ROLE_ENTRY] = 0xFF86C5FF,
    [ROLE_CONFLICTING_GIVEN] = 0xFFFF8A85,
    [ROLE_CONFLICTING_ENTRY] = 0xFFFFFFFF,
    [ROLE_CORNER_MARK] = 0xFFF0B4F0,
    [ROLE_CENTRE_MARK] = 0xFFA6D2FF,
    [ROLE_CANDIDATE] = 0xFFC6CCD8,
    [ROLE_CLASHING_MARK] = 0xFFFF7B72,
    [ROLE_BADGE_TEXT] = 0xFF101216,
    [ROLE_MATCHING_MARK] = 0xFFFFFFFF,
    [ROLE_MATCHING_BADGE] = 0x807C7CF0,
    [ROLE_FIRST_BADGE] = 0xFF80CCFF,
    [ROLE_SECOND_BADGE] = 0xFFFFC266,
    [ROLE_PLACED_BADGE] = 0xFF6EE08C,
    [ROLE_REMOVED_BADGE] = 0xFFFF8078,
    PLAYER_BADGES,
    [ROLE_PLAYER_TINT] = 0xFF862626,
    0xFF8C4A0A,
    0xFF68620C,
    0xFF22622A,
    0xFF08626A,
    0xFF23429A,
    0xFF5A2C96,
    0xFF8E2C6C,
    0xFF585C62,
    [ROLE_HOUSE_TINT] = 0x1C8CB4FF,
    [ROLE_BROKEN_HOUSE_TINT] = 0x24FF5A50,
    [ROLE_MATCH_TINT] = 0x607C7CF0,
    [ROLE_FILTER_TINT] = 0x3850D890,
    [ROLE_HINT_TINT] = 0xFF3A4152,
    [ROLE_FLAG_TINT] = 0xFF4E3A10,
    [ROLE_SELECTION_TINT] = 0x403C96FF,
    [ROLE_GIVEN_CONFLICT_TINT] = 0xFF4E1518,
    [ROLE_ENTRY_CONFLICT_TINT] = 0xFFD92B30,
    [ROLE_FLAG] = 0xFFFFC247,
    [ROLE_SELECTION] = 0xFF3C8CE6,
    [ROLE_CURSOR] = 0xFF5CC8FF,
}};

static const Palette light = {{
    [ROLE_BACKGROUND] = 0xFFFFFFFF,
    [ROLE_THIN_LINE] = 0x50101828,
    [ROLE_BORDER] = 0xFF232833,
    [ROLE_SOLVED_BORDER] = 0xFF17863F,
    [ROLE_SHADE] = 0x28504830,
    [ROLE_SHADE_EDGE] = 0xFF807868,
    [ROLE_DIAGONAL] = 0x788460C8,
    [ROLE_CAGE] = 0xFF554C3C,
    [ROLE_CORNER_LABEL] = 0xFF2C2418,
    [ROLE_COORDINATE] = 0xFF6C7380,
    [ROLE_CURSOR_COORDINATE] = 0xFF0B62E0,
    [ROLE_GIVEN] = 0xFF14171F,
    [ROLE_ENTRY] = 0xFF1458C8,
    [ROLE_CONFLICTING_GIVEN] = 0xFFB80F18,
    [ROLE_CONFLICTING_ENTRY] = 0xFFFFFFFF,
    [ROLE_CORNER_MARK] = 0xFF86208E,
    [ROLE_CENTRE_MARK] = 0xFF124CAC,
    [ROLE_CANDIDATE] = 0xFF404654,
    [ROLE_CLASHING_MARK] = 0xFFD01820,
    [ROLE_BADGE_TEXT] = 0xFF101216,
    [ROLE_MATCHING_MARK] = 0xFF14146E,
    [ROLE_MATCHING_BADGE] = 0x505860F0,
    [ROLE_FIRST_BADGE] = 0xFF80CCFF,
    [ROLE_SECOND_BADGE] = 0xFFFFC266,
    [ROLE_PLACED_BADGE] = 0xFF6EE08C,
    [ROLE_REMOVED_BADGE] = 0xFFFF8078,
    PLAYER_BADGES,
    [ROLE_PLAYER_TINT] = 0xFFFF9E98,
    0xFFFFC582,
    0xFFFBF28C,
    0xFFAEE89C,
    0xFF8CE2DC,
    0xFFA2C2FF,
    0xFFD0AEFF,
    0xFFFFC4E6,
    0xFFCACACA,
    [ROLE_HOUSE_TINT] = 0x162860C8,
    [ROLE_BROKEN_HOUSE_TINT] = 0x1AF03028,
    [ROLE_MATCH_TINT] = 0x445860F0,
    [ROLE_FILTER_TINT] = 0x3420B060,
    [ROLE_HINT_TINT] = 0xFFFFF6D2,
    [ROLE_FLAG_TINT] = 0xFFFFE4A0,
    [ROLE_SELECTION_TINT] = 0x302890FF,
    [ROLE_GIVEN_CONFLICT_TINT] = 0xFFFFD8D6,
    [ROLE_ENTRY_CONFLICT_TINT] = 0xFFD92B30,
    [ROLE_FLAG] = 0xFFD97800,
    [ROLE_SELECTION] = 0xFF58A4F8,
    [ROLE_CURSOR] = 0xFF0B62E0,
}};

/* Changes to another palette; a role that they leave out keeps its colour. */

static const Palette paper_changes = {{
    [ROLE_THIN_LINE] = 0xFF666666,
    [ROLE_BORDER] = 0xFF000000,
    [ROLE_SHADE] = 0x24000000,
    [ROLE_SHADE_EDGE] = 0xFF808080,
    [ROLE_DIAGONAL] = 0xFFADADAD,
    [ROLE_CAGE] = 0xFF000000,
    [ROLE_CORNER_LABEL] = 0xFF000000,
    [ROLE_GIVEN] = 0xFF000000,
    [ROLE_ENTRY] = 0xFF4D4D4D,
    [ROLE_CORNER_MARK] = 0xFF333333,
    [ROLE_CENTRE_MARK] = 0xFF333333,
    [ROLE_CANDIDATE] = 0xFF000000,
}};

/* Orange stands for red and blue for green, and what must differ differs in lightness too. */
#define COLOUR_BLIND_BADGES                                              \
    [ROLE_FIRST_BADGE] = 0xFFD0D0D0, [ROLE_SECOND_BADGE] = 0xFFF5E840,   \
    [ROLE_PLACED_BADGE] = 0xFF56B4FF, [ROLE_REMOVED_BADGE] = 0xFFF08018, \
    [ROLE_ENTRY_CONFLICT_TINT] = 0xFFFF9A1F, [ROLE_CONFLICTING_ENTRY] = 0xFF000000

static const Palette dark_colour_blind_changes = {{
    COLOUR_BLIND_BADGES,
    [ROLE_SOLVED_BORDER] = 0xFF56B4FF,
    [ROLE_CONFLICTING_GIVEN] = 0xFFFFB347,
    [ROLE_GIVEN_CONFLICT_TINT] = 0xFF46290A,
    [ROLE_BROKEN_HOUSE_TINT] = 0x24FFB020,
    [ROLE_CLASHING_MARK] = 0xFFFFA030,
    [ROLE_CORNER_MARK] = 0xFFFFFFFF,
}};

static const Palette light_colour_blind_changes = {{
    COLOUR_BLIND_BADGES,
    [ROLE_SOLVED_BORDER] = 0xFF0B62E0,
    [ROLE_CONFLICTING_GIVEN] = 0xFF8C3C00,
    [ROLE_GIVEN_CONFLICT_TINT] = 0xFFFFE0B0,
    [ROLE_BROKEN_HOUSE_TINT] = 0x22F09000,
    [ROLE_CLASHING_MARK] = 0xFFB85000,
    [ROLE_CORNER_MARK] = 0xFF14171F,
}};

bool rgba_is_dark(Rgba colour) {
    /* The luma of ITU-R BT.601, in thousandths. */
    const uint32_t luma =
        299 * (colour >> 16 & 0xFF) + 587 * (colour >> 8 & 0xFF) + 114 * (colour & 0xFF);
    return luma < 1000 * 0x80;
}

static void apply(Palette *palette, const Palette *changes) {
    for (unsigned role = 0; role < ROLE_COUNT; role++) {
        if (changes->colours[role] != 0) {
            palette->colours[role] = changes->colours[role];
        }
    }
}

Palette palette_make(PaletteKind kind, const Rgba *background) {
    const bool is_on_dark = background == NULL || rgba_is_dark(*background);
    const bool is_dark = kind == PALETTE_DARK || (kind == PALETTE_COLOUR_BLIND && is_on_dark);
    Palette palette = is_dark ? dark : light;
    if (kind == PALETTE_PAPER) {
        apply(&palette, &paper_changes);
    } else if (kind == PALETTE_COLOUR_BLIND) {
        apply(&palette, is_dark ? &dark_colour_blind_changes : &light_colour_blind_changes);
    }
    if (background != NULL && is_dark == is_on_dark) {
        palette.colours[ROLE_BACKGROUND] = OPAQUE | *background;
    }
    return palette;
}
