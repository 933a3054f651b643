/* Lays out the small digits of a cell. Corner marks lie along its top and bottom, centre marks in
 * lines between them, and computed candidates each have a place of their own, as on a keypad. */
#include "marks.h"

#include "sudoku/base/memory.h"

/* The height of a mark, in cells. */
#define LARGEST_CENTRE_MARK 0.235F
#define LARGEST_STACKED_MARK 0.205F /* on several lines */
#define LARGEST_CORNER_MARK 0.2F
#define LARGEST_CANDIDATE 0.21F

/* As parts of a mark's height. */
#define LINE_PITCH 1.25F
#define LETTER_PITCH 1.0F
#define BADGE_PITCH 1.12F
#define BADGE_HEIGHT 1.3F
#define STRIKE_WIDTH 0.1F

/* A line of marks is easier to read than several, so another must gain at least this much. */
#define GAIN_FOR_A_LINE 1.1F

/* Within the cell. */
typedef struct {
    float left, top, right, bottom;
} Box;

typedef struct {
    const CellView *cell;
    Figure *figure;
    FigureRole role;
    float height;
    float pitch; /* the width that a mark may take */
} Lettering;

static float width_of(Box box) {
    return box.right - box.left;
}

/* ROLE_COUNT if the mark has no badge. */
static FigureRole badge_of(const CellView *cell, Digit digit) {
    const CellEmphasis *emphasis = cell->emphasis;
    const struct {
        DigitSet digits;
        unsigned role;
    } by_priority[] = {
        {emphasis->placed, ROLE_PLACED_BADGE},
        {emphasis->removed, ROLE_REMOVED_BADGE},
        {emphasis->first, ROLE_FIRST_BADGE},
        {emphasis->second, ROLE_SECOND_BADGE},
        {cell_coloured_marks(cell->content),
         ROLE_PLAYER_BADGE + cell_mark_colour(cell->content, digit) - 1},
        {emphasis->matching & ~emphasis->clashing, ROLE_MATCHING_BADGE},
    };
    for (size_t index = 0; index < COUNT_OF(by_priority); index++) {
        if (digit_set_has(by_priority[index].digits, digit)) {
            return (FigureRole)by_priority[index].role;
        }
    }
    return ROLE_COUNT;
}

/* A mark that must go is struck through, which shows without colour too. */
static void draw_mark(const Lettering *lettering, Digit digit, float across, float down) {
    const CellView *cell = lettering->cell;
    Figure *figure = lettering->figure;
    const FigurePoint at = figure_point_in(figure, cell->index, across, down);
    const float half_height = lettering->height * BADGE_HEIGHT / 2;
    const float half_width = MIN(lettering->pitch / 2, half_height);
    const FigurePoint from = {at.x - half_width, at.y - half_height};
    const FigurePoint to = {at.x + half_width, at.y + half_height};
    const bool clashes = digit_set_has(cell->emphasis->clashing, digit);
    const FigureRole badge = badge_of(cell, digit);
    FigureStyle style = {.layer = LAYER_DIGITS,
                         .role = clashes ? ROLE_CLASHING_MARK : lettering->role};
    if (badge != ROLE_COUNT) {
        figure_add_rectangle(figure, (FigureStyle){.layer = LAYER_BADGES, .role = badge}, from, to);
        style.role = badge == ROLE_MATCHING_BADGE ? ROLE_MATCHING_MARK : ROLE_BADGE_TEXT;
        style.is_bold = true;
    }
    const char text[] = {cell->symbols[digit], '\0'};
    figure_add_text(figure, style, at, lettering->height, text);
    if (clashes || badge == ROLE_REMOVED_BADGE) {
        const FigureStyle strike = {LAYER_TOP, style.role,
                                    .line_width = lettering->height * STRIKE_WIDTH};
        figure_add_line(figure, strike, (FigurePoint){from.x, at.y + half_width},
                        (FigurePoint){to.x, at.y - half_width});
    }
}

/* The width that each of these marks needs, as a part of their height. */
static float pitch_of(const CellView *cell, DigitSet digits) {
    if ((digits & cell_coloured_marks(cell->content)) != 0) {
        return BADGE_PITCH;
    }
    while (digits != 0) {
        if (!g_ascii_isdigit(cell->symbols[digit_set_pop(&digits)])) {
            return LETTER_PITCH;
        }
    }
    return FIGURE_DIGIT_WIDTH;
}

static Box inner_box(const Room *room) {
    return (Box){room->padding, room->padding, 1 - room->padding, 1 - room->padding};
}

static void draw_keypad(const CellView *cell, Figure *figure, DigitSet digits) {
    unsigned columns = 2;
    while (columns * columns < figure->size) {
        columns++;
    }
    const unsigned rows = (figure->size + columns - 1) / columns;
    Box box = inner_box(&cell->room);
    box.top = MAX(box.top, cell->room.label_bottom);
    const float across = width_of(box) / (float)columns;
    const float down = (box.bottom - box.top) / (float)rows;
    const float height = MIN(MIN(across, down) / LINE_PITCH, LARGEST_CANDIDATE);
    const Lettering lettering = {cell, figure, ROLE_CANDIDATE, height, across};
    while (digits != 0) {
        const Digit digit = digit_set_pop(&digits);
        const unsigned row = (digit - 1U) / columns;
        draw_mark(&lettering, digit, box.left + ((float)((digit - 1U) % columns) + 0.5F) * across,
                  box.top + ((float)row + 0.5F) * down);
    }
}

