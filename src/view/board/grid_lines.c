/* Draws the lines between a grid's cells, and the rules that run along them. */
#include "grid.h"
#include "paint.h"

typedef struct {
    const Scene *scene;
    const Grid *grid;
    Ink box_ink;
} Lines;

Area grid_cell_area(const Grid *grid, CellIndex cell) {
    Area area = metrics_cell_area(&grid->metrics, cell);
    area.left += grid->left;
    area.top += grid->top;
    return area;
}

/* A click on a line goes to the cell after it, so that no click on the grid misses. */
static Brush line_brush(const Lines *lines, Edge edge, int row, int column) {
    const Metrics *metrics = &lines->grid->metrics;
    const int size = (int)metrics->rules->size;
    Brush brush = brush_of(edge >= EDGE_HEAVY_OPEN ? lines->box_ink : INK_THIN_LINE);
    if (edge == EDGE_THIN && metrics->has_outlines) {
        brush.ink = INK_CAGE;
    }
    brush.target = (Target){TARGET_LINE,
                            (uint32_t)(int_min(row, size - 1) * size + int_min(column, size - 1))};
    return brush;
}

static Edge stronger(Edge a, Edge b) {
    return a > b ? a : b;
}

/* A junction has one colour, so a thin line stops short of a heavy one rather than end in a stub of
 * the wrong colour. The outline of a cage has to close. */
static void draw_junction(const Lines *lines, int row, int column) {
    const Grid *grid = lines->grid;
    const Metrics *metrics = &grid->metrics;
    Edge arms[] = {
        metrics_edge_before(metrics, row - 1, column), metrics_edge_above(metrics, row, column),
        metrics_edge_before(metrics, row, column), metrics_edge_above(metrics, row, column - 1)};
    const Edge strongest = stronger(stronger(arms[0], arms[1]), stronger(arms[2], arms[3]));
    const Edge weakest_drawn = metrics->has_outlines ? EDGE_THIN : strongest;
    for (size_t arm = 0; arm < 4; arm++) {
        arms[arm] = arms[arm] >= weakest_drawn ? arms[arm] : EDGE_NONE;
    }
    const Glyphs *glyphs = lines->scene->glyphs;
    const uint32_t glyph = strongest == EDGE_FAINT
                               ? glyphs->dot
                               : glyphs_junction(glyphs, arms[0], arms[1], arms[2], arms[3]);
    paint_character(lines->scene->canvas, grid->left + metrics->lefts[column] - 1,
                    grid->top + metrics->tops[row] - 1, glyph,
                    line_brush(lines, strongest, row, column));
}

static void draw_edges(const Lines *lines, int row, int column) {
    const Grid *grid = lines->grid;
    const Metrics *metrics = &grid->metrics;
    const int size = (int)metrics->rules->size;
    const int left = grid->left + metrics->lefts[column];
    const int top = grid->top + metrics->tops[row];
    if (column < size && metrics->has_line_above[row]) {
        const Edge edge = metrics_edge_above(metrics, row, column);
        const int width = metrics->lefts[column + 1] - metrics->lefts[column] -
                          metrics->has_line_before[column + 1];
        paint_fill(lines->scene->canvas, (Area){left, top - 1, width, 1},
                   lines->scene->glyphs->across[edge], line_brush(lines, edge, row, column));
    }
    if (row < size && metrics->has_line_before[column]) {
        const Edge edge = metrics_edge_before(metrics, row, column);
        paint_fill(lines->scene->canvas, (Area){left - 1, top, 1, metrics->shape.height},
                   lines->scene->glyphs->down[edge], line_brush(lines, edge, row, column));
    }
    if (metrics->has_line_above[row] && metrics->has_line_before[column]) {
        draw_junction(lines, row, column);
    }
}

/* A value goes in the line above the first cell, where it leaves the cell itself free. */
static void draw_value(const Scene *scene, const Grid *grid, const Constraint *constraint) {
    const Area area = grid_cell_area(grid, constraint->cells[0]);
    if (constraint->value > 0) {
        paint_format(scene->canvas, area.left, area.top - 1, brush_of(INK_CAGE_VALUE), "%u",
                     constraint->value);
    }
}

/* A diagonal runs through the junctions, so it shows however full the cells are. */
static void draw_diagonal(const Scene *scene, const Grid *grid, bool falls) {
    const Metrics *metrics = &grid->metrics;
    const unsigned size = metrics->rules->size;
    for (unsigned row = 1; row < size; row++) {
        const unsigned column = falls ? row : size - row;
        const bool is_centre = 2 * row == size;
        if (metrics->has_line_above[row] && metrics->has_line_before[column]) {
            const uint32_t glyph = falls ? scene->glyphs->falling : scene->glyphs->rising;
            const bool crosses =
                is_centre && !falls && layout_has(&metrics->rules->layout, RULE_FALLING_DIAGONAL);
            paint_character(scene->canvas, grid->left + metrics->lefts[column] - 1,
                            grid->top + metrics->tops[row] - 1,
                            crosses ? scene->glyphs->crossing : glyph, brush_of(INK_DECORATION));
        }
    }
}

/* Tints the lines between the house's cells, so that it shows as one piece. */
static void shade_lines(const Scene *scene, const Grid *grid, const House *house) {
    const unsigned size = grid->metrics.rules->size;
    CellSet cells = {0};
    cell_set_add_all(&cells, house->cells, house->cell_count);
    for (unsigned at = 0; at < house->cell_count; at++) {
        const CellIndex cell = house->cells[at];
        const Area area = grid_cell_area(grid, cell);
        const int right = (cell + 1U) % size != 0 && cell_set_has(&cells, cell + 1U);
        const int below = cell + size < size * size && cell_set_has(&cells, cell + size);
        const int corner = right && below && cell_set_has(&cells, cell + size + 1);
        paint_backdrop(scene->canvas,
                       (Area){area.left + area.width, area.top, right, area.height + corner},
                       BACK_SHADE);
        paint_backdrop(scene->canvas, (Area){area.left, area.top + area.height, area.width, below},
                       BACK_SHADE);
    }
}

static void draw_rules(const Scene *scene, const Grid *grid) {
    const Rules *rules = grid->metrics.rules;
    for (unsigned index = 0; index < rules->house_count; index++) {
        const House *house = &rules->houses[index];
        const RuleType *type = rules_house_type(rules, house);
        const RuleLook look = type != NULL ? type->look : LOOK_NONE;
        if (look == LOOK_OUTLINE) {
            draw_value(scene, grid, &rules->layout.constraints[house->constraint]);
        } else if (look == LOOK_SHADE) {
            shade_lines(scene, grid, house);
        } else if (look == LOOK_FALLING_LINE || look == LOOK_RISING_LINE) {
            draw_diagonal(scene, grid, look == LOOK_FALLING_LINE);
        }
    }
}

void grid_draw_lines(const Scene *scene, const Grid *grid, Ink box_ink) {
    const Lines lines = {scene, grid, box_ink};
    const int size = (int)grid->metrics.rules->size;
    for (int row = 0; row <= size; row++) {
        for (int column = 0; column <= size; column++) {
            draw_edges(&lines, row, column);
        }
    }
    draw_rules(scene, grid);
}
