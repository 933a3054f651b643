/* Builds and frees a walk, and finds where its cases begin. */
#include "walk_build.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>

void walk_free(Walk *walk) {
    for (size_t at = 0; at < walk->frame_count; at++) {
        free(walk->frames[at].text);
    }
    free(walk->frames);
    free(walk->marks.items);
    free(walk->links);
    free(walk->notation);
    *walk = (Walk){0};
}

Frame *walk_add_frame(Walk *walk) {
    walk->frames =
        memory_reserve(walk->frames, &walk->frame_capacity, walk->frame_count + 1, sizeof(Frame));
    Frame *frame = &walk->frames[walk->frame_count++];
    *frame = (Frame){.house = NO_HOUSE,
                     .marks.first = (uint32_t)walk->marks.count,
                     .links.first = (uint32_t)walk->link_count};
    return frame;
}

void walk_add_mark(Walk *walk, Mark mark) {
    MarkList *marks = &walk->marks;
    marks->items = memory_reserve(marks->items, &marks->capacity, marks->count + 1, sizeof(Mark));
    marks->items[marks->count++] = mark;
    walk->frames[walk->frame_count - 1].marks.count++;
}

void walk_add_link(Walk *walk, Link link) {
    walk->links =
        memory_reserve(walk->links, &walk->link_capacity, walk->link_count + 1, sizeof(Link));
    walk->links[walk->link_count++] = link;
    walk->frames[walk->frame_count - 1].links.count++;
}

static bool begins_branch(const Walk *walk, size_t frame) {
    return frame == 0 || walk->frames[frame].branch != walk->frames[frame - 1].branch;
}

size_t walk_next_branch(const Walk *walk, size_t frame) {
    size_t next = frame + 1;
    while (next < walk->frame_count && !begins_branch(walk, next)) {
        next++;
    }
    return next < walk->frame_count ? next : frame;
}

static size_t start_of_branch(const Walk *walk, size_t frame) {
    while (!begins_branch(walk, frame)) {
        frame--;
    }
    return frame;
}

size_t walk_previous_branch(const Walk *walk, size_t frame) {
    const size_t start = start_of_branch(walk, frame);
    return start > 0 ? start_of_branch(walk, start - 1) : 0;
}
