/* Tests what rules and positions look like, by the shapes of their figures. */
#include "testing.h"

#include "sudoku/diagram/diagram.h"

#include <math.h>

#define SLACK 0.001F

typedef struct {
    FigurePoint from, to;
} Ink;

static Figure draw(const Puzzle *puzzle, const CellEmphasis *emphasis) {
    Figure figure = {0};
    diagram_draw(&(Diagram){puzzle->rules, puzzle->cells, .emphasis = emphasis}, &figure);
    return figure;
}

static unsigned count_role(const Figure *figure, unsigned role) {
    unsigned count = 0;
    for (size_t index = 0; index < figure->shape_count; index++) {
        count += figure->shapes[index].style.role == role;
    }
    return count;
}

static const FigureShape *only(const Figure *figure, FigureRole role) {
    assert_int_equal(count_role(figure, role), 1);
    const FigureShape *shape = figure->shapes;
    while (shape->style.role != role) {
        shape++;
    }
    return shape;
}

/* By the shoelace formula, in which a hole counts against the loop around it. */
static int enclosed_cells(const Figure *figure, const FigureShape *area) {
    const FigureCorner *corners = figure->corners + area->area.corners.first;
    int twice = 0;
    for (uint32_t at = 0, start = 0; at < area->area.corners.count; at++) {
        const FigureCorner next = corners[corners[at].ends_loop ? start : at + 1];
        twice += corners[at].x * next.y - next.x * corners[at].y;
        start = corners[at].ends_loop ? at + 1 : start;
    }
    return twice / 2;
}

TEST(an_outline_encloses_its_cells_and_starts_at_the_first) {
    Random random = random_make(1, 0);
    Figure figure = {0};
    for (unsigned round = 0; round < 200; round++) {
        const unsigned size = 2 + random_below(&random, GRID_MAX_SIZE - 1);
        uint16_t cells[GRID_MAX_CELLS] = {0};
        size_t count = 0;
        for (unsigned cell = 0; cell < size * size; cell++) {
            if (random_below(&random, 3) > 0 || cell + 1 == size * size) {
                cells[count++] = (uint16_t)cell;
            }
        }
        figure_reset(&figure, size);
        const FigureShape *area = figure_add_area(&figure, (FigureStyle){0}, cells, count, 0);
        assert_int_equal(enclosed_cells(&figure, area), count);
        const FigureCorner first = figure.corners[0];
        assert_int_equal(first.y * size + first.x, cells[0]);
        assert_true(first.inward_x == 1 && first.inward_y == 1);
    }
    figure_free(&figure);
}

TEST(each_rule_draws_its_clue) {
    Layout layout = layout_classic(9);
    layout_add_rule(&layout, RULE_RISING_DIAGONAL);
    layout_add_rule(&layout, RULE_WINDOKU);
    const Clue cage = testing_clue(RULE_CAGE, 17, 9, "r2c3 r3c2 r3c3");
    layout_add(&layout, &cage);
    Puzzle puzzle = testing_puzzle_with(&layout, "");
    Figure figure = draw(&puzzle, NULL);
    assert_int_equal(count_role(&figure, ROLE_THIN_LINE), 16);
    assert_int_equal(count_role(&figure, ROLE_SHADE), 4);
    const FigurePoint *ends = figure_points(&figure, only(&figure, ROLE_DIAGONAL));
    assert_true(ends[0].x == 0 && ends[0].y == 9 && ends[1].x == 9 && ends[1].y == 0);
    const FigureShape *outline = only(&figure, ROLE_CAGE);
    const FigureShape *sum = only(&figure, ROLE_CORNER_LABEL);
    assert_true(outline->style.is_dashed && outline->area.inset > 0 && outline->area.gap.x > 0);
    assert_int_equal(enclosed_cells(&figure, outline), 3);
    assert_int_equal(layout.clues[outline->clue].kind, RULE_CAGE);
    assert_int_equal(sum->clue, outline->clue);
    assert_string_equal(figure_text(&figure, sum), "17");
    unsigned cell = 0;
    assert_true(figure_cell_at(&figure, sum->text.at, &cell));
    assert_int_equal(cell, cell_at(9, 1, 2));
    figure_free(&figure);
    puzzle_free(&puzzle);
    layout_free(&layout);
}

