/* Tests the shapes of clues and stored drawings: their margin, their letters, and what is left out.
 */
#include "testing.h"

#include "sudoku/diagram/clues.h"

static Figure figure_of(const Layout *layout, ClueView view, GString *key) {
    const Rules *rules = rules_create(layout, NULL);
    Figure figure = {0};
    diagram_draw_clues(rules, &view, DIGIT_SYMBOLS, &figure);
    if (key != NULL) {
        diagram_append_key(rules, &figure, key);
    }
    rules_release(rules);
    return figure;
}

/* How many of its shapes have the role. */
static unsigned count_role(const Layout *layout, ClueView view, FigureRole role) {
    Figure figure = figure_of(layout, view, NULL);
    unsigned count = 0;
    for (size_t index = 0; index < figure.shape_count; index++) {
        count += figure.shapes[index].style.role == role;
    }
    figure_free(&figure);
    return count;
}

static void add(Layout *layout, RuleKind kind, unsigned value, const char *cells) {
    const Clue clue = testing_clue(kind, value, layout->size, cells);
    layout_add(layout, &clue);
}

TEST(every_placed_clue_is_drawn_within_the_margin) {
    Random random = random_make(15, 0);
    for (unsigned size = 4; size <= GRID_MAX_SIZE; size += 5) {
        g_auto(Layout) layout = layout_classic(size);
        for (unsigned count = 0; count < 4 * RULE_KIND_COUNT; count++) {
            if (count / 4 >= RULE_CAGE) {
                testing_add_random_clue(&layout, &random, (RuleKind)(count / 4), NULL);
            }
        }
        Figure figure = figure_of(&layout, (ClueView){.medium = MEDIUM_LETTERED}, NULL);
        bool is_drawn[LAYOUT_MAX_CLUES + 1] = {false};
        for (const FigureShape *shape = figure.shapes; shape < figure.shapes + figure.shape_count;
             shape++) {
            const FigureBounds box = figure_bounds(&figure, shape);
            assert_true(box.from.x >= -figure.margin.left && box.from.y >= -figure.margin.top);
            assert_true(box.to.x <= (float)size + figure.margin.right &&
                        box.to.y <= (float)size + figure.margin.bottom);
            is_drawn[MIN(shape->clue, LAYOUT_MAX_CLUES)] |= shape->style.sign != SIGN_NONE;
        }
        for (size_t index = 0; index < layout.clue_count; index++) {
            assert_int_equal(is_drawn[index], layout.clues[index].cell_count > 0);
        }
        figure_free(&figure);
    }
}

static void assert_key(const Layout *layout, Medium medium, const char *expected) {
    g_autoptr(GString) key = g_string_new(NULL);
    Figure figure = figure_of(layout, (ClueView){.medium = medium}, key);
    assert_string_equal(key->str, expected);
    figure_free(&figure);
}

TEST(paper_has_letters_only_where_lines_could_be_confused) {
    g_auto(Layout) layout = layout_classic(9);
    add(&layout, RULE_WHISPER, 0, "r1c1 r1c2");
    add(&layout, RULE_ARROW, 0, "r2c1 / r2c2");
    assert_key(&layout, MEDIUM_LETTERED, "");
    add(&layout, RULE_RENBAN, 0, "r3c1 r3c2");
    assert_key(&layout, MEDIUM_LETTERED,
               "Key: w marks whisper lines (green); r marks renban lines (purple).");
    assert_key(&layout, MEDIUM_COLOUR, "");
}

TEST(a_cage_sum_keeps_clear_of_a_quadruple) {
    g_auto(Layout) layout = layout_classic(9);
    add(&layout, RULE_CAGE, 17, "r2c2 r2c3");
    add(&layout, RULE_QUADRUPLE, 0, "r1c1 r1c2 r2c1 r2c2");
    Figure figure = figure_of(&layout, (ClueView){0}, NULL);
    FigureBounds boxes[SIGN_COUNT] = {0};
    for (size_t index = 0; index < figure.shape_count; index++) {
        boxes[figure.shapes[index].style.sign] = figure_bounds(&figure, &figure.shapes[index]);
    }
    assert_true(boxes[SIGN_RING].to.x > 1 && boxes[SIGN_LABEL].from.x >= boxes[SIGN_RING].to.x);
    figure_free(&figure);
}

