/* Tests the rarer techniques, which the paths of test_soundness.c seldom meet: on seeded positions
 * that are thinned until they abound, and nested chains on puzzles that need them. SUDOKU_ROUNDS
 * multiplies the number of positions. */
#include "hint_checks.h"
#include "sudoku/solver/solver.h"

enum {
    NODES_FOR_LIST = 1500,
    ONE_ENTRY_IN = 6,
    ONE_CROSSED_OUT_IN = 5
};

static const Technique rare[] = {TECHNIQUE_AVOIDABLE_RECTANGLE, TECHNIQUE_MULTI_COLOURING,
                                 TECHNIQUE_WXYZ_WING,           TECHNIQUE_MEDUSA,
                                 TECHNIQUE_NICE_LOOP,           TECHNIQUE_FRANKEN_FISH,
                                 TECHNIQUE_ALS_XY_WING,         TECHNIQUE_ALS_CHAIN,
                                 TECHNIQUE_GROUPED_AIC,         TECHNIQUE_DEATH_BLOSSOM,
                                 TECHNIQUE_MUTANT_FISH,         TECHNIQUE_TEMPLATE};

/* The sample with some right entries, and some wrong candidates crossed out. */
static Puzzle thinned(const Sample *sample, Random *random) {
    Puzzle puzzle = puzzle_of(sample);
    for (CellIndex cell = 0; cell < sample->rules->cell_count; cell++) {
        if (puzzle.cells[cell].value != 0) {
            continue;
        }
        if (random_below(random, ONE_ENTRY_IN) == 0) {
            puzzle.cells[cell].value = sample->solution[cell];
            continue;
        }
        for (Digit digit = 1; digit <= sample->rules->size; digit++) {
            if (digit != sample->solution[cell] && random_below(random, ONE_CROSSED_OUT_IN) == 0) {
                cross_out(&puzzle, cell, digit);
            }
        }
    }
    return puzzle;
}

/* Returns how many steps there are. */
static unsigned check_steps(const Puzzle *position, Technique technique, const Digit *solution) {
    Budget budget = budget_make(NODES_FOR_LIST, NULL);
    const HintRequest request = {.scope = HINTS_ALL, .has_technique = true, .technique = technique};
    HintList list = hint_list_find(position, request, &budget);
    unsigned count = 0;
    for (; count < list.count && list.items[count].kind == HINT_STEP; count++) {
        check_step(&list.items[count], position->rules, solution);
    }
    hint_list_free(&list);
    return count;
}

/* Adds to `counts`, which is by technique, and frees the sample. */
static void check_sample(Sample sample, Random *random, unsigned *counts) {
    sample_minimise(&sample, random);
    Puzzle position = thinned(&sample, random);
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        bool is_wanted = (technique_type(technique)->traits & TRAIT_UNIQUENESS) != 0;
        for (size_t at = 0; at < COUNT_OF(rare); at++) {
            is_wanted |= rare[at] == technique;
        }
        counts[technique] += is_wanted ? check_steps(&position, technique, sample.solution) : 0;
    }
    puzzle_free(&position);
    sample_free(&sample);
}

/* A test that met no step would show nothing. Avoidable rectangles have a test of their own. */
static void assert_all_met(const unsigned *counts) {
    for (size_t at = 0; at < COUNT_OF(rare); at++) {
        if (counts[rare[at]] == 0 && rare[at] != TECHNIQUE_AVOIDABLE_RECTANGLE) {
            fail_msg("no position has a step of %s", technique_type(rare[at])->name);
        }
    }
}

TEST(rare_steps_are_sound_in_classic_grids) {
    Random random = random_make(1, 0);
    unsigned counts[TECHNIQUE_COUNT] = {0};
    for (unsigned round = 0; round < rounds(6); round++) {
        check_sample(sample_classic(&random, round % 3 == 0 ? 6 : 9), &random, counts);
    }
    assert_all_met(counts);
}

