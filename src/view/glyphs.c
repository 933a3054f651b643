/* The characters of lines and junctions. */
#include "glyphs.h"

#include <uchar.h>

/* Indexed by the four arms as base-3 digits: up, right, down, left. */
static const char32_t junctions[] = U" ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳"
                                    U"╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈"
                                    U"╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";

static const Glyphs unicode = {
    .across = {U' ', U'┄', U'─', U'╍', U'━'},
    .down = {U' ', U'┊', U'│', U'╏', U'┃'},
    .dot = U'·',
    .shade = U'░',
    .falling = U'╲',
    .rising = U'╱',
    .crossing = U'╳',
    .side = U'│',
    .corners = {U'╭', U'╮', U'╰', U'╯'},
};

static const Glyphs ascii = {
    .across = {' ', '.', '-', '~', '='},
    .down = {' ', '.', ':', '!', '|'},
    .dot = '.',
    .shade = '%',
    .falling = '\\',
    .rising = '/',
    .crossing = 'x',
    .side = '|',
    .corners = {'+', '+', '+', '+'},
};

const Glyphs *glyphs_for(bool is_unicode) {
    return is_unicode ? &unicode : &ascii;
}

static unsigned thickness(Edge edge) {
    return edge >= EDGE_HEAVY_OPEN ? 2 : edge != EDGE_NONE;
}

uint32_t glyphs_junction(const Glyphs *glyphs, Edge up, Edge right, Edge down, Edge left) {
    if (glyphs == &unicode) {
        return junctions[((thickness(up) * 3 + thickness(right)) * 3 + thickness(down)) * 3 +
                         thickness(left)];
    }
    const Edge upright = up > down ? up : down;
    const Edge level = left > right ? left : right;
    if (thickness(upright) == thickness(level)) {
        return level == EDGE_NONE ? ' ' : '+';
    }
    return upright > level ? glyphs->down[upright] : glyphs->across[level];
}
