/* Draws the grid of a printed puzzle, and fits its heading to a width. */
#include "panel.h"

#include "sudoku/core/fog.h"
#include "sudoku/diagram/diagram.h"

#include <string.h>

#define SMALLEST_SHRINK 0.75F
#define NUMBER_GREY 0.45F
#define LEVEL_SCALE 0.8F
#define LEVEL_SHARE 0.45F /* the most of the heading's width that it takes */

/* As a part of the font's size. */
#define WORD_SPACE 0.6F

void panel_draw_grid(PanelContent content, const PrintItem *item, Figure *figure) {
    const Puzzle *puzzle = item->puzzle;
    Cell cells[GRID_MAX_CELLS];
    for (unsigned cell = 0; cell < puzzle->rules->cell_count; cell++) {
        cells[cell] =
            content == SHOWS_POSITION ? puzzle->cells[cell] : cell_clue(puzzle->cells[cell]);
        if (content == SHOWS_SOLUTION && item->solution != NULL) {
            cells[cell].value = item->solution[cell];
        }
    }
    const CellSet fog =
        content != SHOWS_SOLUTION ? fog_apply(&puzzle->rules->layout, cells) : (CellSet){0};
    const ClueView clues = {MEDIUM_LETTERED, .fog = cell_set_count(&fog) > 0 ? &fog : NULL};
    diagram_draw(&(Diagram){.rules = puzzle->rules, .cells = cells, .clues = clues}, figure);
}

static float natural_width(const PanelStyle *style, TextBlock line) {
    line.width = 0;
    return render_measure(style->renderer, &line).width;
}

/* One line, shrunk a little if it is too wide and then cut short. Returns the width it took. */
static float draw_line(const PanelStyle *style, Pages *pages, TextBlock line, FigurePoint at) {
    if (*line.text == '\0' || line.width < line.size) {
        return 0;
    }
    const float natural = natural_width(style, line);
    if (natural > line.width) {
        /* Just under the width, so that rounding does not get it cut. */
        line.size *= MAX(0.99F * line.width / natural, SMALLEST_SHRINK);
    }
    line.most_lines = 1;
    pages_draw_text(pages, &line, at);
    return MIN(natural, line.width);
}

/* At the right. Returns the width that it took. */
static float draw_level(const PanelStyle *style, Pages *pages, const char *level, FigurePoint at,
                        float width) {
    if (level == NULL || *level == '\0') {
        return 0;
    }
    g_autofree char *text = g_strdup(level);
    text[0] = g_ascii_toupper(text[0]);
    const TextBlock line = {text, LEVEL_SCALE * style->heading_size, LEVEL_SHARE * width,
                            .grey = SOFT_GREY, .alignment = ALIGN_RIGHT};
    at.x += width - line.width;
    return draw_line(style, pages, line, at) + line.size;
}

/* The title comes first; the author has what it leaves, but at least a third. */
static void draw_title(const PanelStyle *style, Pages *pages, const char *title, const char *author,
                       FigurePoint at, float width) {
    const bool has_credit = *author != '\0' && style->content != SHOWS_SOLUTION;
    g_autofree char *text = has_credit ? g_strdup_printf("by %s", author) : g_strdup("");
    TextBlock credit = {text, style->small_size, .grey = SOFT_GREY};
    const float kept = has_credit ? MIN(natural_width(style, credit) + credit.size, width / 3) : 0;
    const TextBlock line = {title, style->heading_size, width - kept, .is_bold = true};
    const float taken = draw_line(style, pages, line, at) + WORD_SPACE * credit.size;
    credit.width = width - taken;
    draw_line(style, pages, credit, (FigurePoint){at.x + taken, at.y});
}

void panel_draw_heading(const PanelStyle *style, Pages *pages, const PrintItem *item, size_t number,
                        FigurePoint at, float width) {
    const char *title = captions_get(&item->puzzle->captions, CAPTION_TITLE);
    const bool has_title = *title != '\0';
    width -= draw_level(style, pages, item->level, at, width);
    if (number > 0) {
        g_autofree char *text = g_strdup_printf(has_title ? "%zu" : "Puzzle %zu", number);
        const TextBlock line = {text, style->heading_size, width, .is_bold = true,
                                .grey = has_title ? NUMBER_GREY : 0};
        const float taken =
            draw_line(style, pages, line, at) + (has_title ? WORD_SPACE * line.size : 0);
        at.x += taken;
        width -= taken;
    } else if (!has_title) {
        title = "Sudoku";
    }
    draw_title(style, pages, title, captions_get(&item->puzzle->captions, CAPTION_AUTHOR), at,
               width);
}