TEST(emphasis_and_colours_have_shapes_of_their_own) {
    Puzzle puzzle = testing_puzzle("1..............2");
    puzzle.cells[1].value = 1;
    puzzle.cells[5].colours = 1 << 0 | 1 << 3 | 1 << 8;
    puzzle.cells[6].centre = puzzle.cells[7].centre = digit_set_of(2) | digit_set_of(3);
    cell_set_mark_colour(&puzzle.cells[6], 3, 5);
    const CellEmphasis emphasis[16] = {
        [0] = {.is_in_conflict = true, .is_selected = true},
        [1] = {.is_in_conflict = true, .is_selected = true, .is_cursor = true},
        [7] = {.shown = digit_set_of(4), .removed = digit_set_of(4)},
    };
    Figure figure = draw(&puzzle, emphasis);
    assert_true(only(&figure, ROLE_GIVEN)->style.is_bold);
    assert_false(only(&figure, ROLE_CONFLICTING_ENTRY)->style.is_bold);
    assert_int_equal(count_role(&figure, ROLE_CONFLICTING_GIVEN), 2); /* with its underline */
    assert_int_equal(enclosed_cells(&figure, only(&figure, ROLE_SELECTION)), 2);
    assert_int_equal(figure_cells(&figure, only(&figure, ROLE_CURSOR))[0], 1);
    assert_string_equal(figure_text(&figure, only(&figure, ROLE_CENTRE_MARK)), "2");
    static const unsigned once[] = {ROLE_PLAYER_TINT, ROLE_PLAYER_TINT + 3, ROLE_PLAYER_TINT + 8,
                                    ROLE_PLAYER_BADGE + 4, ROLE_REMOVED_BADGE};
    for (size_t index = 0; index < COUNT_OF(once); index++) {
        assert_int_equal(count_role(&figure, once[index]), 1);
    }
    figure_free(&figure);
    puzzle_free(&puzzle);
}

static Ink ink_of(const Figure *figure, const FigureShape *text) {
    const float height = text->text.height;
    const float width = (float)strlen(figure_text(figure, text)) * height * FIGURE_DIGIT_WIDTH;
    const float left = text->text.at.x - (text->style.is_left_aligned ? 0 : width / 2);
    return (Ink){{left + SLACK, text->text.at.y - height / 2 + SLACK},
                 {left + width - SLACK, text->text.at.y + height / 2 - SLACK}};
}

/* Checks that all text lies apart within the first cell. Returns the height of the smallest. */
static float check_first_cell(const Figure *figure, unsigned expected) {
    Ink inks[2 * GRID_MAX_SIZE + 1];
    unsigned count = 0;
    float smallest = 1;
    for (size_t index = 0; index < figure->shape_count; index++) {
        if (figure->shapes[index].kind != SHAPE_TEXT) {
            continue;
        }
        const Ink ink = ink_of(figure, &figure->shapes[index]);
        assert_true(ink.from.x > 0 && ink.from.y > 0 && ink.to.x < 1 && ink.to.y < 1);
        for (unsigned other = 0; other < count; other++) {
            assert_true(ink.to.x < inks[other].from.x || inks[other].to.x < ink.from.x ||
                        ink.to.y < inks[other].from.y || inks[other].to.y < ink.from.y);
        }
        inks[count++] = ink;
        smallest = fminf(smallest, figure->shapes[index].text.height);
    }
    assert_int_equal(count, expected);
    return smallest;
}

static void check_all_marks(unsigned size, unsigned sum, float least_height) {
    Layout layout = layout_classic(size);
    const Clue cage = testing_clue(RULE_CAGE, sum, size, "r1c1 r1c2");
    if (sum > 0) {
        layout_add(&layout, &cage);
    }
    Puzzle puzzle = testing_puzzle_with(&layout, "");
    static CellEmphasis emphasis[GRID_MAX_CELLS];
    for (unsigned corner = 0; corner <= size; corner++) {
        for (unsigned centre = 0; centre <= size; centre++) {
            puzzle.cells[0] =
                (Cell){.corner = digit_set_all(corner), .centre = digit_set_all(centre)};
            emphasis[0].shown = corner + centre == 0 ? digit_set_all(size) : 0;
            Figure figure = draw(&puzzle, emphasis);
            const unsigned marks = corner + centre == 0 ? size : corner + centre;
            assert_true(check_first_cell(&figure, marks + (sum > 0)) >= least_height);
            figure_free(&figure);
        }
    }
    puzzle_free(&puzzle);
    layout_free(&layout);
}

/* On a board of 400 pixels, 0.14 of a cell is six. */
TEST(every_mark_shows_clear_of_the_others_and_of_a_sum) {
    check_all_marks(9, 0, 0.16F);
    check_all_marks(9, 7, 0.14F);
    check_all_marks(9, 17, 0.14F);
    check_all_marks(16, 120, 0.05F);
    check_all_marks(25, 0, 0.05F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_outline_encloses_its_cells_and_starts_at_the_first),
        cmocka_unit_test(each_rule_draws_its_clue),
        cmocka_unit_test(emphasis_and_colours_have_shapes_of_their_own),
        cmocka_unit_test(every_mark_shows_clear_of_the_others_and_of_a_sum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
