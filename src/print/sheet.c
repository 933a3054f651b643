/* Lays out one page: sizes the grids to leave room for their text, and draws both. */
#include "sheet.h"

#include "diagram.h"
#include "sudoku/base/memory.h"
#include "text_fit.h"

#include <limits.h>
#include <string.h>

/* In points. */
#define MARGIN 46.0F
#define FOOT_MARGIN 58.0F
#define GUTTER 30.0F
#define ROW_GAP 20.0F
#define BANNER_HEIGHT 36.0F
#define LARGEST_CELL 62.0F

#define LEADING 1.3F
#define SOFT_GREY 0.3F

static const Arrangement arrangements[] = {
    {1, 1, 18, 8},
    {1, 2, 14, 3},
    {2, 2, 12, 4},
    {2, 3, 10.5F, 2},
};

typedef struct {
    Lettering *lettering;
    HPDF_Page page;
    const Sheet *sheet;
    float heading_size;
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

static Style small_style(const PagePlan *plan) {
    return (Style){.size = 3.2F + 0.4F * plan->heading_size, .grey = SOFT_GREY};
}

static void append_sentence(GString *out, const char *sentence) {
    if (strstr(out->str, sentence) == NULL) {
        g_string_append_printf(out, "%s%s.", out->len > 0 ? " " : "", sentence);
    }
}

/* Whatever differs from the Sudoku that everyone knows. */
static void describe_rules(const Puzzle *puzzle, GString *out) {
    const Layout *layout = &puzzle->rules->layout;
    if (layout->size < GRID_DEFAULT_SIZE) {
        g_string_append_printf(out, "Use the digits 1 to %u.", layout->size);
    } else if (layout->size > GRID_DEFAULT_SIZE) {
        g_string_append_printf(out, "Use 1 to %d and %s%c.", GRID_DEFAULT_SIZE,
                               layout->size > GRID_DEFAULT_SIZE + 1 ? "A to " : "",
                               digit_symbol(layout->size));
    }
    for (size_t index = 0; index < layout->constraint_count; index++) {
        append_sentence(out, rule_type(layout->constraints[index].kind)->statement);
    }
    if ((puzzle_parts(puzzle) & PART_CANDIDATE_CLUES) != 0) {
        append_sentence(out, "A cell with small digits holds one of them");
    }
}

/* The lines under a grid. Notes may be cut short, but rules never are. */
static unsigned wrap_foot(const PagePlan *plan, const Puzzle *puzzle, GString *lines) {
    if (plan->sheet->shows_solutions) {
        return 0;
    }
    const Style style = small_style(plan);
    g_autoptr(GString) rules = g_string_new(NULL);
    describe_rules(puzzle, rules);
    const unsigned count =
        text_fit_wrap(plan->lettering, rules->str, style, plan->text_width, UINT_MAX, lines);
    return count + text_fit_wrap(plan->lettering, captions_get(&puzzle->captions, CAPTION_NOTES),
                                 style, plan->text_width, plan->sheet->arrangement->note_lines,
                                 lines);
}

static float tallest_foot(const PagePlan *plan) {
    unsigned most = 0;
    for (size_t at = 0; at < plan->sheet->count; at++) {
        g_autoptr(GString) lines = g_string_new(NULL);
        const unsigned count = wrap_foot(plan, plan->sheet->items[at].puzzle, lines);
        most = MAX(most, count);
    }
    return most == 0 ? 0 : ((float)most + 0.5F) * LEADING * small_style(plan).size;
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
    const float narrowest = 0.85F * room;
    do {
        plan->side = room;
        plan->text_width = MAX(room, narrowest);
        plan->foot_height = tallest_foot(plan);
        room = height - plan->head_height - plan->foot_height;
    } while (room < plan->side);
}

/* At the right: the level. Returns the width that it took. */
static float draw_level(const PagePlan *plan, HPDF_Point at, const char *level) {
    if (level == NULL || *level == '\0') {
        return 0;
    }
    g_autofree char *text = text_printable(level);
    text[0] = g_ascii_toupper(text[0]);
    const Style style = {0.8F * plan->heading_size, false, SOFT_GREY, ALIGN_RIGHT};
    at.x += plan->side;
    const float width =
        text_fit_draw_line(plan->lettering, plan->page, at, text, style, 0.45F * plan->side);
    return width + style.size;
}

/* The title comes first; the author has what it leaves, but at least a third. */
static void draw_title(const PagePlan *plan, HPDF_Point at, const char *title, const char *author,
                       float width) {
    const Style bold = {.size = plan->heading_size, .is_bold = true};
    const Style small = small_style(plan);
    g_autoptr(GString) credit = g_string_new(NULL);
    float kept = 0;
    if (*author != '\0' && !plan->sheet->shows_solutions) {
        g_string_append_printf(credit, "by %s", author);
        const float wanted = lettering_width(plan->lettering, credit->str, small) + small.size;
        kept = MIN(wanted, width / 3);
    }
    const float taken =
        text_fit_draw_line(plan->lettering, plan->page, at, title, bold, width - kept) +
        0.8F * small.size;
    at.x += taken;
    text_fit_draw_line(plan->lettering, plan->page, at, credit->str, small, width - taken);
}

static void draw_heading(const PagePlan *plan, HPDF_Point at, size_t index) {
    const PrintItem *item = &plan->sheet->items[index];
    const char *title = captions_get(&item->puzzle->captions, CAPTION_TITLE);
    float width = plan->side - draw_level(plan, at, item->level);
    if (plan->sheet->first_number > 0) {
        g_autofree char *number = g_strdup_printf("%s%zu", *title == '\0' ? "Puzzle " : "",
                                                  plan->sheet->first_number + index);
        const Style style = {plan->heading_size, true, *title == '\0' ? 0 : 0.45F, ALIGN_LEFT};
        const float taken =
            text_fit_draw_line(plan->lettering, plan->page, at, number, style, width) +
            (*title == '\0' ? 0 : 0.6F * style.size);
        at.x += taken;
        width -= taken;
    } else if (*title == '\0') {
        title = "Sudoku";
    }
    draw_title(plan, at, title, captions_get(&item->puzzle->captions, CAPTION_AUTHOR), width);
}

static void draw_foot(const PagePlan *plan, HPDF_Point at, const Puzzle *puzzle) {
    const Style style = small_style(plan);
    g_autoptr(GString) lines = g_string_new(NULL);
    unsigned count = wrap_foot(plan, puzzle, lines);
    at.x -= (plan->text_width - plan->side) / 2;
    at.y -= 0.3F * style.size;
    for (char *line = lines->str; count > 0; count--) {
        char *end = strchr(line, '\n');
        *end = '\0';
        at.y -= LEADING * style.size;
        lettering_draw(plan->lettering, plan->page, at, line, style);
        line = end + 1;
    }
}

static void draw_missing_solution(const PagePlan *plan, HPDF_Point top_left) {
    Style style = small_style(plan);
    style.alignment = ALIGN_CENTRE;
    HPDF_Page_SetLineWidth(plan->page, 0.5F);
    HPDF_Page_SetGrayStroke(plan->page, 0.6F);
    HPDF_Page_Rectangle(plan->page, top_left.x, top_left.y, plan->side, -plan->side);
    HPDF_Page_Stroke(plan->page);
    const HPDF_Point middle = {top_left.x + plan->side / 2, top_left.y - plan->side / 2};
    lettering_draw(plan->lettering, plan->page, middle, "No unique solution to print", style);
}

static void draw_item(const PagePlan *plan, HPDF_Point top_left, size_t index) {
    const PrintItem *item = &plan->sheet->items[index];
    const bool shows_solution = plan->sheet->shows_solutions;
    const HPDF_Point grid = {top_left.x, top_left.y - plan->head_height};
    draw_heading(plan, (HPDF_Point){grid.x, grid.y + 0.6F * plan->heading_size}, index);
    if (shows_solution && item->solution == NULL) {
        draw_missing_solution(plan, grid);
        return;
    }
    diagram_draw(plan->lettering, plan->page, grid, plan->side, item->puzzle,
                 shows_solution ? item->solution : NULL);
    draw_foot(plan, (HPDF_Point){grid.x, grid.y - plan->side}, item->puzzle);
}

/* The banner and the page number. Returns the height at which the slots begin. */
static float draw_banner_and_number(const PagePlan *plan) {
    const float middle = HPDF_Page_GetWidth(plan->page) / 2;
    const float top = HPDF_Page_GetHeight(plan->page) - MARGIN;
    g_autofree char *number = g_strdup_printf("%zu", plan->sheet->page_number);
    lettering_draw(plan->lettering, plan->page, (HPDF_Point){middle, 32}, number,
                   (Style){9, false, SOFT_GREY, ALIGN_CENTRE});
    if (!plan->sheet->shows_solutions) {
        return top;
    }
    lettering_draw(plan->lettering, plan->page, (HPDF_Point){middle, top - 14},
                   plan->sheet->first_number > 0 ? "Solutions" : "Solution",
                   (Style){18, true, 0, ALIGN_CENTRE});
    return top - BANNER_HEIGHT;
}

void sheet_draw(Lettering *lettering, HPDF_Page page, const Sheet *sheet) {
    const Arrangement *arrangement = sheet->arrangement;
    PagePlan plan = {lettering, page, sheet, arrangement->heading_size,
                     .head_height = 1.4F * arrangement->heading_size};
    const float top = draw_banner_and_number(&plan);
    const float columns = (float)arrangement->columns;
    const float rows = (float)arrangement->rows;
    const float width = HPDF_Page_GetWidth(page) - 2 * MARGIN;
    const float height = top - FOOT_MARGIN;
    choose_side(&plan, (width + GUTTER) / columns - GUTTER, (height + ROW_GAP) / rows - ROW_GAP);

    /* What is left over goes to the gaps and the margins alike. */
    const float block = plan.head_height + plan.side + plan.foot_height;
    const float across = (width + GUTTER - columns * (plan.side + GUTTER)) / (columns + 1);
    const float down = (height + ROW_GAP - rows * (block + ROW_GAP)) / (rows + 1);
    for (size_t index = 0; index < sheet->count; index++) {
        const size_t row = index / arrangement->columns;
        const size_t column = index % arrangement->columns;
        const HPDF_Point top_left = {
            MARGIN + across + (float)column * (plan.side + GUTTER + across),
            top - 0.75F * down - (float)row * (block + ROW_GAP + down),
        };
        draw_item(&plan, top_left, index);
    }
}