TEST(an_inferred_clue_is_drawn_once_and_lit_over_its_drawing) {
    g_auto(Layout) layout = layout_classic(9);
    Clue clue = testing_clue(RULE_WHISPER, 0, 9, "r1c1 r1c2");
    clue.is_inferred = true;
    layout_add(&layout, &clue);
    FigurePoint points[] = {{0.5F, 0.5F}, {1.5F, 0.5F}};
    Extras *extras = extras_create();
    extras_add_drawing(extras, &(Drawing){DRAWING_LINE, .is_explained = true, .stroke = 0xFF60E060,
                                          .line_width = 0.2F, .points = points, .point_count = 2});
    layout.extras = extras;
    const ClueView characters = {.medium = MEDIUM_CHARACTERS};
    const ClueView broken = {.is_broken = (const bool[]){true}};
    assert_int_equal(count_role(&layout, (ClueView){0}, ROLE_OWN_GROUND), 1);
    assert_int_equal(count_role(&layout, (ClueView){0}, ROLE_GREEN), 0);
    assert_int_equal(count_role(&layout, broken, ROLE_BROKEN_HUE), 1);
    /* The line and its letter. */
    assert_int_equal(count_role(&layout, characters, ROLE_GREEN), 2);
}

TEST(text_on_a_stored_dot_keeps_its_colour_as_the_dot_does) {
    g_auto(Layout) layout = layout_classic(9);
    FigurePoint points[] = {{1, 0.5F}, {2, 0.5F}};
    char text[] = "=";
    Extras *extras = extras_create();
    extras_add_drawing(extras, &(Drawing){DRAWING_ELLIPSE, .fill = 0xFFFFFFFF, .stroke = 0xFF000000,
                                          .line_width = 0.02F, .width = 0.3F, .height = 0.3F,
                                          .points = points, .point_count = 1});
    for (size_t at = 0; at < COUNT_OF(points); at++) {
        extras_add_drawing(extras,
                           &(Drawing){DRAWING_RECTANGLE, .ink = 0xFF000000, .text_height = 0.2F,
                                      .points = &points[at], .point_count = 1, .text = text});
    }
    layout.extras = extras;
    /* The dot and its text; its rim and the other text. */
    assert_int_equal(count_role(&layout, (ClueView){0}, ROLE_OWN_COLOUR), 2);
    assert_int_equal(count_role(&layout, (ClueView){0}, ROLE_OWN_INK), 2);
}

TEST(what_is_all_in_the_fog_is_left_out_and_the_rest_lies_beneath_it) {
    g_auto(Layout) layout = layout_classic(9);
    add(&layout, RULE_WHITE_DOT, 0, "r1c1 r1c2");
    add(&layout, RULE_BLACK_DOT, 0, "r1c2 r1c3");
    CellSet fog = {0};
    cell_set_add_all(&fog, (const CellIndex[]){1, 2}, 2);
    const ClueView view = {.fog = &fog};
    assert_int_equal(count_role(&layout, view, ROLE_BLACK_DOT), 0);
    assert_int_equal(count_role(&layout, view, ROLE_WHITE_DOT), 1);
    Figure figure = figure_of(&layout, view, NULL);
    for (const FigureShape *shape = figure.shapes; shape < figure.shapes + figure.shape_count;
         shape++) {
        assert_true(shape->clue == FIGURE_NO_CLUE || shape->style.layer < LAYER_FOG);
    }
    figure_free(&figure);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_placed_clue_is_drawn_within_the_margin),
        cmocka_unit_test(paper_has_letters_only_where_lines_could_be_confused),
        cmocka_unit_test(a_cage_sum_keeps_clear_of_a_quadruple),
        cmocka_unit_test(an_inferred_clue_is_drawn_once_and_lit_over_its_drawing),
        cmocka_unit_test(text_on_a_stored_dot_keeps_its_colour_as_the_dot_does),
        cmocka_unit_test(what_is_all_in_the_fog_is_left_out_and_the_rest_lies_beneath_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
