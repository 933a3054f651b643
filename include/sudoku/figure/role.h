/* What a shape of a figure stands for. A palette turns roles into colours, and the character board
 * turns them into characters. */
#ifndef SUDOKU_FIGURE_ROLE_H
#define SUDOKU_FIGURE_ROLE_H

#include <stdbool.h>
#include <stdint.h>

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t Rgba;

enum {
    PLAYER_ROLE_COUNT = 9
};

typedef enum {
    /* A stored drawing brings its colour, which was chosen for white paper. */
    ROLE_OWN_COLOUR, /* is kept on any background */
    ROLE_OWN_GROUND, /* has digits on it, so it is darkened where they are light */
    ROLE_OWN_INK,    /* of text and fine lines, and is lightened there */
    ROLE_BACKGROUND,

    /* The grid and its rules. */
    ROLE_THIN_LINE,
    ROLE_BORDER, /* of the grid, a box or a jigsaw region */
    ROLE_SOLVED_BORDER,
    ROLE_SHADE,
    ROLE_SHADE_EDGE,
    ROLE_DIAGONAL,
    ROLE_CAGE,
    ROLE_CORNER_LABEL,
    ROLE_CLUE_LINE,  /* arrows and rings */
    ROLE_CLUE_TEXT,  /* and the rim of a dot */
    ROLE_CLUE_PATCH, /* clears a place for text */
    ROLE_WHITE_DOT,
    ROLE_BLACK_DOT,
    ROLE_BROKEN_INK, /* these three replace the others in a clue that is broken */
    ROLE_BROKEN_HUE,
    ROLE_BROKEN_PATCH,
    ROLE_OFF, /* a clue that is switched off */
    ROLE_FOG,
    ROLE_COORDINATE,
    ROLE_CURSOR_COORDINATE,

    /* The hues of broad lines and patches, on which digits can be read. */
    ROLE_GREY,
    ROLE_RED,
    ROLE_ORANGE,
    ROLE_PEACH,
    ROLE_YELLOW,
    ROLE_GREEN,
    ROLE_TEAL,
    ROLE_BLUE,
    ROLE_LAVENDER,
    ROLE_PURPLE,

    /* Digits. */
    ROLE_GIVEN,
    ROLE_ENTRY,
    ROLE_CONFLICTING_GIVEN,
    ROLE_CONFLICTING_ENTRY,
    ROLE_CORNER_MARK,
    ROLE_CENTRE_MARK,
    ROLE_CANDIDATE, /* computed, or a sukaku's clue */
    ROLE_MATCHING_MARK,
    ROLE_CLASHING_MARK,
    ROLE_BADGE_TEXT,

    /* Badges: the patches behind single marks. */
    ROLE_MATCHING_BADGE,
    ROLE_FIRST_BADGE,
    ROLE_SECOND_BADGE,
    ROLE_PLACED_BADGE,
    ROLE_REMOVED_BADGE,
    ROLE_PLAYER_BADGE, /* the first of PLAYER_ROLE_COUNT */

    /* Tints of whole cells. */
    ROLE_PLAYER_TINT = ROLE_PLAYER_BADGE + PLAYER_ROLE_COUNT, /* the first of as many */
    ROLE_HOUSE_TINT = ROLE_PLAYER_TINT + PLAYER_ROLE_COUNT,
    ROLE_BROKEN_HOUSE_TINT,
    ROLE_MATCH_TINT,
    ROLE_FILTER_TINT,
    ROLE_HINT_TINT,
    ROLE_FLAG_TINT,
    ROLE_SELECTION_TINT,
    ROLE_GIVEN_CONFLICT_TINT,
    ROLE_ENTRY_CONFLICT_TINT,

    /* The arrows of a chain. */
    ROLE_STRONG_LINK,
    ROLE_WEAK_LINK,
    ROLE_PAST_LINK, /* of either kind, behind the one that is being explained */

    /* Outlines. */
    ROLE_FLAG,
    ROLE_SELECTION,
    ROLE_CURSOR,
    ROLE_COUNT,
} FigureRole;

static inline bool role_is_hue(FigureRole role) {
    return role >= ROLE_GREY && role <= ROLE_PURPLE;
}

#endif
