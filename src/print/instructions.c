/* Sets a worksheet's rules as a list, in the largest type that leaves room for the grids. */
#include "instructions.h"

#include <string.h>

/* In points. */
#define LARGEST_SIZE 18.0F
#define SMALLEST_SIZE 13.0F

/* As parts of the font's size. */
#define INDENT 1.0F
#define ITEM_GAP 0.35F
#define END_GAP 0.6F

/* The most of the page's body that they may take. */
#define TALLEST_SHARE 0.36F

/* Returns their height, and draws them unless `pages` is NULL. */
static float set_list(Renderer *renderer, Pages *pages, const Instructions *instructions,
                      PageArea area) {
    const float size = instructions->size;
    const TextBlock bullet = {"•", size, .grey = 0};
    float height = 0;
    for (guint index = 0; index < instructions->text.rules->len; index++) {
        const TextBlock item = {instructions->text.rules->pdata[index], size,
                                area.width - INDENT * size, .grey = 0};
        const float baseline = area.top + height + size;
        if (pages != NULL) {
            pages_draw_text(pages, &bullet, (FigurePoint){area.left, baseline});
            pages_draw_text(pages, &item, (FigurePoint){area.left + INDENT * size, baseline});
        }
        height += render_measure(renderer, &item).height + ITEM_GAP * size;
    }
    return height + END_GAP * size;
}

Instructions instructions_make(Renderer *renderer, const Puzzle *puzzle, PanelContent content,
                               PageArea area) {
    Instructions made = {foot_make_spelt_out(puzzle, content), LARGEST_SIZE, .is_whole = true};
    made.height = set_list(renderer, NULL, &made, area);
    while (made.height > TALLEST_SHARE * area.height && made.size > SMALLEST_SIZE) {
        made.size--;
        made.height = set_list(renderer, NULL, &made, area);
    }
    if (made.height > TALLEST_SHARE * area.height) {
        g_ptr_array_set_size(made.text.rules, FOOT_USUAL_RULES);
        made.size = LARGEST_SIZE;
        made.height = set_list(renderer, NULL, &made, area);
        made.is_whole = false;
    }
    return made;
}

bool instructions_are_alike(const Puzzle *a, const Puzzle *b, PanelContent content) {
    g_auto(Foot) first = foot_make_spelt_out(a, content);
    g_auto(Foot) second = foot_make_spelt_out(b, content);
    bool is_alike = first.rules->len == second.rules->len;
    for (guint index = 0; is_alike && index < first.rules->len; index++) {
        is_alike = strcmp(first.rules->pdata[index], second.rules->pdata[index]) == 0;
    }
    return is_alike;
}

void instructions_draw(Renderer *renderer, Pages *pages, const Instructions *instructions,
                       PageArea area) {
    set_list(renderer, pages, instructions, area);
}
