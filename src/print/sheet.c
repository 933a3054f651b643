#include "sheet.h"

#include "diagram.h"
#include "fitting.h"
#include "sudoku/base/memory.h"

#include <ctype.h>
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
    float side;    /* of the grids */
    float measure; /* of the text beneath: the same, unless so much text would squeeze them */
} Setting;

const Arrangement *sheet_arrangement(unsigned per_page) {
    for (size_t at = 0; at < COUNT_OF(arrangements); at++) {
        if (arrangements[at].columns * arrangements[at].rows == per_page) {
            return &arrangements[at];
        }
    }
    return NULL;
}

static float smaller(float a, float b) {
    return a < b ? a : b;
}

static Style small_style(const Setting *setting) {
    return (Style){.size = 3.2F + 0.4F * setting->heading_size, .grey = SOFT_GREY};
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
static unsigned wrap_foot(const Setting *setting, const Puzzle *puzzle, GString *lines) {
    if (setting->sheet->shows_solutions) {
        return 0;
    }
    const Style style = small_style(setting);
    g_autoptr(GString) rules = g_string_new(NULL);
    describe_rules(puzzle, rules);
    const unsigned count =
        fitting_wrap(setting->lettering, rules->str, style, setting->measure, UINT_MAX, lines);
    return count + fitting_wrap(setting->lettering, captions_get(&puzzle->captions, CAPTION_NOTES),
                                style, setting->measure, setting->sheet->arrangement->note_lines,
                                lines);
}

static float tallest_foot(const Setting *setting) {
    unsigned most = 0;
    for (size_t at = 0; at < setting->sheet->count; at++) {
        g_autoptr(GString) lines = g_string_new(NULL);
        const unsigned count = wrap_foot(setting, setting->sheet->items[at].puzzle, lines);
        most = count > most ? count : most;
    }
    return most == 0 ? 0 : ((float)most + 0.5F) * LEADING * small_style(setting).size;
}

/* The largest grids that leave room for the text, which wraps to their width. */
static void choose_side(Setting *setting, float width, float height) {
    unsigned largest = 0;
    for (size_t at = 0; at < setting->sheet->count; at++) {
        const unsigned size = setting->sheet->items[at].puzzle->rules->size;
        largest = size > largest ? size : largest;
    }
    float room = smaller(width, height - setting->head_height);
    room = smaller(room, (float)largest * LARGEST_CELL);
    const float narrowest = 0.85F * room;
    do {
        setting->side = room;
        setting->measure = room > narrowest ? room : narrowest;
        setting->foot_height = tallest_foot(setting);
        room = height - setting->head_height - setting->foot_height;
    } while (room < setting->side);
}

/* At the right: the level. Returns the width that it took. */
static float draw_level(const Setting *setting, HPDF_Point at, const char *level) {
    if (level == NULL || *level == '\0') {
        return 0;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    text_append_printable(text, level, strlen(level));
    if (text->str[0] >= 'a' && text->str[0] <= 'z') {
        text->str[0] = (char)toupper(text->str[0]);
    }
    const Style style = {0.8F * setting->heading_size, false, SOFT_GREY, ALIGN_RIGHT};
    at.x += setting->side;
    const float width = fitting_draw_line(setting->lettering, setting->page, at, text->str, style,
                                          0.45F * setting->side);
    return width + style.size;
}

/* The title comes first; the author has what it leaves, but at least a third. */
static void draw_title(const Setting *setting, HPDF_Point at, const char *title, const char *author,
                       float width) {
    const Style bold = {.size = setting->heading_size, .is_bold = true};
    const Style small = small_style(setting);
    g_autoptr(GString) credit = g_string_new(NULL);
    float kept = 0;
    if (*author != '\0' && !setting->sheet->shows_solutions) {
        g_string_append_printf(credit, "by %s", author);
        kept = smaller(lettering_width(setting->lettering, credit->str, small) + small.size,
                       width / 3);
    }
    const float taken =
        fitting_draw_line(setting->lettering, setting->page, at, title, bold, width - kept) +
        0.8F * small.size;
    at.x += taken;
    fitting_draw_line(setting->lettering, setting->page, at, credit->str, small, width - taken);
}

static void draw_heading(const Setting *setting, HPDF_Point at, size_t index) {
    const PrintItem *item = &setting->sheet->items[index];
    const char *title = captions_get(&item->puzzle->captions, CAPTION_TITLE);
    float width = setting->side - draw_level(setting, at, item->level);
    if (setting->sheet->first_number > 0) {
        g_autoptr(GString) number = g_string_new(NULL);
        g_string_append_printf(number, "%s%zu", *title == '\0' ? "Puzzle " : "",
                               setting->sheet->first_number + index);
        const Style style = {setting->heading_size, true, *title == '\0' ? 0 : 0.45F, ALIGN_LEFT};
        const float taken =
            fitting_draw_line(setting->lettering, setting->page, at, number->str, style, width) +
            (*title == '\0' ? 0 : 0.6F * style.size);
        at.x += taken;
        width -= taken;
    } else if (*title == '\0') {
        title = "Sudoku";
    }
    draw_title(setting, at, title, captions_get(&item->puzzle->captions, CAPTION_AUTHOR), width);
}

static void draw_foot(const Setting *setting, HPDF_Point at, const Puzzle *puzzle) {
    const Style style = small_style(setting);
    g_autoptr(GString) lines = g_string_new(NULL);
    unsigned count = wrap_foot(setting, puzzle, lines);
    at.x -= (setting->measure - setting->side) / 2;
    at.y -= 0.3F * style.size;
    for (char *line = lines->str; count > 0; count--) {
        char *end = strchr(line, '\n');
        *end = '\0';
        at.y -= LEADING * style.size;
        lettering_draw(setting->lettering, setting->page, at, line, style);
        line = end + 1;
    }
}

static void draw_missing_solution(const Setting *setting, HPDF_Point top_left) {
    Style style = small_style(setting);
    style.alignment = ALIGN_CENTRE;
    HPDF_Page_SetLineWidth(setting->page, 0.5F);
    HPDF_Page_SetGrayStroke(setting->page, 0.6F);
    HPDF_Page_Rectangle(setting->page, top_left.x, top_left.y, setting->side, -setting->side);
    HPDF_Page_Stroke(setting->page);
    const HPDF_Point middle = {top_left.x + setting->side / 2, top_left.y - setting->side / 2};
    lettering_draw(setting->lettering, setting->page, middle, "No unique solution to print", style);
}

static void draw_item(const Setting *setting, HPDF_Point top_left, size_t index) {
    const PrintItem *item = &setting->sheet->items[index];
    const bool shows_solution = setting->sheet->shows_solutions;
    const HPDF_Point grid = {top_left.x, top_left.y - setting->head_height};
    draw_heading(setting, (HPDF_Point){grid.x, grid.y + 0.6F * setting->heading_size}, index);
    if (shows_solution && item->solution == NULL) {
        draw_missing_solution(setting, grid);
        return;
    }
    diagram_draw(setting->lettering, setting->page, grid, setting->side, item->puzzle,
                 shows_solution ? item->solution : NULL);
    draw_foot(setting, (HPDF_Point){grid.x, grid.y - setting->side}, item->puzzle);
}

/* The banner and the page number. Returns the height at which the slots begin. */
static float draw_furniture(const Setting *setting) {
    const float middle = HPDF_Page_GetWidth(setting->page) / 2;
    const float top = HPDF_Page_GetHeight(setting->page) - MARGIN;
    g_autoptr(GString) number = g_string_new(NULL);
    g_string_append_printf(number, "%zu", setting->sheet->page_number);
    lettering_draw(setting->lettering, setting->page, (HPDF_Point){middle, 32}, number->str,
                   (Style){9, false, SOFT_GREY, ALIGN_CENTRE});
    if (!setting->sheet->shows_solutions) {
        return top;
    }
    lettering_draw(setting->lettering, setting->page, (HPDF_Point){middle, top - 14},
                   setting->sheet->first_number > 0 ? "Solutions" : "Solution",
                   (Style){18, true, 0, ALIGN_CENTRE});
    return top - BANNER_HEIGHT;
}

void sheet_draw(Lettering *lettering, HPDF_Page page, const Sheet *sheet) {
    const Arrangement *arrangement = sheet->arrangement;
    Setting setting = {lettering, page, sheet, arrangement->heading_size,
                       .head_height = 1.4F * arrangement->heading_size};
    const float top = draw_furniture(&setting);
    const float columns = (float)arrangement->columns;
    const float rows = (float)arrangement->rows;
    const float width = HPDF_Page_GetWidth(page) - 2 * MARGIN;
    const float height = top - FOOT_MARGIN;
    choose_side(&setting, (width + GUTTER) / columns - GUTTER, (height + ROW_GAP) / rows - ROW_GAP);

    /* What is left over goes to the gaps and the margins alike. */
    const float block = setting.head_height + setting.side + setting.foot_height;
    const float across = (width + GUTTER - columns * (setting.side + GUTTER)) / (columns + 1);
    const float down = (height + ROW_GAP - rows * (block + ROW_GAP)) / (rows + 1);
    for (size_t index = 0; index < sheet->count; index++) {
        const size_t row = index / arrangement->columns;
        const size_t column = index % arrangement->columns;
        const HPDF_Point top_left = {
            MARGIN + across + (float)column * (setting.side + GUTTER + across),
            top - 0.75F * down - (float)row * (block + ROW_GAP + down),
        };
        draw_item(&setting, top_left, index);
    }
}
