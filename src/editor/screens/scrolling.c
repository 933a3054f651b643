/* Moves through a list or a page with the arrows, vi's keys and the paging keys. */
#include "screens/scrolling.h"

static uint64_t moved(uint64_t position, uint64_t last, bool is_forward, uint64_t distance) {
    if (is_forward) {
        return position < last && last - position > distance ? position + distance : last;
    }
    return position > distance ? position - distance : 0;
}

bool scrolling_move(Key key, unsigned page_rows, uint64_t last, uint64_t *position) {
    /* A page keeps one row of the page before in view. */
    const unsigned page = page_rows > 2 ? page_rows - 1 : 1;
    if (key == KEY_ARROW_UP || key == 'k' || key == KEY_ARROW_DOWN || key == 'j') {
        *position = moved(*position, last, key == KEY_ARROW_DOWN || key == 'j', 1);
    } else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN || key == ' ') {
        *position = moved(*position, last, key != KEY_PAGE_UP, page);
    } else if (key == KEY_LINE_START || key == KEY_LINE_END) {
        *position = key == KEY_LINE_END ? last : 0;
    } else {
        return false;
    }
    return true;
}

bool scrolling_is_closed_by(Key key) {
    return key == KEY_ESCAPE || key == KEY_INTERRUPT || key == 'q';
}
