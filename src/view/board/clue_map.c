/* Reads cages, shades, diagonals and labels out of the figure that the rules draw. */
#include "clue_map.h"

#include "sudoku/core/rules_figure.h"

/* Follows a line that runs from corner to corner of cells. */
static void add_diagonal(ClueMap *map, const Figure *figure, FigurePoint from, FigurePoint to) {
    const float across = to.x > from.x ? 1 : -1;
    const float down = to.y > from.y ? 1 : -1;
    const int length = (int)((to.x - from.x) * across);
    for (int step = 0; step < length; step++) {
        const float distance = (float)step + 0.5F;
        const FigurePoint middle = {from.x + distance * across, from.y + distance * down};
        unsigned cell = 0;
        if (figure_cell_at(figure, middle, &cell)) {
            map->cells[cell].falls |= across * down > 0;
            map->cells[cell].rises |= across * down < 0;
        }
    }
}

static void add_area(ClueMap *map, const Figure *figure, const FigureShape *area) {
    const uint16_t number = (uint16_t)(area - figure->shapes + 1);
    for (uint32_t at = 0; at < area->area.cells.count; at++) {
        CellClues *clues = &map->cells[figure_cells(figure, area)[at]];
        if (area->style.role == ROLE_CAGE) {
            clues->cage = number;
            map->has_cages = true;
        } else if (area->style.role == ROLE_SHADE) {
            clues->shade = number;
        }
    }
}

/* Several labels in one cell stand side by side. */
static void add_label(ClueMap *map, const Figure *figure, const FigureShape *text) {
    unsigned cell = 0;
    if (figure_cell_at(figure, text->text.at, &cell)) {
        char *label = map->cells[cell].label;
        g_strlcat(label, label[0] != '\0' ? "," : "", CLUE_LABEL_SIZE);
        g_strlcat(label, figure_text(figure, text), CLUE_LABEL_SIZE);
    }
}

static void add_shape(ClueMap *map, const Figure *figure, const FigureShape *shape) {
    if (shape->kind == SHAPE_AREA) {
        add_area(map, figure, shape);
    } else if (shape->kind == SHAPE_TEXT && shape->style.role == ROLE_CORNER_LABEL) {
        add_label(map, figure, shape);
    } else if (shape->kind == SHAPE_PATH && shape->style.role == ROLE_DIAGONAL) {
        const FigurePoint *points = figure_points(figure, shape);
        for (uint32_t at = 1; at < shape->path.count; at++) {
            add_diagonal(map, figure, points[at - 1], points[at]);
        }
    }
}

void clue_map_make(ClueMap *map, const Rules *rules) {
    map->rules = rules;
    map->has_cages = false;
    memset(map->cells, 0, rules->cell_count * sizeof(CellClues));
    Figure figure = {0};
    rules_draw(rules, &figure);
    for (size_t index = 0; index < figure.shape_count; index++) {
        add_shape(map, &figure, &figure.shapes[index]);
    }
    figure_free(&figure);
}