/* Draws the smallest `count` of the digits `step` apart, and takes them from the set. */
static void draw_line(const Lettering *lettering, DigitSet *digits, unsigned count,
                      FigurePoint first, float step) {
    for (unsigned at = 0; at < count; at++) {
        draw_mark(lettering, digit_set_pop(digits), first.x + (float)at * step, first.y);
    }
}

/* From the box's left side to its right; a lone mark is at the left. */
static void draw_spread(const Lettering *lettering, DigitSet *digits, unsigned count, Box box,
                        float down) {
    const float step = count > 1 ? (width_of(box) - lettering->pitch) / (float)(count - 1) : 0;
    draw_line(lettering, digits, count, (FigurePoint){box.left + lettering->pitch / 2, down}, step);
}

/* Fills the corners in reading order, and then the edges between them. Returns what is left of the
 * box for centre marks. */
static Box draw_corner_marks(const CellView *cell, Figure *figure, Box box, float largest) {
    DigitSet digits = cell->content->corner;
    const unsigned count = digit_set_count(digits);
    Box top = box;
    top.left = MAX(box.left, cell->room.label_right);
    const float share = MAX(width_of(top), 0) / (width_of(top) + width_of(box));
    const unsigned most_above = (unsigned)((float)MAX(count, 4) * share + 0.5F);
    const unsigned above = MIN(count, most_above);
    const unsigned below = count - above;
    float widest = width_of(box) / (float)MAX(below, 1);
    if (above > 0) {
        widest = MIN(widest, width_of(top) / (float)above);
    }
    const float pitch = pitch_of(cell, digits);
    const float height = MIN(largest, widest / pitch);
    const Lettering lettering = {cell, figure, ROLE_CORNER_MARK, height, height * pitch};
    const float line = height * LINE_PITCH;
    if (above == 1 && top.left > box.left) {
        top.left = top.right - lettering.pitch;
    }
    draw_spread(&lettering, &digits, above, top, box.top + line / 2);
    draw_spread(&lettering, &digits, below, box, box.bottom - line / 2);
    return (Box){box.left, box.top + (above > 0 ? line : 0), box.right,
                 box.bottom - (below > 0 ? line : 0)};
}

static float height_in_lines(Box box, unsigned count, unsigned lines, float pitch) {
    const unsigned longest = (count + lines - 1) / lines;
    const float by_width = width_of(box) / ((float)longest * pitch);
    const float by_height = (box.bottom - box.top) / ((float)lines * LINE_PITCH);
    return MIN(MIN(by_width, by_height), lines > 1 ? LARGEST_STACKED_MARK : LARGEST_CENTRE_MARK);
}

/* In as few lines as keep them large, and as near the middle of the cell as the box allows. */
static void draw_centre_marks(const CellView *cell, Figure *figure, Box box, DigitSet digits,
                              FigureRole role) {
    const unsigned count = digit_set_count(digits);
    const float pitch = pitch_of(cell, digits);
    unsigned lines = 1;
    while (height_in_lines(box, count, lines + 1, pitch) >
           GAIN_FOR_A_LINE * height_in_lines(box, count, lines, pitch)) {
        lines++;
    }
    const float height = height_in_lines(box, count, lines, pitch);
    const Lettering lettering = {cell, figure, role, height, height * pitch};
    const float line = height * LINE_PITCH;
    const float block = (float)lines * line;
    const float top = CLAMP((1 - block) / 2, box.top, box.bottom - block);
    for (unsigned row = 0; row < lines; row++) {
        const unsigned length = (digit_set_count(digits) + lines - row - 1) / (lines - row);
        const FigurePoint first = {(1 - (float)(length - 1) * lettering.pitch) / 2,
                                   top + ((float)row + 0.5F) * line};
        draw_line(&lettering, &digits, length, first, lettering.pitch);
    }
}

void diagram_draw_marks(const CellView *cell, Figure *figure) {
    const Cell *content = cell->content;
    const DigitSet coloured = cell_coloured_marks(content) & ~content->corner;
    if (cell->emphasis->shown != 0) {
        draw_keypad(cell, figure, cell->emphasis->shown);
        return;
    }
    if ((content->corner | content->centre) == 0) {
        draw_keypad(cell, figure, content->allowed | coloured);
        return;
    }
    const DigitSet centre = (content->centre != 0 ? content->centre : content->allowed) | coloured;
    Box box = inner_box(&cell->room);
    if (content->corner != 0) {
        /* Two lines are the corner marks', and a long run of centre marks needs two more. */
        const float lines = digit_set_count(centre) > 5 ? 4 : 3;
        const float fair = (box.bottom - box.top) / (lines * LINE_PITCH);
        box = draw_corner_marks(cell, figure, box, MIN(fair, LARGEST_CORNER_MARK));
    }
    if (cell->room.label_right > 0) {
        box.top = MAX(box.top, cell->room.label_bottom);
    }
    if (centre != 0) {
        draw_centre_marks(cell, figure, box, centre,
                          content->centre != 0 ? ROLE_CENTRE_MARK : ROLE_CANDIDATE);
    }
}
