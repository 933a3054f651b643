/* Fits a line of text to a width, and draws ruled lines. */
#include "typeset.h"

#define SMALLEST_SHRINK 0.75F
/* Just under the width, so that rounding does not get the line cut. */
#define SAFE_WIDTH 0.99F

float typeset_width(Renderer *renderer, TextBlock line) {
    line.width = 0;
    return render_measure(renderer, &line).width;
}

float typeset_line(Renderer *renderer, Pages *pages, TextBlock line, FigurePoint at) {
    if (*line.text == '\0' || line.width < line.size) {
        return 0;
    }
    const float natural = typeset_width(renderer, line);
    if (natural > line.width) {
        line.size *= MAX(SAFE_WIDTH * line.width / natural, SMALLEST_SHRINK);
    }
    line.most_lines = 1;
    pages_draw_text(pages, &line, at);
    return MIN(natural, line.width);
}

void typeset_rule(Pages *pages, FigurePoint at, float length, float thickness) {
    const FigureStyle style = {LAYER_BORDERS, thickness < 1 ? ROLE_THIN_LINE : ROLE_BORDER,
                               .line_width = 0};
    const Palette palette = palette_make(PALETTE_PAPER, NULL);
    Figure figure = {0};
    figure_reset(&figure, 1);
    figure_add_rectangle(&figure, style, (FigurePoint){0, 0}, (FigurePoint){length, thickness});
    pages_draw_figure(pages, &figure, &palette, at, 1);
    figure_free(&figure);
}

char *typeset_capitalise(const char *word) {
    char *text = g_strdup(word);
    text[0] = g_ascii_toupper(text[0]);
    return text;
}
