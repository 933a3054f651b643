/* Tests generating to a technique, a rating, a number of clues, a pattern and a layout, and the
 * variants of lines and signs. */
#include "made.h"
#include "true_level.h"

#include "sudoku/logic/hint.h"

static Recipe recipe_for(Goal goal) {
    return (Recipe){GRID_DEFAULT_SIZE, VARIANT_CLASSIC, LEVEL_ANY, .seed = 1, .goal = goal};
}

static Goal technique_goal(Technique technique) {
    return (Goal){.has_technique = true, .technique = technique};
}

static Goal pattern_goal(const char *cells) {
    Goal goal = {.has_pattern = true};
    for (unsigned cell = 0; cells[cell] != '\0'; cell++) {
        if (cells[cell] != '.') {
            cell_set_add(&goal.pattern, cell);
        }
    }
    return goal;
}

static const char DIAMOND[] = "....#...."
                              "..#.#.#.."
                              ".#.....#."
                              "#..#.#..#"
                              ".##...##."
                              "#..#.#..#"
                              ".#.....#."
                              "..#.#.#.."
                              "....#....";

static bool path_uses(const Puzzle *puzzle, Technique technique) {
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    HintList path = hint_list_find(puzzle, (HintRequest){.scope = HINTS_PATH}, &budget);
    bool is_used = false;
    for (size_t at = 0; at < path.count; at++) {
        is_used |= path.items[at].kind == HINT_STEP && path.items[at].step.technique == technique;
    }
    hint_list_free(&path);
    return is_used;
}

static unsigned tenths_of(const Puzzle *puzzle) {
    DigitSet clues[GRID_MAX_CELLS];
    puzzle_clues(puzzle, clues);
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    Rater *rater = rater_create();
    const Rating rating = rater_rate(rater, puzzle->rules, clues, (RatingOptions){0}, &budget);
    rater_free(rater);
    assert_int_equal(rating.outcome, RATING_DONE);
    return rating.tenths;
}

static void check_goal(Recipe recipe) {
    g_auto(Puzzle) puzzle = make(recipe, 0);
    const Goal *goal = &recipe.goal;
    assert_true(recipe.level == LEVEL_ANY || true_level(&puzzle) == recipe.level);
    assert_true(!goal->has_technique || path_uses(&puzzle, goal->technique));
    assert_true(!goal->has_rating || range_has(goal->rating, tenths_of(&puzzle)));
    assert_true(!goal->has_clues || range_has(goal->clues, puzzle_given_count(&puzzle)));
    assert_true(goal->rules == NULL || layout_equals(&goal->rules->layout, &puzzle.rules->layout));
    for (CellIndex cell = 0; cell < puzzle.rules->cell_count; cell++) {
        const bool is_given = puzzle.cells[cell].is_given;
        assert_true(!goal->has_pattern || is_given == cell_set_has(&goal->pattern, cell));
        assert_int_equal(
            is_given,
            puzzle.cells[symmetry_move_cell(recipe.symmetry, recipe.size, cell)].is_given);
    }
}

TEST(a_technique_is_needed_and_nothing_harder) {
    static const Technique techniques[] = {TECHNIQUE_NAKED_SINGLE, TECHNIQUE_HIDDEN_PAIR,
                                           TECHNIQUE_SKYSCRAPER, TECHNIQUE_XY_CHAIN};
    for (size_t at = 0; at < COUNT_OF(techniques); at++) {
        g_auto(Puzzle) puzzle = make(recipe_for(technique_goal(techniques[at])), 0);
        Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
        Technique hardest;
        assert_true(hint_find_hardest(&puzzle, &budget, &hardest));
        assert_int_equal(hardest, techniques[at]);
    }
}

