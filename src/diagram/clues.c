/* Puts the rules' shapes together with the stored drawings, and marks the clues that are broken or
 * switched off. */
#include "sudoku/diagram/clues.h"

#include "drawings.h"
#include "fog_cover.h"
#include "sudoku/core/rules_figure.h"
#include "tags.h"

#include <string.h>

/* In cells. */
#define BROKEN_LINE_GAIN 0.025F
#define BROKEN_RING_WIDTH 0.05F
#define BROKEN_RIM_WIDTH 0.035F
#define OFF_LINE_WIDTH 0.035F

static bool is_blank(FigureRole role) {
    return role == ROLE_BACKGROUND || role == ROLE_CLUE_PATCH;
}

/* A dot keeps its colour, which is its meaning, and only its rim changes. */
static void light_up(FigureShape *shape) {
    FigureStyle *style = &shape->style;
    if (role_is_hue(style->role)) {
        style->role = ROLE_BROKEN_HUE;
    } else if (style->role == ROLE_CLUE_PATCH) {
        style->role = ROLE_BROKEN_PATCH;
    } else if (style->role == ROLE_CLUE_TEXT || style->role == ROLE_CORNER_LABEL ||
               (style->line_width > 0 && !is_blank(style->role))) {
        style->role = ROLE_BROKEN_INK;
        style->line_width += style->line_width > 0 ? BROKEN_LINE_GAIN : 0;
    }
    style->layer = style->layer == LAYER_BANDS ? LAYER_RAISED : style->layer;
}

/* Over a stored drawing, which has its own text and may lie a little apart, only the outline and
 * the lines are drawn. Returns false for any other shape. */
static bool light_over_drawing(FigureShape *shape) {
    FigureStyle *style = &shape->style;
    if (style->role == ROLE_CLUE_PATCH) {
        style->role = ROLE_CLUE_LINE;
        style->line_width = BROKEN_RING_WIDTH - BROKEN_LINE_GAIN;
    }
    if (shape->kind == SHAPE_TEXT || (style->line_width == 0 && !role_is_hue(style->role)) ||
        is_blank(style->role)) {
        return false;
    }
    light_up(shape);
    style->layer = style->layer <= LAYER_RAISED ? LAYER_RAISED : LAYER_BADGES;
    return true;
}

/* What is left of a clue that is off is a faint, dashed outline. */
static bool switch_off(FigureShape *shape) {
    if (is_blank(shape->style.role)) {
        return shape->style.role == ROLE_CLUE_PATCH;
    }
    shape->style.role = ROLE_OFF;
    shape->style.is_faint = false;
    if (shape->kind != SHAPE_TEXT) {
        shape->style.is_dashed = true;
        shape->style.line_width = OFF_LINE_WIDTH;
    }
    return true;
}

/* Of a rule for the whole grid, a line is all that is sure to be the broken part. */
static bool is_lit(const ClueView *view, const Clue *clue, const FigureShape *shape) {
    return clue_view_is_broken(view, shape->clue) &&
           (clue->cell_count > 0 || shape->kind == SHAPE_PATH);
}

/* Returns false if the shape is not to be shown. */
static bool restyle(const Layout *layout, const ClueView *view, FigureShape *shape) {
    if (shape->clue == FIGURE_NO_CLUE || shape->style.layer == LAYER_BORDERS) {
        return true;
    }
    const Clue *clue = &layout->clues[shape->clue];
    const bool has_drawings = layout->extras != NULL && layout->extras->drawings->len > 0;
    if (clue->is_inferred && has_drawings && view->medium != MEDIUM_CHARACTERS) {
        return is_lit(view, clue, shape) && light_over_drawing(shape);
    }
    if (clue->is_off) {
        return switch_off(shape);
    }
    if (is_lit(view, clue, shape)) {
        light_up(shape);
    }
    return true;
}

/* A rim shows the shape of a broken band or patch on the red of a conflict, and tells it from one
 * that is red in any case. */
static void add_rims(Figure *figure) {
    const size_t count = figure->shape_count;
    for (size_t index = 0; index < count; index++) {
        const FigureStyle style = figure->shapes[index].style;
        if (style.role == ROLE_BROKEN_HUE) {
            const bool is_band = style.layer == LAYER_RAISED;
            const float width =
                is_band ? style.line_width + 2 * BROKEN_RIM_WIDTH : BROKEN_RIM_WIDTH;
            figure_add_copy(figure,
                            (FigureStyle){is_band ? LAYER_BANDS : LAYER_UNDER_GRID,
                                          ROLE_CONFLICTING_GIVEN, width,
                                          .is_closed = style.is_closed},
                            index);
        }
    }
}

static void respell_digits(const char *symbols, Figure *figure, const FigureShape *text) {
    const char *usual = DIGIT_SYMBOLS;
    for (char *at = figure->characters + text->text.first; *at != '\0'; at++) {
        *at = symbols[strchr(usual + 1, *at) - usual];
    }
}

void diagram_draw_clues(const Rules *rules, const ClueView *view, const char *symbols,
                        Figure *figure) {
    const Layout *layout = &rules->layout;
    rules_draw(rules, figure);
    if (layout->clue_count == 0 && layout->extras == NULL && view->fog == NULL) {
        return;
    }
    size_t kept = 0;
    for (size_t index = 0; index < figure->shape_count; index++) {
        if (figure->shapes[index].style.sign == SIGN_DIGITS) {
            respell_digits(symbols, figure, &figure->shapes[index]);
        }
        figure->shapes[kept] = figure->shapes[index];
        kept += restyle(layout, view, &figure->shapes[kept]);
    }
    figure->shape_count = kept;
    if (layout->extras != NULL) {
        drawings_add(layout->extras, view->medium, figure);
    }
    add_rims(figure);
    tags_add(view, figure);
    if (view->fog != NULL && view->medium != MEDIUM_CHARACTERS) {
        fog_cover(view, figure);
    }
}