TEST(rare_steps_are_sound_in_variants_and_none_assumes_uniqueness) {
    Random random = random_make(2, 0);
    unsigned counts[TECHNIQUE_COUNT] = {0};
    for (unsigned round = 0; round < rounds(4); round++) {
        Sample variant = sample_variant(&random, 6);
        while (variant.rules->is_classic) {
            sample_free(&variant);
            variant = sample_variant(&random, 6);
        }
        check_sample(variant, &random, counts);
        check_sample(sample_jigsaw(&random, 6 + round % 2), &random, counts);
    }
    assert_all_met(counts);
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        assert_true((technique_type(technique)->traits & TRAIT_UNIQUENESS) == 0 ||
                    counts[technique] == 0);
    }
}

/* Entries must not be taken for givens, nor givens for entries. */
TEST(avoidable_rectangles_are_sound) {
    Random random = random_make(3, 0);
    unsigned count = 0;
    for (unsigned round = 0; round < rounds(60); round++) {
        Sample sample = sample_classic(&random, 6);
        sample_minimise(&sample, &random);
        Puzzle position = puzzle_of(&sample);
        for (CellIndex cell = 0; cell < sample.rules->cell_count; cell++) {
            if (random_below(&random, 3) == 0) {
                position.cells[cell].value = sample.solution[cell];
            }
        }
        count += check_steps(&position, TECHNIQUE_AVOIDABLE_RECTANGLE, sample.solution);
        puzzle_free(&position);
        sample_free(&sample);
    }
    assert_true(count > 0);
}

static Puzzle needing_nested_chains(void) {
    Layout layout = layout_classic(9);
    layout_add_rule(&layout, RULE_ANTI_KING);
    layout_add_rule(&layout, RULE_FALLING_DIAGONAL);
    layout_add_rule(&layout, RULE_RISING_DIAGONAL);
    const Puzzle puzzle = testing_puzzle_with(
        &layout,
        "....5.......6.....6.9....8..76...............9..56...4.41...........2.......1....");
    layout_free(&layout);
    return puzzle;
}

TEST(nested_chains_finish_a_path_soundly) {
    Puzzle puzzle = needing_nested_chains();
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    Solutions solutions;
    assert_int_equal(solver_count_puzzle(&puzzle, 2, &budget, &solutions), VERDICT_ONE);
    HintList path = find_hints(&puzzle, (HintRequest){.scope = HINTS_PATH});
    unsigned nested = 0;
    for (const Hint *hint = path.items; hint < path.items + path.count; hint++) {
        check_step(hint, puzzle.rules, solutions.first);
        assert_int_not_equal(hint->step.technique, TECHNIQUE_TRIAL_AND_ERROR);
        if (hint->step.technique == TECHNIQUE_NESTED_CHAIN) {
            assert_contains(hint->explanation, "Within that, suppose");
            nested++;
        }
    }
    assert_true(nested > 0);
    hint_list_free(&path);
    puzzle_free(&puzzle);
}

TEST(a_rating_cut_short_among_nested_chains_is_a_lower_bound) {
    Puzzle puzzle = needing_nested_chains();
    DigitSet clues[GRID_MAX_CELLS];
    puzzle_clues(&puzzle, clues);
    Rater *rater = rater_create();
    const RatingOptions unique = {.is_unique = true};
    Budget whole = budget_make(BUDGET_UNLIMITED, NULL);
    const Rating exact = rater_rate(rater, puzzle.rules, clues, unique, &whole);
    assert_true(exact.hardest == TECHNIQUE_NESTED_CHAIN && !exact.is_lower_bound);
    Budget half = budget_make(whole.spent / 2, NULL);
    const Rating bound = rater_rate(rater, puzzle.rules, clues, unique, &half);
    assert_true(bound.outcome == RATING_DONE && bound.is_lower_bound);
    assert_in_range(bound.tenths, technique_type(TECHNIQUE_NESTED_CHAIN)->rating, exact.tenths);
    rater_free(rater);
    puzzle_free(&puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rare_steps_are_sound_in_classic_grids),
        cmocka_unit_test(rare_steps_are_sound_in_variants_and_none_assumes_uniqueness),
        cmocka_unit_test(avoidable_rectangles_are_sound),
        cmocka_unit_test(nested_chains_finish_a_path_soundly),
        cmocka_unit_test(a_rating_cut_short_among_nested_chains_is_a_lower_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