TEST(ratings_and_numbers_of_clues_are_met) {
    static const Range ratings[] = {{10, 10}, {12, 12}, {30, 34}, {42, 42}, {70, UINT64_MAX}};
    static const Range clues[] = {{22, 22}, {0, 23}, {35, 36}, {60, UINT64_MAX}, {81, 81}};
    for (size_t at = 0; at < COUNT_OF(ratings); at++) {
        check_goal(recipe_for((Goal){.has_rating = true, .rating = ratings[at]}));
        check_goal(recipe_for((Goal){.has_clues = true, .clues = clues[at]}));
    }
}

TEST(goals_combine_with_each_other_and_with_levels_and_symmetries) {
    Recipe recipe = recipe_for(pattern_goal(DIAMOND));
    check_goal(recipe);
    recipe.level = LEVEL_HARD;
    check_goal(recipe);
    recipe = recipe_for(technique_goal(TECHNIQUE_XY_WING));
    recipe.goal.has_clues = true;
    recipe.goal.clues = (Range){29, 29};
    for (recipe.symmetry = 0; recipe.symmetry < SYMMETRY_COUNT; recipe.symmetry++) {
        check_goal(recipe);
    }
}

TEST(goals_hold_in_every_variant_and_in_other_sizes) {
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        const uint64_t count = variant < VARIANT_KILLER ? 12 : 3;
        check_goal((Recipe){6, variant, LEVEL_ANY, .seed = 2,
                            .goal = {.has_clues = true, .clues = {count, count}}});
        check_goal(
            (Recipe){6, variant, LEVEL_ANY, .seed = 2, .goal = technique_goal(TECHNIQUE_POINTING)});
    }
    check_goal((Recipe){12, VARIANT_CLASSIC, LEVEL_ANY, .seed = 2,
                        .goal = technique_goal(TECHNIQUE_NAKED_PAIR)});
}

TEST(a_setters_own_layout_is_kept) {
    static const Variant variants[] = {VARIANT_JIGSAW, VARIANT_KILLER, VARIANT_WHISPER};
    for (size_t at = 0; at < COUNT_OF(variants); at++) {
        g_auto(Puzzle) drawn = make((Recipe){6, variants[at], LEVEL_MEDIUM, .seed = 3}, 0);
        Recipe recipe = recipe_for((Goal){0});
        assert_true(recipe_take_rules(&recipe, &drawn, NULL));
        check_goal(recipe);
        recipe.level = LEVEL_EASY;
        check_goal(recipe);
    }
}

static void assert_fails(Recipe recipe, const char *reason) {
    Error error;
    Generator *generator = generator_create(&recipe, NULL, &error);
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    Puzzle puzzle;
    assert_true(generator == NULL || !generator_make(generator, 0, &budget, &puzzle, &error));
    assert_contains(error.message, reason);
    generator_free(generator);
}

TEST(a_layout_that_is_unfinished_or_unsolvable_is_refused) {
    static const CellIndex cells[] = {0, 1};
    static const char *const reasons[] = {"unfinished", "no solution"};
    const Clue clues[] = {{.kind = RULE_REGION, .cell_count = 2, .cells = cells},
                          {.kind = RULE_CAGE, .value = 2, .cell_count = 2, .cells = cells}};
    for (size_t at = 0; at < COUNT_OF(clues); at++) {
        g_auto(Layout) layout = layout_classic(GRID_DEFAULT_SIZE);
        layout.box = clues[at].kind == RULE_REGION ? (BoxShape){0, 0} : layout.box;
        layout_add(&layout, &clues[at]);
        const Rules *rules = rules_create(&layout, NULL);
        assert_non_null(rules);
        assert_fails(recipe_for((Goal){.rules = rules}), reasons[at]);
        rules_release(rules);
    }
}

