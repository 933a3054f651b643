/* Lays out one page: sizes the grids to leave room for their text, and draws both. */
#include "sheet.h"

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
/* The part of a gap between rows that goes above the first. */
#define TOP_GAP 0.75F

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
        const float height =
            panel_foot_height(&plan->style, plan->sheet->items[at].puzzle, plan->text_width);
        tallest = MAX(tallest, height);
    }
    return tallest;
}

/* The largest grids that leave room for the text, which wraps to their width. */
static void choose_side(PagePlan *plan, float width, float height) {
    unsigned largest = 0;
    for (size_t at = 0; at < plan->sheet->count; at++) {
        const unsigned size = plan->sheet->items[at].puzzle->rules->size;
        largest = MAX(largest, size);
    }
    float room = MIN(width, height - plan->head_height);
    room = MIN(room, (float)largest * LARGEST_CELL);
    const float narrowest = NARROWEST_TEXT * room;
    do {
        plan->side = room;
        plan->text_width = MAX(room, narrowest);
        plan->foot_height = tallest_foot(plan);
        room = height - plan->head_height - plan->foot_height;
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

/* The figure fills the square at `corner`, with its margin. */
static void draw_grid(const PagePlan *plan, const Figure *figure, FigurePoint corner) {
    const Palette palette = palette_make(PALETTE_PAPER, NULL);
    const FigureMargin margin = figure->margin;
    const float widest = MAX(margin.left + margin.right, margin.top + margin.bottom);
    const float cell = plan->side / ((float)figure->size + widest);
    pages_draw_figure(plan->pages, figure, &palette,
                      (FigurePoint){corner.x + margin.left * cell, corner.y + margin.top * cell},
                      cell);
}

static void draw_item(const PagePlan *plan, FigurePoint top_left, size_t index) {
    const Sheet *sheet = plan->sheet;
    const PrintItem *item = &sheet->items[index];
    const FigurePoint grid = {top_left.x, top_left.y + plan->head_height};
    panel_draw_heading(
        &plan->style, plan->pages, item, sheet->first_number > 0 ? sheet->first_number + index : 0,
        (FigurePoint){grid.x, grid.y - HEADING_RISE * plan->style.heading_size}, plan->side);
    Figure figure = {0};
    if (sheet->content == SHOWS_SOLUTION && item->solution == NULL) {
        draw_missing_solution(plan, grid, &figure);
    } else {
        panel_draw_grid(&plan->style, item, &figure);
    }
    draw_grid(plan, &figure, grid);
    figure_free(&figure);
    const FigurePoint foot = {grid.x - (plan->text_width - plan->side) / 2, grid.y + plan->side};
    panel_draw_foot(&plan->style, plan->pages, item->puzzle, foot, plan->text_width);
}

/* The banner and the page number. Returns how far down the slots begin. */
static float draw_banner_and_number(Pages *pages, const Sheet *sheet) {
    g_autofree char *text = g_strdup_printf("%zu", sheet->page_number);
    const TextBlock number = {text, PAGE_NUMBER_SIZE, sheet->size.width, .grey = SOFT_GREY,
                              .alignment = ALIGN_CENTRE};
    pages_draw_text(pages, &number, (FigurePoint){0, sheet->size.height - PAGE_NUMBER_RISE});
    if (sheet->content != SHOWS_SOLUTION) {
        return MARGIN;
    }
    const TextBlock banner = {sheet->first_number > 0 ? "Solutions" : "Solution", BANNER_SIZE,
                              sheet->size.width, .is_bold = true, .alignment = ALIGN_CENTRE};
    pages_draw_text(pages, &banner, (FigurePoint){0, MARGIN + BANNER_SIZE});
    return MARGIN + BANNER_HEIGHT;
}

void sheet_draw(Renderer *renderer, Pages *pages, const Sheet *sheet) {
    const Arrangement *arrangement = sheet->arrangement;
    const PanelStyle style = {renderer, sheet->content, arrangement->heading_size,
                              arrangement->small_size, arrangement->note_lines};
    PagePlan plan = {pages, sheet, style, .head_height = HEAD_HEIGHT * style.heading_size};
    const float top = draw_banner_and_number(pages, sheet);
    const float columns = (float)arrangement->columns;
    const float rows = (float)arrangement->rows;
    const float width = sheet->size.width - 2 * MARGIN;
    const float height = sheet->size.height - FOOT_MARGIN - top;
    choose_side(&plan, (width + GUTTER) / columns - GUTTER, (height + ROW_GAP) / rows - ROW_GAP);

    /* What is left over goes to the gaps and the margins alike. */
    const float block = plan.head_height + plan.side + plan.foot_height;
    const float across = (width + GUTTER - columns * (plan.side + GUTTER)) / (columns + 1);
    const float down = (height + ROW_GAP - rows * (block + ROW_GAP)) / (rows + 1);
    for (size_t index = 0; index < sheet->count; index++) {
        const size_t row = index / arrangement->columns;
        const size_t column = index % arrangement->columns;
        const FigurePoint top_left = {
            MARGIN + across + (float)column * (plan.side + GUTTER + across),
            top + TOP_GAP * down + (float)row * (block + ROW_GAP + down),
        };
        draw_item(&plan, top_left, index);
    }
}
