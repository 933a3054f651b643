/* Lays out one page: sizes the grids to leave room for their text, and draws both. */
#include "sheet.h"

#include "instructions.h"
#include "sudoku/base/memory.h"

/* In points. */
#define LARGEST_CELL 62.0F

/* However much the text squeezes a grid, the text keeps this part of the slot's width. */
#define NARROWEST_TEXT 0.85F
/* The most of a slot's height that its text may take. */
#define TALLEST_FOOT 0.42F
/* The part of a gap between rows that goes above the first. */
#define TOP_GAP 0.75F

static const Arrangement arrangements[] = {
    {1, 1, 18, 10.4F, 8, 30, 20},   {1, 2, 14, 8.8F, 3, 30, 20},   {2, 2, 12, 8, 4, 30, 20},
    {2, 3, 10.5F, 7.4F, 2, 30, 20}, {3, 3, 9.5F, 7.4F, 2, 18, 12}, {3, 4, 9, 7.4F, 2, 18, 12},
};

typedef struct {
    Pages *pages; /* NULL while it only measures */
    const Sheet *sheet;
    PanelStyle style;
    Instructions instructions; /* of a worksheet */
    PageArea body;             /* what is left for the slots */
    Foot feet[SHEET_MOST_SLOTS];
    float head_height;
    float foot_height;
    float side;       /* of the grids */
    float text_width; /* of the text beneath: the same, unless so much text would squeeze them */
} PagePlan;

const Arrangement *sheet_arrangement(unsigned per_page) {
    for (size_t at = 0; at < COUNT_OF(arrangements); at++) {
        if (arrangement_slots(&arrangements[at]) == per_page) {
            return &arrangements[at];
        }
    }
    return NULL;
}

static PanelStyle style_of(Renderer *renderer, const Sheet *sheet, const Arrangement *arrangement) {
    return (PanelStyle){renderer, sheet->content, arrangement->heading_size,
                        arrangement->small_size, arrangement->note_lines};
}

static PagePlan plan_make(Renderer *renderer, Pages *pages, const Sheet *sheet) {
    PagePlan plan = {pages, sheet, style_of(renderer, sheet, sheet->arrangement),
                     .body = page_frame_body(&sheet->frame),
                     .head_height = HEAD_HEIGHT * sheet->arrangement->heading_size};
    if (sheet->is_worksheet) {
        plan.instructions =
            instructions_make(renderer, sheet->items[0].puzzle, sheet->content, plan.body);
        plan.body.top += plan.instructions.height;
        plan.body.height -= plan.instructions.height;
    }
    return plan;
}

static void plan_free(PagePlan *plan) {
    foot_free(&plan->instructions.text);
    for (size_t index = 0; index < SHEET_MOST_SLOTS; index++) {
        foot_free(&plan->feet[index]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PagePlan, plan_free)

static Extent slot_of(const PagePlan *plan) {
    const Arrangement *arrangement = plan->sheet->arrangement;
    return (Extent){(plan->body.width + arrangement->gutter) / (float)arrangement->columns -
                        arrangement->gutter,
                    (plan->body.height + arrangement->row_gap) / (float)arrangement->rows -
                        arrangement->row_gap};
}

static float tallest_foot(const PagePlan *plan) {
    float tallest = 0;
    for (size_t at = 0; at < plan->sheet->count; at++) {
        const float height = foot_height(&plan->style, &plan->feet[at], plan->text_width);
        tallest = MAX(tallest, height);
    }
    return tallest;
}

/* The side of a grid of that size if there were no text beneath it. */
static float largest_side(const PagePlan *plan, unsigned size) {
    const Extent slot = slot_of(plan);
    return MIN(MIN(slot.width, slot.height - plan->head_height), (float)size * LARGEST_CELL);
}

/* The largest grids that leave room for the text, which wraps to their width. */
static void choose_side(PagePlan *plan, Extent slot) {
    unsigned size = 0;
    for (size_t at = 0; at < plan->sheet->count; at++) {
        size = MAX(size, plan->sheet->items[at].puzzle->rules->size);
    }
    float room = largest_side(plan, size);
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
    panel_place_grid(plan->pages, &figure, grid, plan->side);
    figure_free(&figure);
    const FigurePoint foot = {grid.x - (plan->text_width - plan->side) / 2, grid.y + plan->side};
    foot_draw(&plan->style, plan->pages, &plan->feet[index], foot, plan->text_width);
}

static void draw_items(PagePlan *plan) {
    const Sheet *sheet = plan->sheet;
    const Arrangement *arrangement = sheet->arrangement;
    const Extent slot = slot_of(plan);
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
            plan->body.left + across + (float)column * (plan->side + arrangement->gutter + across),
            plan->body.top + TOP_GAP * down + (float)row * (block + arrangement->row_gap + down),
        };
        draw_item(plan, top_left, index);
    }
}

