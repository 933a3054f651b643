/* What goes where inside one cell, at each size. */
#include "grid.h"
#include "paint.h"
#include "sudoku/base/memory.h"
#include "sudoku/editor/queries.h"

enum {
    TALL_ROWS = 3,
    MORE_SIGN = '+'
};

typedef struct {
    const Scene *scene;
    const CellPicture *picture;
    Area area;
    int grid_size;
    bool is_ruled_below; /* its last row is underlined, in place of a line */
    bool is_unruled;
    bool has_signs;
    bool has_tag; /* its last place holds the letter of its colour */
    DigitSet corner, centre;
} Box;

const char *colour_name(unsigned colour) {
    static const char *const names[COLOUR_COUNT] = {"red",  "orange", "yellow", "green", "teal",
                                                    "blue", "violet", "pink",   "silver"};
    return names[colour - 1];
}

void grid_start_pictures(const Puzzle *puzzle, CellPicture *pictures) {
    const Rules *rules = puzzle->rules;
    for (unsigned cell = 0; cell < rules->cell_count; cell++) {
        pictures[cell] = (CellPicture){.content = puzzle->cells[cell]};
    }
    for (unsigned index = 0; index < rules->house_count; index++) {
        const House *house = &rules->houses[index];
        const RuleType *type = rules_house_type(rules, house);
        for (unsigned at = 0; type != NULL && at < house->cell_count; at++) {
            CellPicture *picture = &pictures[house->cells[at]];
            picture->looks |= 1U << type->look;
            if (type->look == LOOK_SHADE || type->look == LOOK_FALLING_LINE ||
                type->look == LOOK_RISING_LINE) {
                picture->backdrop = BACK_SHADE;
            }
        }
    }
}

Ink picture_mark_ink(const CellPicture *picture, Digit digit, Ink plain) {
    const Annotation *annotation = &picture->annotation;
    const struct {
        DigitSet digits;
        Ink ink;
    } roles[] = {
        {annotation->placed, INK_PLACED},       {annotation->removed, INK_REMOVED},
        {annotation->first, INK_PATTERN_FIRST}, {annotation->second, INK_PATTERN_SECOND},
        {picture->clashing, INK_CLASHING_MARK}, {picture->matching, INK_MATCHING_MARK},
    };
    for (size_t index = 0; index < COUNT_OF(roles); index++) {
        if (digit_set_has(roles[index].digits, digit)) {
            return roles[index].ink;
        }
    }
    return plain;
}

static void put(const Box *box, int column, int row, uint32_t character, Ink ink) {
    const Brush brush = {ink, box->picture->backdrop,
                         box->is_ruled_below && row == box->area.height - 1, box->picture->target};
    paint_character(box->scene->canvas, box->area.left + column, box->area.top + row, character,
                    brush);
}

static void put_mark(const Box *box, int column, int row, Digit digit, Ink plain) {
    put(box, column, row, (uint32_t)editor_symbol(box->scene->editor, digit),
        picture_mark_ink(box->picture, digit, plain));
}

static int middle_row(const Box *box) {
    return (box->area.height - 1) / 2;
}

static void put_beside_middle(const Box *box, int distance, uint32_t before, uint32_t after,
                              Ink ink) {
    const int middle = box->area.width / 2;
    put(box, middle - distance, middle_row(box), before, ink);
    if (middle + distance < box->area.width) {
        put(box, middle + distance, middle_row(box), after, ink);
    }
}

static bool has_look(const Box *box, RuleLook look) {
    return (box->picture->looks >> look & 1) != 0;
}

/* Where no tint shows it, a shade is drawn with characters. */
static void draw_ground(const Box *box) {
    const CellPicture *picture = box->picture;
    const bool is_hatched = has_look(box, LOOK_SHADE) && !theme_has_tints(box->scene->theme);
    const bool is_empty = picture->content.value == 0 && (box->corner | box->centre) == 0;
    const int last = box->area.width - 1;
    for (int row = 0; row < box->area.height; row++) {
        for (int column = 0; column <= last; column++) {
            const bool is_drawn = is_hatched && (is_empty || column == 0 || column == last);
            put(box, column, row, is_drawn ? box->scene->glyphs->shade : ' ',
                is_drawn ? INK_DECORATION : INK_THIN_LINE);
        }
    }
}

