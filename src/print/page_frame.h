/* What surrounds the puzzles on a page: its margins, its heading and its number. */
#ifndef SUDOKU_PRINT_PAGE_FRAME_H
#define SUDOKU_PRINT_PAGE_FRAME_H

#include "sudoku/render/pages.h"

typedef enum {
    HEADING_NONE,
    HEADING_RUNNING, /* the title and the section, both small */
    HEADING_TITLE,   /* the title is large */
    HEADING_SECTION, /* the section is large */
} PageHeading;

typedef struct {
    Extent paper;
    size_t number;
    PageHeading heading;
    const char *title, *section; /* either may be "" */
    bool has_name_line;
} PageFrame;

typedef struct {
    float left, top, width, height;
} PageArea;

/* What the frame leaves for the puzzles. Every heading takes the same room, so the grids of a
 * section are all of one size. */
PageArea page_frame_body(const PageFrame *frame);
void page_frame_draw(Renderer *renderer, Pages *pages, const PageFrame *frame);

#endif
