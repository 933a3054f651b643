/* Turns the links of a walk into arrows. Those of earlier frames are faint while it is walked. */
#include "link_arrows.h"

#include "sudoku/diagram/arrows.h"

static void draw_frame(const Hint *hint, const Frame *frame, bool is_past, Figure *figure) {
    for (uint32_t at = 0; at < frame->links.count; at++) {
        const Link *link = &hint->walk.links[frame->links.first + at];
        diagram_add_arrow(
            figure, (LinkArrow){link->from.cell, link->to.cell, hint->symbols[link->from.digit],
                                hint->symbols[link->to.digit], link->is_strong, is_past});
    }
}

void link_arrows_draw(const ShownHint *shown, Figure *figure) {
    if (shown->stage != STAGE_WHY) {
        return;
    }
    const Walk *walk = &shown->hint->walk;
    const Frame *current = shown_hint_frame(shown);
    for (const Frame *frame = walk_beneath(walk, current); frame != NULL;
         frame = walk_beneath(walk, frame)) {
        draw_frame(shown->hint, frame, current->number > 0, figure);
    }
    draw_frame(shown->hint, current, false, figure);
}