/* The piece of a diagonal that crosses the cell, or 0. */
static uint32_t diagonal_glyph(const Box *box) {
    const Glyphs *glyphs = box->scene->glyphs;
    if (has_look(box, LOOK_FALLING_LINE)) {
        return has_look(box, LOOK_RISING_LINE) ? glyphs->crossing : glyphs->falling;
    }
    return has_look(box, LOOK_RISING_LINE) ? glyphs->rising : 0;
}

/* A tall cell has room for a diagonal to pass through it. With no junctions to carry one, it passes
 * beside the cell's value. */
static void draw_diagonals(const Box *box) {
    const Glyphs *glyphs = box->scene->glyphs;
    const int last = box->area.width - 1;
    const int bottom = box->area.height - 1;
    if (box->is_unruled && diagonal_glyph(box) != 0 && box->picture->content.value != 0) {
        put(box, 0, 0, diagonal_glyph(box), INK_DECORATION);
    }
    for (int row = 0; bottom > 0 && row <= bottom; row++) {
        const int column = 1 + row * (last - 2) / bottom;
        if (has_look(box, LOOK_FALLING_LINE) && 2 * row != bottom) {
            put(box, column, row, glyphs->falling, INK_DECORATION);
        }
        if (has_look(box, LOOK_RISING_LINE) && 2 * row != bottom) {
            put(box, last - column, row, glyphs->rising, INK_DECORATION);
        }
    }
}

static void draw_empty(const Box *box, bool shows_dot) {
    const uint32_t diagonal = diagonal_glyph(box);
    const bool is_hatched = has_look(box, LOOK_SHADE) && !theme_has_tints(box->scene->theme);
    if (diagonal != 0) {
        put(box, box->area.width / 2, middle_row(box), diagonal, INK_DECORATION);
    } else if (shows_dot && !is_hatched) {
        put(box, box->area.width / 2, middle_row(box), box->scene->glyphs->dot,
            box->picture->is_in_cursor_house ? INK_HOUSE_DOT : INK_THIN_LINE);
    }
}

/* The first `room` of the marks, preferring those that are highlighted. */
static DigitSet most_important(const Box *box, DigitSet marks, int room) {
    DigitSet kept = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (DigitSet rest = marks & ~kept; rest != 0 && (int)digit_set_count(kept) < room;) {
            const Digit digit = digit_set_pop(&rest);
            if (pass == 1 || picture_mark_ink(box->picture, digit, INK_TEXT) != INK_TEXT) {
                kept |= digit_set_of(digit);
            }
        }
    }
    return kept;
}

/* Places count on through the rows. Returns the one after the last mark. */
static int put_run(const Box *box, int place, DigitSet marks, Ink ink) {
    for (; marks != 0; place++) {
        put_mark(box, place % box->area.width, place / box->area.width, digit_set_pop(&marks), ink);
    }
    return place;
}

/* A lone mark where a value would stand needs brackets to tell it from one. */
static void bracket_lone_mark(const Box *box, int column, int row) {
    if (digit_set_count(box->centre) == 1 && column == box->area.width / 2 &&
        row == middle_row(box) && box->area.width > 2 &&
        (box->area.height > 1 || box->corner == 0)) {
        put_beside_middle(box, 1, '(', ')', INK_THIN_LINE);
    }
}

/* Cells with no line between them keep their first column empty, so that marks do not run on. If
 * the marks do not fit, only a highlighted one is worth showing. */
static void draw_unruled(const Box *box) {
    const DigitSet marks = box->corner | box->centre;
    const int count = (int)digit_set_count(marks);
    const int room = box->area.width - 1 - box->has_tag;
    const Ink ink = box->centre != 0 ? INK_CENTRE : INK_CORNER;
    if (count <= room && (box->corner == 0 || box->centre == 0) && box->area.width > 2) {
        put_run(box, 1 + room - count, marks, ink);
        return;
    }
    const DigitSet best = most_important(box, marks, 1);
    const bool is_highlighted = picture_mark_ink(box->picture, digit_set_first(best), ink) != ink;
    const int end = put_run(box, 1, is_highlighted ? best : 0, ink);
    if (end < box->area.width) {
        put(box, end, 0, MORE_SIGN, INK_MUTED);
    }
}

