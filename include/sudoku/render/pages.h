/* Builds a PDF, PNG or SVG file in memory from figures and text in any script. Lengths are points
 * in a PDF and pixels otherwise, from the top left of the page. */
#ifndef SUDOKU_RENDER_PAGES_H
#define SUDOKU_RENDER_PAGES_H

#include "sudoku/render/render.h"

typedef enum {
    PAGES_PDF,
    PAGES_PNG,
    PAGES_SVG,
} PagesFormat;

typedef struct Pages Pages;

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
} Alignment;

/* A paragraph. It wraps at `width`, and is cut short with an ellipsis after `most_lines`. */
typedef struct {
    const char *text;    /* UTF-8, never markup */
    float size;          /* of the font */
    float width;         /* 0 is no limit */
    unsigned most_lines; /* 0 is no limit */
    bool is_bold;
    float grey; /* 0 is black and 1 white */
    Alignment alignment;
} TextBlock;

typedef struct {
    float width, height;
} Extent;

/* Starts a file with one white page. It is appended to `out`, and complete after pages_finish. */
Pages *pages_begin(Renderer *renderer, PagesFormat format, Extent size, GString *out);
/* Multiplies every length that is given from now on. */
void pages_scale(Pages *pages, float scale);
/* These are for a PDF's viewer, and take valid UTF-8. Pages count from 1, and must have been drawn.
 */
void pages_set_title(Pages *pages, const char *title);
void pages_add_bookmark(Pages *pages, const char *name, size_t page_number);
/* Ends a page of a PDF. Whatever is drawn next starts another. */
void pages_turn(Pages *pages);
/* Draws a figure with its grid's corner at `corner`, and cells of that side. */
void pages_draw_figure(Pages *pages, const Figure *figure, const Palette *palette,
                       FigurePoint corner, float cell);
/* Draws a paragraph, from the left end of its first baseline. */
void pages_draw_text(Pages *pages, const TextBlock *paragraph, FigurePoint at);
/* Frees `pages`, whether or not it succeeds. */
bool pages_finish(Pages *pages, Error *error);

/* The room that the paragraph takes; none if it is empty. */
Extent render_measure(Renderer *renderer, const TextBlock *paragraph);

#endif
