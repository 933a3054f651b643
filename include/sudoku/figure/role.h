/* What a shape of a figure stands for. A palette turns roles into colours, and the character board
 * turns them into characters. */
#ifndef SUDOKU_FIGURE_ROLE_H
#define SUDOKU_FIGURE_ROLE_H

#include <stdint.h>

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t Rgba;

enum {
    PLAYER_ROLE_COUNT = 9
};

typedef enum {
    ROLE_OWN_COLOUR, /* a stored drawing, which brings its colour */
    ROLE_BACKGROUND,

    /* The grid and its rules. */
    ROLE_THIN_LINE,
    ROLE_BORDER, /* of the grid, a box or a jigsaw region */
    ROLE_SOLVED_BORDER,
    ROLE_SHADE,
    ROLE_SHADE_EDGE,
    ROLE_DIAGONAL,
    ROLE_CAGE,
    ROLE_CORNER_LABEL, /* a clue's number in the top left of a cell; marks keep clear of it */
    ROLE_COORDINATE,
    ROLE_CURSOR_COORDINATE,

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

    /* Outlines. */
    ROLE_FLAG,
    ROLE_SELECTION,
    ROLE_CURSOR,
    ROLE_COUNT,
} FigureRole;

#endif