static void draw_in_two_rows(const Box *box) {
    const int width = box->area.width;
    const int lower_count = (int)digit_set_count(box->centre) / 2;
    DigitSet lower = box->centre;
    while ((int)digit_set_count(lower) > lower_count) {
        digit_set_pop(&lower);
    }
    const int upper_count = (int)digit_set_count(box->centre & ~lower);
    const int start = (box->area.height - 1) / 2 * width + (width - upper_count) / 2;
    put_run(box, start, box->centre & ~lower, INK_CENTRE);
    put_run(box, start + width, lower, INK_CENTRE);
}

/* Corner marks from the top left, centre marks centred in the last row. */
static void draw_packed(const Box *box) {
    const int width = box->area.width;
    const int room = width * box->area.height - box->has_tag;
    const int corners = (int)digit_set_count(box->corner);
    const int centres = (int)digit_set_count(box->centre);
    /* In a single row, a space or the sign for more keeps the two kinds apart. */
    const bool needs_gap = box->area.height == 1 && corners > 0 && centres > 0;
    if (corners + centres + needs_gap > room) {
        const int corner_room = int_min(corners, int_max(room - 1 - centres, room / 2));
        int place = put_run(
            box, 0, most_important(box, box->corner, int_min(corner_room, room - 1)), INK_CORNER);
        const int sign = needs_gap ? place : room - 1;
        put_run(box, place + needs_gap, most_important(box, box->centre, room - 1 - place),
                INK_CENTRE);
        put(box, sign % width, sign / width, MORE_SIGN, INK_MUTED);
        return;
    }
    if (corners == 0 && centres > width && centres <= 2 * (width - box->has_tag)) {
        draw_in_two_rows(box);
        return;
    }
    put_run(box, 0, box->corner, INK_CORNER);
    const int last_row = width * (box->area.height - 1);
    const int centred = centres <= width ? last_row + (width - centres + 1) / 2 : 0;
    const int start =
        int_clamp(corners > 0 && box->area.height == 1 ? room : centred, corners, room - centres);
    put_run(box, start, box->centre, INK_CENTRE);
    bracket_lone_mark(box, start % width, start / width);
}

/* Each centre mark has its own place, as on a telephone. Returns false if the digits are too many.
 */
static bool draw_pattern(const Box *box) {
    const int size = box->grid_size;
    int columns = 3;
    while (columns * columns < size) {
        columns++;
    }
    const int rows = (size + columns - 1) / columns;
    if (rows > box->area.height || 2 * columns + 1 > box->area.width) {
        return false;
    }
    const int left = (box->area.width - 2 * columns + 1) / 2;
    const int top = (box->area.height - rows) / 2;
    for (DigitSet rest = box->centre; rest != 0;) {
        const int index = digit_set_pop(&rest) - 1;
        put_mark(box, left + index % columns * 2, top + index / columns, (Digit)(index + 1),
                 INK_CENTRE);
        bracket_lone_mark(box, left + index % columns * 2, top + index / columns);
    }
    return true;
}

/* In the four corners, then down the sides. More go along the top if the pattern leaves it free. */
static void draw_corners(const Box *box) {
    const int last = box->area.width - 1;
    const int bottom = box->area.height - 1;
    const int places[][2] = {{0, 0},           {last, 0},          {0, bottom},
                             {last, bottom},   {0, bottom / 2},    {last, bottom / 2},
                             {last / 2, 0},    {last / 2, bottom}, {last / 2 - 2, 0},
                             {last / 2 + 2, 0}};
    const int place_count = box->centre == 0 ? 10 : 6;
    const int room = place_count - box->has_tag;
    const bool overflows = (int)digit_set_count(box->corner) > room;
    DigitSet rest = most_important(box, box->corner, room - overflows);
    for (int at = 0; at < place_count && (rest != 0 || overflows); at++) {
        if (box->has_tag && places[at][0] == last && places[at][1] == bottom) {
            continue;
        }
        if (rest == 0) {
            put(box, places[at][0], places[at][1], MORE_SIGN, INK_MUTED);
            return;
        }
        put_mark(box, places[at][0], places[at][1], digit_set_pop(&rest), INK_CORNER);
    }
}

