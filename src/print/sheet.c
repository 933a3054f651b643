/* Lays out one page: sizes the grids to leave room for their text, and draws both. */
#include "sheet.h"

#include "foot.h"
#include "sudoku/base/memory.h"

/* In points. */
#define MARGIN 46.0F
#define FOOT_MARGIN 58.0F
#define GUTTER 30.0F
#define ROW_GAP 20.0F
#define BANNER_HEIGHT 36.0F
#define BANNER_SIZE 18.0F
#define PAGE_NUMBER_SIZE 9.0F
#define PAGE_NUMBER_RISE 32.0F
#define LARGEST_CELL 62.0F

/* However much the text squeezes a grid, the text keeps this part of the slot's width. */
#define NARROWEST_TEXT 0.85F
/* The most of a slot's height that its text may take. */
#define TALLEST_FOOT 0.42F
/* The part of a gap between rows that goes above the first. */
#define TOP_GAP 0.75F

enum {
    MOST_SLOTS = 6
};

static const Arrangement arrangements[] = {
    {1, 1, 18, 10.4F, 8},
    {1, 2, 14, 8.8F, 3},
    {2, 2, 12, 8, 4},
    {2, 3, 10.5F, 7.4F, 2},
};

typedef struct {
    Pages *pages;
    const Sheet *sheet;
    PanelStyle style;
    Foot feet[MOST_SLOTS];
    float head_height;
    float foot_height;
    float side;       /* of the grids */
    float text_width; /* of the text beneath: the same, unless so much text would squeeze them */
} PagePlan;

const Arrangement *sheet_arrangement(unsigned per_page) {
    for (size_t at = 0; at < COUNT_OF(arrangements); at++) {
        if (arrangements[at].columns * arrangements[at].rows == per_page) {
            return &arrangements[at];
        }
    }
    return NULL;
}

static float tallest_foot(const PagePlan *plan) {
    float tallest = 0;
    for (size_t at = 0; at < plan->sheet->count; at++) {
        const float height = foot_height(&plan->style, &plan->feet[at], plan->text_width);
        tallest = MAX(tallest, height);
    }
    return tallest;
}

/* The side of the grids if there were no text beneath them. */
static float largest_side(const Sheet *sheet, Extent slot) {
    unsigned largest = 0;
    for (size_t at = 0; at < sheet->count; at++) {
        largest = MAX(largest, sheet->items[at].puzzle->rules->size);
    }
    const float height = slot.height - HEAD_HEIGHT * sheet->arrangement->heading_size;
    return MIN(MIN(slot.width, height), (float)largest * LARGEST_CELL);
}

/* The largest grids that leave room for the text, which wraps to their width. */
static void choose_side(PagePlan *plan, Extent slot) {
    float room = largest_side(plan->sheet, slot);
    const float narrowest = NARROWEST_TEXT * room;
    do {
        plan->side = room;
        plan->text_width = MAX(room, narrowest);
        plan->foot_height = tallest_foot(plan);
        room = slot.height - plan->head_height - plan->foot_height;
    } while (room < plan->side);
}

static void draw_missing_solution(const PagePlan *plan, FigurePoint corner, Figure *figure) {
    static const FigureStyle frame = {LAYER_THIN_LINES, ROLE_THIN_LINE, .line_width = 0.002F};
    const TextBlock note = {"No unique solution to print", plan->style.small_size, plan->side,
                            .grey = SOFT_GREY, .alignment = ALIGN_CENTRE};
    pages_draw_text(plan->pages, &note, (FigurePoint){corner.x, corner.y + plan->side / 2});
    figure_reset(figure, 1);
    figure_add_rectangle(figure, frame, (FigurePoint){0, 0}, (FigurePoint){1, 1});
}

/* The figure is centred in the square at `corner`, with its margin. */
static void draw_grid(const PagePlan *plan, const Figure *figure, FigurePoint corner) {
    const Palette palette = palette_make(PALETTE_PAPER, NULL);
    const FigureMargin margin = figure->margin;
    const float widest = MAX(margin.left + margin.right, margin.top + margin.bottom);
    const float cell = plan->side / ((float)figure->size + widest);
    const float left = (widest + margin.left - margin.right) / 2;
    const float top = (widest + margin.top - margin.bottom) / 2;
    pages_draw_figure(plan->pages, figure, &palette,
                      (FigurePoint){corner.x + left * cell, corner.y + top * cell}, cell);
}

static size_t number_of(const Sheet *sheet, size_t index) {
    return sheet->first_number > 0 ? sheet->first_number + index : 0;
}

static void draw_item(const PagePlan *plan, FigurePoint top_left, size_t index) {
    const Sheet *sheet = plan->sheet;
    const PrintItem *item = &sheet->items[index];
    const FigurePoint grid = {top_left.x, top_left.y + plan->head_height};
    panel_draw_heading(&plan->style, plan->pages, item, number_of(sheet, index),
                       (FigurePoint){grid.x, grid.y - HEADING_RISE * plan->style.heading_size},
                       plan->side);
    Figure figure = {0};
    if (sheet->content == SHOWS_SOLUTION && item->solution == NULL) {
        draw_missing_solution(plan, grid, &figure);
    } else {
        panel_draw_grid(sheet->content, item, &figure);
    }
    draw_grid(plan, &figure, grid);
    figure_free(&figure);
    const FigurePoint foot = {grid.x - (plan->text_width - plan->side) / 2, grid.y + plan->side};
    foot_draw(&plan->style, plan->pages, &plan->feet[index], foot, plan->text_width);
}