/* Gives the item its foot. Returns false if that only refers to the rules, which are too long. */
static bool choose_foot(PagePlan *plan, size_t index) {
    const Puzzle *puzzle = plan->sheet->items[index].puzzle;
    Foot foot = foot_make(puzzle, plan->sheet->content);
    if (plan->instructions.is_whole) {
        g_ptr_array_set_size(foot.rules, 0);
    }
    const float width = NARROWEST_TEXT * largest_side(plan, puzzle->rules->size);
    const bool fits = foot.rules->len == 0 || foot_height(&plan->style, &foot, width) <=
                                                  TALLEST_FOOT * slot_of(plan).height;
    if (!fits) {
        foot_refer_to_rules(&foot);
    }
    plan->feet[index] = foot;
    return fits;
}

bool sheet_holds_rules(Renderer *renderer, const Sheet *sheet, size_t index) {
    g_auto(PagePlan) plan = plan_make(renderer, NULL, sheet);
    return choose_foot(&plan, index);
}

/* Sets one puzzle's rules on as many pages as they take, each after the one that `frame` is. */
static void set_rules_pages(const PagePlan *plan, size_t index, PageFrame *frame) {
    const Sheet *sheet = plan->sheet;
    const PanelStyle style = style_of(plan->style.renderer, sheet, sheet_arrangement(1));
    const PageArea body = page_frame_body(frame);
    const float head = HEAD_HEIGHT * style.heading_size;
    const FigurePoint start = {body.left, body.top + head};
    g_auto(Foot) rest = foot_make(sheet->items[index].puzzle, sheet->content);
    while (rest.rules->len > 0) {
        g_auto(Foot) part = foot_split(&style, &rest, (Extent){body.width, body.height - head});
        frame->number++;
        if (plan->pages != NULL) {
            page_frame_draw(style.renderer, plan->pages, frame);
            panel_draw_heading(&style, plan->pages, &sheet->items[index], number_of(sheet, index),
                               (FigurePoint){start.x, start.y - HEADING_RISE * style.heading_size},
                               body.width);
            foot_draw(&style, plan->pages, &part, start, body.width);
            pages_turn(plan->pages);
        }
    }
}

static void draw_first_page(PagePlan *plan) {
    const Sheet *sheet = plan->sheet;
    page_frame_draw(plan->style.renderer, plan->pages, &sheet->frame);
    if (sheet->is_worksheet) {
        instructions_draw(plan->style.renderer, plan->pages, &plan->instructions,
                          page_frame_body(&sheet->frame));
    }
    draw_items(plan);
    pages_turn(plan->pages);
}

/* Returns how many pages it takes, and draws them unless `pages` is NULL. */
static size_t set_sheet(Renderer *renderer, Pages *pages, const Sheet *sheet) {
    g_auto(PagePlan) plan = plan_make(renderer, pages, sheet);
    bool fits[SHEET_MOST_SLOTS] = {false};
    for (size_t index = 0; index < sheet->count; index++) {
        fits[index] = choose_foot(&plan, index);
    }
    if (pages != NULL) {
        draw_first_page(&plan);
    }
    PageFrame frame = sheet->frame;
    frame.heading = frame.heading == HEADING_NONE ? HEADING_NONE : HEADING_RUNNING;
    frame.has_name_line = false;
    for (size_t index = 0; index < sheet->count; index++) {
        if (!fits[index]) {
            set_rules_pages(&plan, index, &frame);
        }
    }
    return frame.number - sheet->frame.number + 1;
}

size_t sheet_page_count(Renderer *renderer, const Sheet *sheet) {
    return set_sheet(renderer, NULL, sheet);
}

void sheet_draw(Renderer *renderer, Pages *pages, const Sheet *sheet) {
    set_sheet(renderer, pages, sheet);
}