static void draw_value(const Box *box) {
    const CellPicture *picture = box->picture;
    const Ink ink = picture->content.is_given ? INK_GIVEN : INK_ENTRY;
    put(box, box->area.width / 2, middle_row(box),
        (uint32_t)editor_symbol(box->scene->editor, picture->content.value), ink);
    if (box->has_signs && (picture->is_in_conflict || picture->annotation.is_flagged)) {
        const uint32_t sign = picture->is_in_conflict ? '!' : '?';
        put_beside_middle(box, 1, sign, sign, INK_TITLE);
    }
}

static void draw_content(const Box *box, bool shows_dot) {
    if (box->has_signs && box->picture->annotation.is_tinted) {
        put_beside_middle(box, box->area.width / 2, '>', '<', INK_TITLE);
    }
    if (box->picture->content.value != 0 && box->picture->annotation.shown == 0) {
        draw_value(box);
    } else if ((box->corner | box->centre) == 0) {
        draw_empty(box, shows_dot);
    } else if (box->is_unruled) {
        draw_unruled(box);
    } else if (box->area.height >= TALL_ROWS && draw_pattern(box)) {
        draw_corners(box);
    } else {
        draw_packed(box);
    }
}

/* A cage has no lines inside it, where the marks of neighbours would run together. */
static void part_from_cage_mates(const Box *box, const Metrics *metrics, CellIndex cell) {
    for (int side = 0; metrics->has_outlines && side < 2; side++) {
        if (metrics_edge_before(metrics, cell / box->grid_size, cell % box->grid_size + side) ==
            EDGE_NONE) {
            const Area line = {side == 0 ? box->area.left - 1 : box->area.left + box->area.width,
                               box->area.top, 1, box->area.height};
            paint_fill(box->scene->canvas, line, box->scene->glyphs->down[EDGE_FAINT],
                       brush_of(INK_THIN_LINE));
        }
    }
}

void grid_draw_cell(const Scene *scene, const Grid *grid, CellIndex cell,
                    const CellPicture *picture) {
    const Metrics *metrics = &grid->metrics;
    const Cell content = picture->content;
    const bool is_annotated = picture->annotation.shown != 0;
    Box box = {.scene = scene,
               .picture = picture,
               .area = grid_cell_area(grid, cell),
               .grid_size = (int)metrics->rules->size,
               .has_signs = theme_needs_signs(scene->theme),
               .corner = is_annotated ? 0 : content.corner,
               .centre = content.centre != 0 ? content.centre : content.allowed};
    box.centre = is_annotated ? picture->annotation.shown : box.centre;
    box.is_ruled_below = metrics->shape.ruling == RULING_UNDERLINED &&
                         !metrics->has_line_above[cell / metrics->rules->size + 1];
    box.is_unruled = metrics->shape.ruling == RULING_BOXES;
    box.has_tag = content.colours != 0 && (box.has_signs || picture->backdrop < BACK_COLOUR_1);
    draw_ground(&box);
    draw_diagonals(&box);
    if (content.value == 0 && (box.corner | box.centre) != 0) {
        part_from_cage_mates(&box, metrics, cell);
    }
    draw_content(&box, metrics->shape.ruling == RULING_BOXES || metrics->has_outlines ||
                           (picture->is_in_cursor_house && !theme_has_tints(scene->theme)));
    if (box.has_tag) {
        /* The narrowest cells have their value in the last place. */
        const bool is_taken = box.area.width == 2 && content.value != 0;
        put(&box, is_taken ? 0 : box.area.width - 1, box.area.height - 1,
            (uint32_t)colour_name(cell_first_colour(&content))[0], INK_MUTED);
    }
}