TEST(an_impossible_goal_is_refused_with_the_reason) {
    assert_fails(recipe_for((Goal){.has_clues = true, .clues = {0, 16}}), "at least 17 clues");
    assert_fails(recipe_for((Goal){.has_clues = true, .clues = {82, 90}}), "room for 81");
    assert_fails(recipe_for((Goal){.has_rating = true, .rating = {31, 31}}), "up is 3.2");
    assert_fails(recipe_for((Goal){.has_rating = true, .rating = {130, 130}}), "1.0 to 11.9");
    assert_fails(recipe_for(technique_goal(TECHNIQUE_RULE_OF_45)), "needs killer cages");
    assert_fails(recipe_for(pattern_goal(".................."
                                         "####################################"
                                         "###########################")),
                 "rows 1 and 2");
    Recipe recipe = recipe_for(technique_goal(TECHNIQUE_UNIQUE_RECTANGLE));
    recipe.level = LEVEL_MEDIUM;
    assert_fails(recipe, "no medium puzzle needs unique-rectangle");
    recipe.variant = VARIANT_X;
    assert_fails(recipe, "only under classic rules");
    recipe.goal = (Goal){.has_rating = true, .rating = {50, 60}};
    assert_fails(recipe, "medium puzzles are rated 1.6 to 2.8");
    recipe.goal = (Goal){.has_clues = true, .clues = {26, 27}};
    recipe.symmetry = SYMMETRY_ROTATE_90;
    assert_fails(recipe, "cannot have the symmetry");
    recipe.goal = pattern_goal(DIAMOND);
    assert_fails(recipe, "lacks the symmetry");
    assert_fails((Recipe){4, VARIANT_CLASSIC, LEVEL_ANY, .goal = technique_goal(TECHNIQUE_X_WING)},
                 "too small to be hard");
    assert_fails((Recipe){9, VARIANT_ARROW, LEVEL_EASY, .seed = 1}, "start at medium");
}

TEST(a_variant_of_lines_or_signs_has_few_givens_and_nothing_redundant) {
    for (Variant variant = VARIANT_THERMO; variant < VARIANT_COUNT; variant++) {
        for (Level level = LEVEL_MEDIUM; level <= LEVEL_HARD; level++) {
            g_auto(Puzzle) puzzle = make((Recipe){6, variant, level, .seed = 4}, 0);
            assert_int_equal(true_level(&puzzle), level);
            assert_true(puzzle.rules->relation_count > 0 && puzzle_given_count(&puzzle) <= 6);
            assert_nothing_redundant(&puzzle);
        }
    }
}

TEST(a_search_depends_on_its_recipe_and_number_alone) {
    const Recipe recipes[] = {
        recipe_for(pattern_goal(DIAMOND)),
        {9, VARIANT_JIGSAW, LEVEL_ANY, .goal = technique_goal(TECHNIQUE_CLAIMING)},
        {6, VARIANT_THERMO, LEVEL_MEDIUM, .seed = 5}};
    for (size_t at = 0; at < COUNT_OF(recipes); at++) {
        Generator *generator = generator_create(&recipes[at], NULL, NULL);
        g_auto(Puzzle) second = make_with(generator, 1);
        g_auto(Puzzle) first = make_with(generator, 0);
        g_auto(Puzzle) first_alone = make(recipes[at], 0);
        assert_int_equal(puzzle_fingerprint(&first), puzzle_fingerprint(&first_alone));
        assert_int_not_equal(puzzle_fingerprint(&first), puzzle_fingerprint(&second));
        generator_free(generator);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_technique_is_needed_and_nothing_harder),
        cmocka_unit_test(ratings_and_numbers_of_clues_are_met),
        cmocka_unit_test(goals_combine_with_each_other_and_with_levels_and_symmetries),
        cmocka_unit_test(goals_hold_in_every_variant_and_in_other_sizes),
        cmocka_unit_test(a_setters_own_layout_is_kept),
        cmocka_unit_test(a_layout_that_is_unfinished_or_unsolvable_is_refused),
        cmocka_unit_test(an_impossible_goal_is_refused_with_the_reason),
        cmocka_unit_test(a_variant_of_lines_or_signs_has_few_givens_and_nothing_redundant),
        cmocka_unit_test(a_search_depends_on_its_recipe_and_number_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
