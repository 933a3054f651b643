/* Draws one grid on a page: shades, outlines, lines and digits, in that order. */
#include "diagram.h"

#include "outline.h"
#include "sudoku/base/memory.h"

#include <stdio.h>

#if HPDF_MAJOR_VERSION == 2 && HPDF_MINOR_VERSION < 4
typedef HPDF_UINT16 DashLength;
#else
typedef HPDF_REAL DashLength;
#endif

/* In grid units. */
#define OUTLINE_INSET 10.0F
#define NESTING_STEP 5.0F
#define LABEL_SIZE 26.0F
#define LABEL_MARGIN 2.5F

enum {
    MAX_NESTING = 3,
    LABEL_BYTES = 8,
};

typedef struct {
    Lettering *lettering;
    HPDF_Page page;
    const Rules *rules;
    float side;  /* in grid units, as is all else */
    float point; /* a printer's point */
} Diagram;

typedef struct {
    char text[LABEL_BYTES]; /* empty if the house has no value */
    HPDF_Point at;
    float width;
} Label;

static const Style label_style = {.size = LABEL_SIZE};

static RuleLook look_of(const Rules *rules, unsigned index) {
    const House *house = &rules->houses[index];
    const RuleType *type = rules_house_type(rules, house);
    if (type != NULL) {
        return type->look;
    }
    return house->kind == HOUSE_BOX ? LOOK_BORDER : LOOK_NONE;
}

static bool has_look(const Rules *rules, RuleLook look) {
    for (unsigned index = 0; index < rules->house_count; index++) {
        if (look_of(rules, index) == look) {
            return true;
        }
    }
    return false;
}

/* How many earlier houses of the same look lie on the cell. */
static unsigned depth_at(const Rules *rules, unsigned index, unsigned cell) {
    const IndexList houses = rules_houses_of(rules, cell);
    unsigned depth = 0;
    for (unsigned at = 0; at < houses.count && houses.items[at] < index; at++) {
        depth += look_of(rules, houses.items[at]) == look_of(rules, index);
    }
    return MIN(depth, MAX_NESTING);
}

/* A house that overlaps others of its look is drawn further in, so that each stays visible. */
static float nesting_of(const Rules *rules, unsigned index) {
    const House *house = &rules->houses[index];
    unsigned deepest = 0;
    for (unsigned at = 0; at < house->cell_count; at++) {
        const unsigned depth = depth_at(rules, index, house->cells[at]);
        deepest = MAX(deepest, depth);
    }
    return (float)deepest * NESTING_STEP;
}

/* Lines grow with the cells, within what prints well. */
static void set_pen(const Diagram *diagram, float units, float least_points, float grey) {
    const float least = least_points * diagram->point;
    HPDF_Page_SetLineWidth(diagram->page, CLAMP(units, least, 2 * least));
    HPDF_Page_SetGrayStroke(diagram->page, grey);
}

static void add_segment(const Diagram *diagram, float left, float top, float right, float bottom) {
    HPDF_Page_MoveTo(diagram->page, left, -top);
    HPDF_Page_LineTo(diagram->page, right, -bottom);
}

/* The first shaded rule fills its cells. Any further one is a darker, edged patch within them. */
static void draw_shades(const Diagram *diagram) {
    static const float greys[] = {0.86F, 0.77F, 0.95F, 0.69F};
    const Rules *rules = diagram->rules;
    unsigned first = NO_CONSTRAINT;
    for (unsigned index = 0; index < rules->house_count; index++) {
        const House *house = &rules->houses[index];
        if (look_of(rules, index) != LOOK_SHADE) {
            continue;
        }
        first = first == NO_CONSTRAINT ? house->constraint : first;
        const bool is_patch = house->constraint != first;
        set_pen(diagram, 1, 0.3F, 0.5F);
        HPDF_Page_SetGrayFill(diagram->page, greys[(house->constraint - first) % COUNT_OF(greys)]);
        outline_trace(diagram->page, rules->size, house,
                      is_patch ? NESTING_STEP + nesting_of(rules, index) : 0);
        (is_patch ? HPDF_Page_EofillStroke : HPDF_Page_Eofill)(diagram->page);
    }
}

static void draw_diagonals(const Diagram *diagram) {
    set_pen(diagram, 4, 0.8F, 0.68F);
    if (has_look(diagram->rules, LOOK_FALLING_LINE)) {
        add_segment(diagram, 0, 0, diagram->side, diagram->side);
        HPDF_Page_Stroke(diagram->page);
    }
    if (has_look(diagram->rules, LOOK_RISING_LINE)) {
        add_segment(diagram, 0, diagram->side, diagram->side, 0);
        HPDF_Page_Stroke(diagram->page);
    }
}

static void draw_houses(const Diagram *diagram, RuleLook look, float inset) {
    const Rules *rules = diagram->rules;
    for (unsigned index = 0; index < rules->house_count; index++) {
        if (look_of(rules, index) == look) {
            outline_trace(diagram->page, rules->size, &rules->houses[index],
                          inset + nesting_of(rules, index));
            HPDF_Page_Stroke(diagram->page);
        }
    }
}

static void draw_lines(const Diagram *diagram) {
    set_pen(diagram, 1.4F, 0.3F, 0.4F);
    for (unsigned line = 1; line < diagram->rules->size; line++) {
        const float offset = (float)line * CELL_UNITS;
        add_segment(diagram, offset, 0, offset, diagram->side);
        add_segment(diagram, 0, offset, diagram->side, offset);
    }
    HPDF_Page_Stroke(diagram->page);
    set_pen(diagram, 8, 1.5F, 0);
    draw_houses(diagram, LOOK_BORDER, 0);
    set_pen(diagram, 9, 1.8F, 0);
    HPDF_Page_Rectangle(diagram->page, 0, 0, diagram->side, -diagram->side);
    HPDF_Page_Stroke(diagram->page);
}

