/* The calls with which the wording fills in a Walk. */
#ifndef LOGIC_WALK_BUILD_H
#define LOGIC_WALK_BUILD_H

#include "sudoku/logic/walk.h"

/* Appends an empty frame, which may be adjusted until the next is added. */
Frame *walk_add_frame(Walk *walk);
/* These two add to the last frame. */
void walk_add_mark(Walk *walk, Mark mark);
void walk_add_link(Walk *walk, Link link);

#endif