static void draw_page_number(Pages *pages, Extent paper, size_t page_number) {
    g_autofree char *text = g_strdup_printf("%zu", page_number);
    const TextBlock number = {text, PAGE_NUMBER_SIZE, paper.width, .grey = SOFT_GREY,
                              .alignment = ALIGN_CENTRE};
    pages_draw_text(pages, &number, (FigurePoint){0, paper.height - PAGE_NUMBER_RISE});
}

static void draw_banner(Pages *pages, const Sheet *sheet) {
    const TextBlock banner = {sheet->first_number > 0 ? "Solutions" : "Solution", BANNER_SIZE,
                              sheet->size.width, .is_bold = true, .alignment = ALIGN_CENTRE};
    pages_draw_text(pages, &banner, (FigurePoint){0, MARGIN + BANNER_SIZE});
}

/* How far down the slots begin. */
static float top_of(const Sheet *sheet) {
    return sheet->content == SHOWS_SOLUTION ? MARGIN + BANNER_HEIGHT : MARGIN;
}

static Extent slot_of(const Sheet *sheet, const Arrangement *arrangement) {
    const float width = sheet->size.width - 2 * MARGIN;
    const float height = sheet->size.height - FOOT_MARGIN - top_of(sheet);
    return (Extent){(width + GUTTER) / (float)arrangement->columns - GUTTER,
                    (height + ROW_GAP) / (float)arrangement->rows - ROW_GAP};
}

static PanelStyle style_of(Renderer *renderer, const Sheet *sheet, const Arrangement *arrangement) {
    return (PanelStyle){renderer, sheet->content, arrangement->heading_size,
                        arrangement->small_size, arrangement->note_lines};
}

static bool has_room_for(Renderer *renderer, const Sheet *sheet, const Foot *foot) {
    const PanelStyle style = style_of(renderer, sheet, sheet->arrangement);
    const Extent slot = slot_of(sheet, sheet->arrangement);
    return foot->rules->len == 0 ||
           foot_height(&style, foot, NARROWEST_TEXT * largest_side(sheet, slot)) <=
               TALLEST_FOOT * slot.height;
}

bool sheet_holds_rules(Renderer *renderer, const Sheet *sheet) {
    bool holds_all = true;
    for (size_t index = 0; holds_all && index < sheet->count; index++) {
        g_auto(Foot) foot = foot_make(sheet->items[index].puzzle, sheet->content);
        holds_all = has_room_for(renderer, sheet, &foot);
    }
    return holds_all;
}

static void draw_items(PagePlan *plan) {
    const Sheet *sheet = plan->sheet;
    const Arrangement *arrangement = sheet->arrangement;
    const Extent slot = slot_of(sheet, arrangement);
    const float columns = (float)arrangement->columns;
    const float rows = (float)arrangement->rows;
    choose_side(plan, slot);

    /* What is left over goes to the gaps and the margins alike. */
    const float block = plan->head_height + plan->side + plan->foot_height;
    const float across = columns * (slot.width - plan->side) / (columns + 1);
    const float down = rows * (slot.height - block) / (rows + 1);
    for (size_t index = 0; index < sheet->count; index++) {
        const size_t row = index / arrangement->columns;
        const size_t column = index % arrangement->columns;
        const FigurePoint top_left = {
            MARGIN + across + (float)column * (plan->side + GUTTER + across),
            top_of(sheet) + TOP_GAP * down + (float)row * (block + ROW_GAP + down),
        };
        draw_item(plan, top_left, index);
    }
}

/* Sets one puzzle's rules on as many pages as they take. Returns the number of the next. */
static size_t draw_rules_pages(const PagePlan *plan, size_t index, size_t page_number) {
    const Sheet *sheet = plan->sheet;
    const PanelStyle style = style_of(plan->style.renderer, sheet, sheet_arrangement(1));
    const float head = HEAD_HEIGHT * style.heading_size;
    const Extent slot = slot_of(sheet, sheet_arrangement(1));
    g_auto(Foot) rest = foot_make(sheet->items[index].puzzle, sheet->content);
    for (; rest.rules->len > 0; page_number++) {
        g_auto(Foot) part = foot_split(&style, &rest, (Extent){slot.width, slot.height - head});
        draw_page_number(plan->pages, sheet->size, page_number);
        panel_draw_heading(&style, plan->pages, &sheet->items[index], number_of(sheet, index),
                           (FigurePoint){MARGIN, MARGIN + head - HEADING_RISE * style.heading_size},
                           slot.width);
        foot_draw(&style, plan->pages, &part, (FigurePoint){MARGIN, MARGIN + head}, slot.width);
        pages_turn(plan->pages);
    }
    return page_number;
}

size_t sheet_draw(Renderer *renderer, Pages *pages, const Sheet *sheet) {
    const PanelStyle style = style_of(renderer, sheet, sheet->arrangement);
    PagePlan plan = {pages, sheet, style, .head_height = HEAD_HEIGHT * style.heading_size};
    bool is_moved[MOST_SLOTS] = {false};
    for (size_t index = 0; index < sheet->count; index++) {
        plan.feet[index] = foot_make(sheet->items[index].puzzle, sheet->content);
        is_moved[index] = !has_room_for(renderer, sheet, &plan.feet[index]);
        if (is_moved[index]) {
            const char *notes = plan.feet[index].notes;
            foot_free(&plan.feet[index]);
            plan.feet[index] = foot_make_reference();
            plan.feet[index].notes = notes;
        }
    }
    draw_page_number(pages, sheet->size, sheet->page_number);
    if (sheet->content == SHOWS_SOLUTION) {
        draw_banner(pages, sheet);
    }
    draw_items(&plan);
    pages_turn(pages);
    size_t next = sheet->page_number + 1;
    for (size_t index = 0; index < sheet->count; index++) {
        next = is_moved[index] ? draw_rules_pages(&plan, index, next) : next;
        foot_free(&plan.feet[index]);
    }
    return next - sheet->page_number;
}
