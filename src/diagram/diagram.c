/* Draws the rules, and on them the cells' values, the cursor and the coordinates. */
#include "sudoku/diagram/diagram.h"

#include "marks.h"
#include "sudoku/base/memory.h"
#include "tints.h"

#include <stdio.h>
#include <string.h>

/* In cells. */
#define VALUE_HEIGHT 0.54F
#define LABELLED_VALUE_HEIGHT 0.47F
#define LABELLED_VALUE_MIDDLE 0.53F
#define PLAIN_PADDING 0.075F
#define CLEARANCE 0.025F
#define UNDERLINE_GAP 0.08F
#define UNDERLINE_WIDTH 0.06F
#define CURSOR_WIDTH 0.09F
#define CURSOR_INSET 0.015F
#define SELECTION_WIDTH 0.06F
#define SELECTION_INSET 0.025F
#define COORDINATE_MARGIN 0.42F
#define COORDINATE_HEIGHT 0.19F
#define LARGE_GRID_COORDINATES 1.45F

/* Reads from the clues' shapes what they leave of each cell. All cells get the same padding and
 * label height, so that marks line up across the grid. */
static void find_rooms(const Figure *figure, Room *rooms) {
    float padding = PLAIN_PADDING;
    float label_bottom = 0;
    memset(rooms, 0, figure->size * figure->size * sizeof(Room));
    for (size_t index = 0; index < figure->shape_count; index++) {
        const FigureShape *shape = &figure->shapes[index];
        unsigned cell = 0;
        if (shape->kind == SHAPE_AREA && shape->style.sign == SIGN_CAGE) {
            padding = MAX(padding, shape->area.inset + CLEARANCE);
        } else if (shape->kind == SHAPE_TEXT && shape->style.sign == SIGN_LABEL &&
                   figure_cell_at(figure, shape->text.at, &cell)) {
            const FigurePoint corner = figure_point_in(figure, cell, 0, 0);
            const float width =
                (float)strlen(figure_text(figure, shape)) * shape->text.height * FIGURE_DIGIT_WIDTH;
            rooms[cell].label_right = shape->text.at.x - corner.x + width + 2 * CLEARANCE;
            label_bottom =
                MAX(label_bottom, shape->text.at.y - corner.y + shape->text.height / 2 + CLEARANCE);
        }
    }
    for (unsigned cell = 0; cell < figure->size * figure->size; cell++) {
        rooms[cell].padding = padding;
        rooms[cell].label_bottom = label_bottom;
    }
}

/* Givens are bold. One in conflict is underlined too, so that no colour is needed to see it. */
static void draw_value(const CellView *cell, Figure *figure) {
    static const FigureRole roles[2][2] = {{ROLE_ENTRY, ROLE_CONFLICTING_ENTRY},
                                           {ROLE_GIVEN, ROLE_CONFLICTING_GIVEN}};
    const bool is_given = cell->content->is_given;
    const bool has_labels = cell->room.label_bottom > 0;
    const float height = has_labels ? LABELLED_VALUE_HEIGHT : VALUE_HEIGHT;
    const FigurePoint at =
        figure_point_in(figure, cell->index, 0.5F, has_labels ? LABELLED_VALUE_MIDDLE : 0.5F);
    const FigureStyle style = {LAYER_DIGITS, roles[is_given][cell->emphasis->is_in_conflict],
                               .is_bold = is_given};
    const char text[] = {cell->symbols[cell->content->value], '\0'};
    figure_add_text(figure, style, at, height, text);
    if (style.role == ROLE_CONFLICTING_GIVEN) {
        const float down = at.y + height / 2 + UNDERLINE_GAP;
        figure_add_line(figure, (FigureStyle){LAYER_TOP, style.role, .line_width = UNDERLINE_WIDTH},
                        (FigurePoint){at.x - height / 2, down},
                        (FigurePoint){at.x + height / 2, down});
    }
}

