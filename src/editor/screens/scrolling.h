/* The keys that all lists and pages share. */
#ifndef SUDOKU_EDITOR_SCREENS_SCROLLING_H
#define SUDOKU_EDITOR_SCREENS_SCROLLING_H

#include "sudoku/editor/event.h"

/* Moves `*position` between 0 and `last` as the key says, where `page_rows` are in view. Returns
 * false if it is no such key. */
bool scrolling_move(Key key, unsigned page_rows, uint64_t last, uint64_t *position);
/* Whether the key closes a list or a page. */
bool scrolling_is_closed_by(Key key);

#endif
