/* Tests the rarer techniques, which the paths of test_soundness.c seldom meet: on seeded positions
 * that are thinned until they abound. SUDOKU_ROUNDS
 * multiplies the number of positions. */
#include "hint_checks.h"

enum {
    NODES_FOR_LIST = 1500,
    ONE_ENTRY_IN = 6,
    ONE_CROSSED_OUT_IN = 5
};

static const Technique rare[] = {
    TECHNIQUE_AVOIDABLE_RECTANGLE, TECHNIQUE_MULTI_COLOURING, TECHNIQUE_WXYZ_WING,
    TECHNIQUE_MEDUSA, TECHNIQUE_NICE_LOOP, TECHNIQUE_FRANKEN_FISH, TECHNIQUE_ALS_XY_WING,
    TECHNIQUE_ALS_CHAIN, TECHNIQUE_GROUPED_AIC, TECHNIQUE_DEATH_BLOSSOM, TECHNIQUE_MUTANT_FISH,
    TECHNIQUE_TEMPLATE};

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
        print_message("%s %u\n", technique_type(rare[at])->name, counts[rare[at]]);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rare_steps_are_sound_in_classic_grids),
        cmocka_unit_test(rare_steps_are_sound_in_variants_and_none_assumes_uniqueness),
        cmocka_unit_test(avoidable_rectangles_are_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