/* In the first cell of the house that no earlier outline has labelled. */
static Label label_of(const Diagram *diagram, unsigned index) {
    const Rules *rules = diagram->rules;
    const House *house = &rules->houses[index];
    Label label = {.width = 0};
    if (look_of(rules, index) != LOOK_OUTLINE ||
        rules->layout.constraints[house->constraint].value == 0) {
        return label;
    }
    (void)snprintf(label.text, sizeof label.text, "%u",
                   rules->layout.constraints[house->constraint].value);
    label.width = lettering_width(diagram->lettering, label.text, label_style);
    const float margin = OUTLINE_INSET - LABEL_MARGIN / 2;
    const float across = (float)depth_at(rules, index, house->cells[0]) * 1.5F * LABEL_SIZE;
    label.at = outline_point_in_cell(rules->size, house->cells[0], margin + across,
                                     margin + LABEL_SIZE * DIGIT_HEIGHT);
    return label;
}

/* Draws the labels, and keeps whatever is drawn next from running through them. */
static void draw_and_spare_labels(const Diagram *diagram) {
    for (unsigned index = 0; index < diagram->rules->house_count; index++) {
        const Label label = label_of(diagram, index);
        if (label.width > 0) {
            lettering_draw(diagram->lettering, diagram->page, label.at, label.text, label_style);
        }
    }
    HPDF_Page_Rectangle(diagram->page, 0, 0, diagram->side, -diagram->side);
    for (unsigned index = 0; index < diagram->rules->house_count; index++) {
        const Label label = label_of(diagram, index);
        if (label.width > 0) {
            HPDF_Page_Rectangle(diagram->page, label.at.x - LABEL_MARGIN,
                                label.at.y - 2 * LABEL_MARGIN, label.width + 2 * LABEL_MARGIN,
                                LABEL_SIZE * DIGIT_HEIGHT + 3 * LABEL_MARGIN);
        }
    }
    HPDF_Page_Eoclip(diagram->page);
    HPDF_Page_EndPath(diagram->page);
}

static void draw_overlays(const Diagram *diagram) {
    static const DashLength dashes[] = {6, 4};
    HPDF_Page_GSave(diagram->page);
    draw_and_spare_labels(diagram);
    draw_diagonals(diagram);
    set_pen(diagram, 1.5F, 0.35F, 0);
    HPDF_Page_SetDash(diagram->page, dashes, COUNT_OF(dashes), 0);
    draw_houses(diagram, LOOK_OUTLINE, OUTLINE_INSET);
    HPDF_Page_GRestore(diagram->page);
}

static void draw_digit(const Diagram *diagram, unsigned cell, float across, float down, Digit digit,
                       Style style) {
    const char text[] = {digit_symbol(digit), '\0'};
    style.alignment = ALIGN_CENTRE;
    lettering_draw(diagram->lettering, diagram->page,
                   outline_point_in_cell(diagram->rules->size, cell, across,
                                         down + style.size * DIGIT_HEIGHT / 2),
                   text, style);
}

/* Each digit has a place of its own in the cell, as on a keypad. */
static void draw_candidates(const Diagram *diagram, unsigned cell, DigitSet digits, float top) {
    const unsigned size = diagram->rules->size;
    unsigned columns = 2;
    while (columns * columns < size) {
        columns++;
    }
    const unsigned rows = (size + columns - 1) / columns;
    const float width = (CELL_UNITS - 2 * OUTLINE_INSET) / (float)columns;
    const float height = (CELL_UNITS - OUTLINE_INSET - top) / (float)rows;
    const Style style = {.size = 0.95F * MIN(width, height)};
    while (digits != 0) {
        const Digit digit = digit_set_pop(&digits);
        const unsigned row = (digit - 1U) / columns;
        draw_digit(diagram, cell, OUTLINE_INSET + ((float)((digit - 1U) % columns) + 0.5F) * width,
                   top + ((float)row + 0.5F) * height, digit, style);
    }
}

static void draw_cells(const Diagram *diagram, const Cell *cells, const Digit *solution) {
    const bool has_labels = has_look(diagram->rules, LOOK_OUTLINE);
    const float middle = has_labels ? 56 : 50;
    const Style given = {.size = has_labels ? 54 : 64, .is_bold = solution != NULL};
    const Style solved = {.size = given.size, .grey = 0.3F};
    for (unsigned cell = 0; cell < diagram->rules->cell_count; cell++) {
        if (cells[cell].is_given) {
            draw_digit(diagram, cell, CELL_UNITS / 2, middle, cells[cell].value, given);
        } else if (solution != NULL) {
            draw_digit(diagram, cell, CELL_UNITS / 2, middle, solution[cell], solved);
        } else {
            draw_candidates(diagram, cell, cells[cell].allowed,
                            has_labels ? LABEL_SIZE : OUTLINE_INSET);
        }
    }
}

void diagram_draw(Lettering *lettering, HPDF_Page page, HPDF_Point top_left, float side,
                  const Puzzle *puzzle, const Digit *solution) {
    const float units = (float)puzzle->rules->size * CELL_UNITS;
    const Diagram diagram = {lettering, page, puzzle->rules, units, units / side};
    HPDF_Page_GSave(page);
    HPDF_Page_Concat(page, side / units, 0, 0, side / units, top_left.x, top_left.y);
    draw_shades(&diagram);
    draw_overlays(&diagram);
    draw_lines(&diagram);
    draw_cells(&diagram, puzzle->cells, solution);
    HPDF_Page_GRestore(page);
}