/* The selection has one outline around it all, and the cursor a heavier one of its own. */
static void draw_selection(const Diagram *diagram, Figure *figure) {
    static const FigureStyle selection = {LAYER_CURSOR, ROLE_SELECTION,
                                          .line_width = SELECTION_WIDTH};
    static const FigureStyle cursor = {LAYER_CURSOR, ROLE_CURSOR, .line_width = CURSOR_WIDTH};
    CellIndex selected[GRID_MAX_CELLS];
    size_t count = 0;
    for (CellIndex cell = 0; cell < diagram->rules->cell_count; cell++) {
        if (diagram->emphasis[cell].is_selected) {
            selected[count++] = cell;
        }
    }
    if (count > 0) {
        figure_add_area(figure, selection, selected, count, SELECTION_INSET);
    }
    for (CellIndex cell = 0; cell < diagram->rules->cell_count; cell++) {
        if (diagram->emphasis[cell].is_cursor) {
            figure_add_area(figure, cursor, &cell, 1, CURSOR_INSET);
        }
    }
}

/* The cells of a large grid are small, and some of its numbers have two digits. */
static float coordinate_scale(const Figure *figure) {
    return figure->size > GRID_DEFAULT_SIZE ? LARGE_GRID_COORDINATES : 1;
}

static void draw_coordinate(Figure *figure, unsigned index, FigurePoint at, bool has_cursor) {
    const FigureStyle style = {LAYER_DIGITS, has_cursor ? ROLE_CURSOR_COORDINATE : ROLE_COORDINATE,
                               .is_bold = has_cursor};
    char text[sizeof "4294967295"];
    (void)snprintf(text, sizeof text, "%u", index + 1);
    figure_add_text(figure, style, at, COORDINATE_HEIGHT * coordinate_scale(figure), text);
}

/* They lie beyond any clues that are outside the grid. */
static void draw_coordinates(const Diagram *diagram, Figure *figure) {
    const unsigned size = figure->size;
    unsigned cursor = 0;
    while (cursor < size * size &&
           (diagram->emphasis == NULL || !diagram->emphasis[cursor].is_cursor)) {
        cursor++;
    }
    const float margin = COORDINATE_MARGIN * coordinate_scale(figure);
    figure->margin.left += margin;
    figure->margin.top += margin;
    const float left = margin / 2 - figure->margin.left;
    const float top = margin / 2 - figure->margin.top;
    for (unsigned index = 0; index < size; index++) {
        const float middle = (float)index + 0.5F;
        draw_coordinate(figure, index, (FigurePoint){left, middle}, cursor / size == index);
        draw_coordinate(figure, index, (FigurePoint){middle, top},
                        cursor < size * size && cursor % size == index);
    }
}

static void mark_solved(Figure *figure) {
    for (size_t index = 0; index < figure->shape_count; index++) {
        if (figure->shapes[index].style.role == ROLE_BORDER) {
            figure->shapes[index].style.role = ROLE_SOLVED_BORDER;
        }
    }
}

static bool covers_tints(const Figure *figure) {
    for (size_t index = 0; index < figure->shape_count; index++) {
        const FigureLayer layer = figure->shapes[index].style.layer;
        if (layer > LAYER_TINTS && layer < LAYER_VEILS) {
            return true;
        }
    }
    return false;
}

void diagram_draw(const Diagram *diagram, Figure *figure) {
    static const CellEmphasis no_emphasis;
    const char *symbols = diagram->symbols != NULL ? diagram->symbols : DIGIT_SYMBOLS;
    diagram_draw_clues(diagram->rules, &diagram->clues, symbols, figure);
    const bool has_veils = covers_tints(figure);
    if (diagram->is_solved) {
        mark_solved(figure);
    }
    Room rooms[GRID_MAX_CELLS];
    find_rooms(figure, rooms);
    for (unsigned index = 0; index < diagram->rules->cell_count; index++) {
        const CellView cell = {
            .index = index,
            .content = &diagram->cells[index],
            .emphasis = diagram->emphasis != NULL ? &diagram->emphasis[index] : &no_emphasis,
            .symbols = symbols,
            .room = rooms[index],
            .has_veils = has_veils,
        };
        diagram_draw_tints(&cell, figure);
        if (cell.content->value != 0) {
            draw_value(&cell, figure);
        } else {
            diagram_draw_marks(&cell, figure);
        }
    }
    if (diagram->emphasis != NULL) {
        draw_selection(diagram, figure);
    }
    if (diagram->has_coordinates) {
        draw_coordinates(diagram, figure);
    }
}
