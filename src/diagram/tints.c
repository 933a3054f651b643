/* Fills whole cells. Several colours share a cell as the slices of a pie. */
#include "tints.h"

#include "sudoku/base/memory.h"

#include <math.h>

/* Slices are measured clockwise along the cell's edge from its top left corner, in sides. The first
 * starts off the middle of the top, so that no cut looks like a line of the grid. */
#define FIRST_CUT 0.7F
#define FLAG_WIDTH 0.05F

enum {
    SIDE_COUNT = 4
};

_Static_assert((int)COLOUR_COUNT == (int)PLAYER_ROLE_COUNT, "each colour has a role");

static FigureStyle tint_style(unsigned role) {
    return (FigureStyle){.layer = LAYER_TINTS, .role = (FigureRole)role};
}

static void fill_cell(Figure *figure, unsigned cell, unsigned role) {
    figure_add_rectangle(figure, tint_style(role), figure_point_in(figure, cell, 0, 0),
                         figure_point_in(figure, cell, 1, 1));
}

static FigurePoint point_on_edge(const Figure *figure, unsigned cell, float distance) {
    const float part = distance - floorf(distance);
    const FigurePoint by_side[SIDE_COUNT] = {{part, 0}, {1, part}, {1 - part, 1}, {0, 1 - part}};
    const FigurePoint point = by_side[(unsigned)distance % SIDE_COUNT];
    return figure_point_in(figure, cell, point.x, point.y);
}

static void fill_slice(Figure *figure, unsigned cell, unsigned role, float start, float end) {
    FigurePoint points[SIDE_COUNT + 3];
    size_t count = 0;
    points[count++] = figure_point_in(figure, cell, 0.5F, 0.5F);
    points[count++] = point_on_edge(figure, cell, start);
    for (unsigned corner = (unsigned)start + 1; (float)corner < end; corner++) {
        points[count++] = point_on_edge(figure, cell, (float)corner);
    }
    points[count++] = point_on_edge(figure, cell, end);
    figure_add_path(figure, tint_style(role), points, count);
}

/* The first colour fills the cell and the others lie on it, which leaves no seam. */
static void draw_colours(Figure *figure, unsigned cell, DigitSet colours) {
    const unsigned count = digit_set_count(colours);
    const float step = SIDE_COUNT / (float)count;
    fill_cell(figure, cell, ROLE_PLAYER_TINT + digit_set_pop(&colours) - 1U);
    for (unsigned slice = 0; slice + 1 < count; slice++) {
        fill_slice(figure, cell, ROLE_PLAYER_TINT + digit_set_pop(&colours) - 1U,
                   FIRST_CUT + (float)slice * step, FIRST_CUT + (float)(slice + 1) * step);
    }
}

/* The one tint that matters most; ROLE_COUNT for none. The faint ones would only muddy a colour. */
static FigureRole emphasis_tint(const CellView *cell) {
    const CellEmphasis *emphasis = cell->emphasis;
    const bool is_plain = cell->content->colours == 0;
    const struct {
        bool applies;
        FigureRole role;
    } by_priority[] = {
        {emphasis->is_in_conflict && cell->content->is_given, ROLE_GIVEN_CONFLICT_TINT},
        {emphasis->is_in_conflict, ROLE_ENTRY_CONFLICT_TINT},
        {emphasis->is_flagged, ROLE_FLAG_TINT},
        {emphasis->is_tinted, ROLE_HINT_TINT},
        {is_plain && emphasis->is_selected, ROLE_SELECTION_TINT},
        {is_plain && digit_set_has(emphasis->matching, cell->content->value), ROLE_MATCH_TINT},
        {is_plain && emphasis->is_filtered, ROLE_FILTER_TINT},
        {is_plain && emphasis->is_in_broken_house, ROLE_BROKEN_HOUSE_TINT},
        {is_plain && (emphasis->is_in_cursor_house || emphasis->is_cursor), ROLE_HOUSE_TINT},
    };
    for (size_t index = 0; index < COUNT_OF(by_priority); index++) {
        if (by_priority[index].applies) {
            return by_priority[index].role;
        }
    }
    return ROLE_COUNT;
}

void diagram_draw_tints(const CellView *cell, Figure *figure) {
    if (cell->content->colours != 0) {
        draw_colours(figure, cell->index, cell->content->colours);
    }
    const FigureRole tint = emphasis_tint(cell);
    if (tint != ROLE_COUNT) {
        fill_cell(figure, cell->index, tint);
    }
    /* A tint alone could pass for one of the player's colours. */
    if (cell->emphasis->is_flagged) {
        static const FigureStyle frame = {LAYER_CURSOR, ROLE_FLAG, .line_width = FLAG_WIDTH};
        const CellIndex index = (CellIndex)cell->index;
        figure_add_area(figure, frame, &index, 1, FLAG_WIDTH / 2);
    }
}
