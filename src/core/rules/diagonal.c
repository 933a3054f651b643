/* X Sudoku: no digit repeats on a main diagonal. */
#include "house_list.h"

static void add_houses(const Layout *layout, const Clue *clue, HouseList *houses) {
    const unsigned size = layout->size;
    CellIndex cells[GRID_MAX_SIZE];
    for (unsigned row = 0; row < size; row++) {
        const bool falls = clue->kind == RULE_FALLING_DIAGONAL;
        cells[row] = cell_at(size, row, falls ? row : size - 1 - row);
    }
    house_list_add(houses, cells, size);
}

static void draw(const Rules *rules, const Clue *clue, Figure *figure) {
    static const FigureStyle style = {LAYER_UNDER_GRID, ROLE_DIAGONAL, .line_width = 0.03F};
    const float side = (float)rules->size;
    const float start = clue->kind == RULE_FALLING_DIAGONAL ? 0 : side;
    figure_add_line(figure, style, (FigurePoint){0, start}, (FigurePoint){side, side - start});
}

const RuleType rule_falling_diagonal = {
    .name = "falling-diagonal",
    .label = "diagonals",
    .statement = "No digit repeats along a marked diagonal",
    .house_name = "the falling diagonal",
    .reflected = RULE_RISING_DIAGONAL,
    .add_houses = add_houses,
    .draw = draw,
};

const RuleType rule_rising_diagonal = {
    .name = "rising-diagonal",
    .label = "diagonals",
    .statement = "No digit repeats along a marked diagonal",
    .house_name = "the rising diagonal",
    .reflected = RULE_FALLING_DIAGONAL,
    .add_houses = add_houses,
    .draw = draw,
};
