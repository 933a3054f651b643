/* Draws a page's heading, its line for a name and a date, and its number. */
#include "page_frame.h"

#include "typeset.h"

/* In points. */
#define MARGIN 46.0F
#define FOOT_MARGIN 58.0F
#define HEADING_HEIGHT 40.0F
#define HEADING_BASELINE 18.0F
#define HEADING_RULE 26.0F
#define LARGE_SIZE 22.0F
#define RUNNING_SIZE 10.0F
#define HEAVY_RULE 1.6F
#define LIGHT_RULE 0.5F
#define NAME_LINE_HEIGHT 44.0F
#define NAME_BASELINE 24.0F
#define NAME_SIZE 15.0F
#define PAGE_NUMBER_SIZE 9.0F
#define PAGE_NUMBER_RISE 32.0F

/* As parts of the body's width. */
#define WIDEST_ASIDE 0.6F
#define NAME_SHARE 0.64F

static float heading_height(const PageFrame *frame) {
    return frame->heading == HEADING_NONE ? 0 : HEADING_HEIGHT;
}

PageArea page_frame_body(const PageFrame *frame) {
    const float top =
        MARGIN + heading_height(frame) + (frame->has_name_line ? NAME_LINE_HEIGHT : 0);
    return (PageArea){MARGIN, top, frame->paper.width - 2 * MARGIN,
                      frame->paper.height - FOOT_MARGIN - top};
}

static void draw_heading(Renderer *renderer, Pages *pages, const PageFrame *frame, float width) {
    const bool is_large = frame->heading != HEADING_RUNNING;
    const bool leads_with_section = frame->heading == HEADING_SECTION;
    const TextBlock aside = {leads_with_section ? frame->title : frame->section, RUNNING_SIZE,
                             WIDEST_ASIDE * width, .grey = SOFT_GREY, .alignment = ALIGN_RIGHT};
    const float baseline = MARGIN + HEADING_BASELINE;
    const float taken =
        typeset_line(renderer, pages, aside, (FigurePoint){MARGIN + width - aside.width, baseline});
    const TextBlock lead = {leads_with_section ? frame->section : frame->title,
                            is_large ? LARGE_SIZE : RUNNING_SIZE, width - taken - LARGE_SIZE,
                            .is_bold = is_large, .grey = is_large ? 0 : SOFT_GREY};
    typeset_line(renderer, pages, lead, (FigurePoint){MARGIN, baseline});
    typeset_rule(pages, (FigurePoint){MARGIN, MARGIN + HEADING_RULE}, width,
                 is_large ? HEAVY_RULE : LIGHT_RULE);
}

/* A label, and a line to write on. */
static void draw_blank(Renderer *renderer, Pages *pages, const char *label, FigurePoint at,
                       float width) {
    const TextBlock text = {label, NAME_SIZE, width, .grey = 0};
    const float taken = typeset_line(renderer, pages, text, at) + NAME_SIZE / 2;
    typeset_rule(pages, (FigurePoint){at.x + taken, at.y}, width - taken, LIGHT_RULE);
}

void page_frame_draw(Renderer *renderer, Pages *pages, const PageFrame *frame) {
    const float width = page_frame_body(frame).width;
    g_autofree char *text = g_strdup_printf("%zu", frame->number);
    const TextBlock number = {text, PAGE_NUMBER_SIZE, frame->paper.width, .grey = SOFT_GREY,
                              .alignment = ALIGN_CENTRE};
    pages_draw_text(pages, &number, (FigurePoint){0, frame->paper.height - PAGE_NUMBER_RISE});
    if (frame->heading != HEADING_NONE) {
        draw_heading(renderer, pages, frame, width);
    }
    if (frame->has_name_line) {
        const float baseline = MARGIN + heading_height(frame) + NAME_BASELINE;
        const float name = NAME_SHARE * width;
        draw_blank(renderer, pages, "Name", (FigurePoint){MARGIN, baseline}, name - NAME_SIZE);
        draw_blank(renderer, pages, "Date", (FigurePoint){MARGIN + name, baseline}, width - name);
    }
}
