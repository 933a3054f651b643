/* Tests the solver against a plain reference solver and a SAT solver, and its searches against each
 * other. */
#include "dimacs.h"
#include "reference.h"
#include "sample.h"
#include "testing.h"

static Solutions count(Sample *sample, uint64_t limit) {
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    Solutions solutions;
    const Verdict verdict =
        solver_count(&sample->solver, sample->allowed, limit, &budget, &solutions);
    assert_int_equal(verdict, solutions.verdict);
    assert_int_equal(solutions.is_exact, solutions.count < limit);
    if (solutions.count > 0) {
        assert_true(reference_accepts(sample->rules, sample->allowed, solutions.first));
    }
    if (solutions.count > 1) {
        assert_true(reference_accepts(sample->rules, sample->allowed, solutions.second));
        assert_memory_not_equal(solutions.first, solutions.second, sample->rules->cell_count);
    }
    return solutions;
}

static Verdict check_against_reference(Sample *sample, uint64_t limit) {
    static const Verdict verdicts[] = {VERDICT_NONE, VERDICT_ONE, VERDICT_SEVERAL};
    const uint64_t expected = reference_count(sample->rules, sample->allowed, limit);
    const Solutions solutions = count(sample, limit);
    assert_int_equal(solutions.count, expected);
    assert_int_equal(solutions.verdict, verdicts[expected < 2 ? expected : 2]);
    return solutions.verdict;
}

static void assert_every_verdict_met(const unsigned *tally) {
    assert_true(tally[VERDICT_NONE] > 0 && tally[VERDICT_ONE] > 0 && tally[VERDICT_SEVERAL] > 0);
}

TEST(counts_agree_with_the_reference_under_any_rules) {
    Random random = random_make(1, 0);
    unsigned tally[VERDICT_SEVERAL + 1] = {0};
    for (unsigned round = 0; round < 240; round++) {
        const unsigned size = 4 + round % 6;
        Sample sample = sample_variant(&random, size);
        for (unsigned step = 0; step < 3; step++) {
            sample_open(&sample, &random, size < 7 ? 40 : 25);
            if (random_below(&random, 6) == 0) {
                sample_corrupt(&sample, &random);
            }
            tally[check_against_reference(&sample, 200)]++;
        }
        sample_free(&sample);
    }
    assert_every_verdict_met(tally);
}

TEST(layouts_that_may_be_impossible_agree_with_the_reference) {
    Random random = random_make(2, 0);
    for (unsigned round = 0; round < 300; round++) {
        Layout layout = testing_random_layout(&random, 4);
        Sample sample = sample_blank(&layout);
        check_against_reference(&sample, 1000);
        sample_free(&sample);
    }
}

TEST(killers_agree_with_the_reference) {
    Random random = random_make(3, 0);
    unsigned tally[VERDICT_SEVERAL + 1] = {0};
    for (unsigned round = 0; round < 120; round++) {
        const unsigned size = round % 2 == 0 ? 4 : 6;
        Sample sample = sample_killer(&random, size, 2 + round % 5, round % 3 == 0);
        sample_open(&sample, &random, size == 4 ? 100 : 85);
        tally[check_against_reference(&sample, 1000)]++;
        sample_corrupt(&sample, &random);
        tally[check_against_reference(&sample, 1000)]++;
        sample_free(&sample);
    }
    assert_every_verdict_met(tally);
}

TEST(an_empty_grid_has_the_known_number_of_solutions) {
    Random random = random_make(4, 0);
    Sample sample = sample_classic(&random, 4);
    sample_open(&sample, &random, 100);
    assert_int_equal(count(&sample, 1000).count, 288);
    sample_free(&sample);
    /* There are 161,280 Latin squares of order 5. */
    sample = sample_classic(&random, 5);
    for (unsigned cell = 1; cell < 25; cell++) {
        sample.allowed[cell] = digit_set_all(5);
    }
    assert_int_equal(count(&sample, UINT64_MAX).count, 161280 / 5);
    sample_free(&sample);
}

TEST(open_grids_of_every_size_count_to_the_limit) {
    Random random = random_make(5, 0);
    for (unsigned size = 5; size <= GRID_MAX_SIZE; size++) {
        Sample sample = sample_classic(&random, size);
        sample_open(&sample, &random, 95);
        assert_int_equal(count(&sample, 50).count, 50);
        sample_free(&sample);
    }
}

static Sample make_hard_sample(Random *random, unsigned round) {
    switch (round % 4) {
    case 0:
        return sample_classic(random, round == 0 ? 16 : 12);
    case 1:
        return sample_jigsaw(random, 9);
    case 2:
        return sample_killer(random, 8, 3, round % 8 == 2);
    default:
        return sample_variant(random, 8);
    }
}

/* Solutions are checked by the validator, so only "there is no other" needs a second opinion. */
TEST(proofs_agree_with_a_sat_solver) {
    Random random = random_make(6, 0);
    for (unsigned round = 0; round < 8; round++) {
        Sample sample = make_hard_sample(&random, round);
        sample_minimise(&sample, &random);
        assert_int_equal(count(&sample, 2).verdict, VERDICT_ONE);
        assert_false(dimacs_is_satisfiable(sample.rules, sample.allowed, sample.solution));
        sample_open(&sample, &random, 3);
        sample_corrupt(&sample, &random);
        assert_int_equal(count(&sample, 1).count,
                         dimacs_is_satisfiable(sample.rules, sample.allowed, NULL));
        sample_free(&sample);
    }
}

static void check_short_budgets(Sample *sample) {
    Solutions solutions;
    Budget whole = budget_make(BUDGET_UNLIMITED, NULL);
    assert_int_equal(solver_count(&sample->solver, sample->allowed, 2, &whole, &solutions),
                     VERDICT_ONE);
    for (uint64_t limit = 0; limit <= whole.spent; limit++) {
        Budget budget = budget_make(limit, NULL);
        assert_int_equal(solver_count(&sample->solver, sample->allowed, 2, &budget, &solutions),
                         limit < whole.spent ? VERDICT_UNKNOWN : VERDICT_ONE);
    }
}

/* The same solver serves every call, so this also shows that it keeps nothing between them. */
TEST(a_short_budget_gives_unknown) {
    Random random = random_make(7, 0);
    for (unsigned round = 0; round < 12; round++) {
        Sample sample = round % 2 == 0 ? sample_classic(&random, 9) : sample_jigsaw(&random, 9);
        sample_minimise(&sample, &random);
        check_short_budgets(&sample);
        sample_free(&sample);
    }
}

TEST(a_cancelled_search_gives_unknown) {
    Random random = random_make(8, 0);
    const atomic_bool cancel = true;
    for (unsigned round = 0; round < 3; round++) {
        const unsigned size = round < 2 ? 9 : 25;
        Sample sample =
            round == 0 ? sample_killer(&random, size, 4, false) : sample_classic(&random, size);
        sample_open(&sample, &random, 100);
        Budget budget = budget_make(BUDGET_UNLIMITED, &cancel);
        Solutions solutions;
        assert_int_equal(solver_count(&sample.solver, sample.allowed, 2, &budget, &solutions),
                         VERDICT_UNKNOWN);
        assert_int_equal(solver_find(&sample.solver, sample.allowed, NULL, &budget, NULL),
                         ANSWER_UNKNOWN);
        sample_free(&sample);
    }
}

TEST(a_seed_decides_the_random_solution) {
    for (unsigned size = 6; size <= 12; size += 3) {
        Sample samples[3];
        for (unsigned at = 0; at < 3; at++) {
            Random random = random_make(at / 2, 0);
            samples[at] = sample_classic(&random, size);
            assert_int_equal(count(&samples[at], 2).verdict, VERDICT_ONE);
            sample_free(&samples[at]);
        }
        assert_memory_equal(samples[0].solution, samples[1].solution, size * size);
        assert_memory_not_equal(samples[0].solution, samples[2].solution, size * size);
    }
}

TEST(preferred_digits_are_tried_first) {
    Random random = random_make(9, 0);
    for (unsigned size = 6; size <= 12; size += 3) {
        Sample sample = sample_classic(&random, size);
        const Sample given = sample;
        sample_open(&sample, &random, 100);
        Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
        Digit found[GRID_MAX_CELLS];
        assert_int_equal(solver_find(&sample.solver, sample.allowed, given.allowed, &budget, found),
                         ANSWER_YES);
        assert_memory_equal(found, sample.solution, size * size);
        sample_free(&sample);
    }
}

/* Everything that a caller can see of some searches. */
typedef struct {
    uint64_t count;
    uint64_t spent;
    Digit grids[4][81];
} Outcome;

static Outcome run_on_path(Sample *sample, SolverPath path, const DigitSet *preferred) {
    Outcome outcome;
    memset(&outcome, 0, sizeof outcome);
    sample->solver.path = path;
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    Solutions solutions = {0};
    solver_count(&sample->solver, sample->allowed, 30, &budget, &solutions);
    outcome.count = solutions.count;
    memcpy(outcome.grids[0], solutions.first, 81);
    memcpy(outcome.grids[1], solutions.second, 81);
    Random random = random_make(0, 0);
    solver_find_random(&sample->solver, sample->allowed, &random, &budget, outcome.grids[2]);
    solver_find(&sample->solver, sample->allowed, preferred, &budget, outcome.grids[3]);
    outcome.spent = budget.spent;
    return outcome;
}

TEST(every_classic_path_takes_the_same_steps_and_agrees_with_the_reference) {
    Random random = random_make(10, 0);
    unsigned tally[VERDICT_SEVERAL + 1] = {0};
    for (unsigned round = 0; round < 200; round++) {
        Sample sample = sample_classic(&random, 9);
        const Sample given = sample;
        sample_minimise(&sample, &random);
        sample_open(&sample, &random, round % 4 * 4);
        for (unsigned corrupted = round % 3; corrupted-- > 0;) {
            sample_corrupt(&sample, &random);
        }
        const Outcome best = run_on_path(&sample, solver_best_path(), given.allowed);
        for (SolverPath path = 0; path < solver_best_path(); path++) {
            const Outcome outcome = run_on_path(&sample, path, given.allowed);
            assert_memory_equal(&outcome, &best, sizeof best);
        }
        tally[check_against_reference(&sample, 30)]++;
        sample_free(&sample);
    }
    assert_every_verdict_met(tally);
}

/* Before the first solution the whole search is handed over; after it, branch by branch. */
TEST(handing_over_to_the_general_search_loses_and_repeats_no_solution) {
    Random random = random_make(11, 0);
    unsigned handed_over = 0;
    for (unsigned round = 0; round < 100; round++) {
        Sample sample = sample_classic(&random, 9);
        sample_minimise(&sample, &random);
        sample_open(&sample, &random, 4);
        const uint64_t expected = count(&sample, 1000).count;
        sample.solver.path = round % (solver_best_path() + 1);
        sample.solver.patience = round % 10;
        assert_int_equal(count(&sample, 1000).count, expected);
        handed_over += expected < 1000 && sample.solver.backtracker != NULL;
        sample_free(&sample);
    }
    assert_true(handed_over > 10);
}

/* Loose sukakus have enough dead ends for clauses to be dropped while solutions are listed. */
TEST(a_long_count_is_the_same_in_both_searches) {
    Random random = random_make(15, 0);
    Sample sample = sample_classic(&random, 9);
    for (unsigned cell = 0; cell < 81; cell++) {
        while (digit_set_count(sample.allowed[cell]) < 5) {
            sample.allowed[cell] |= digit_set_of(1 + random_below(&random, 9));
        }
    }
    const uint64_t expected = count(&sample, UINT64_MAX).count;
    assert_true(expected > 1);
    sample.solver.patience = 0;
    assert_int_equal(count(&sample, UINT64_MAX).count, expected);
    sample_free(&sample);
}

static void check_crowded_column(unsigned size, unsigned digit_count) {
    Random random = random_make(12, 0);
    Sample sample = sample_classic(&random, size);
    sample_open(&sample, &random, 100);
    for (unsigned row = 0; row <= 2 * digit_count; row += 2) {
        sample.allowed[cell_at(size, row, size - 1)] = digit_set_all(digit_count);
    }
    Budget budget = budget_make(5000, NULL);
    assert_int_equal(solver_find(&sample.solver, sample.allowed, NULL, &budget, NULL), ANSWER_NO);
    sample_free(&sample);
}

/* Some cells of the last column share one digit too few. */
TEST(a_small_contradiction_in_an_open_grid_is_soon_found) {
    check_crowded_column(9, 4);
    check_crowded_column(16, 7);
    check_crowded_column(25, 12);
}

TEST(blank_jigsaws_agree_with_the_reference) {
    Random random = random_make(13, 0);
    for (unsigned round = 0; round < 20; round++) {
        Sample sample = sample_jigsaw(&random, 4);
        sample_open(&sample, &random, 100);
        check_against_reference(&sample, 1000);
        sample_free(&sample);
    }
}

/* Proving it under each of the 362,880 relabellings would take far more. */
TEST(impossible_rules_are_soon_refuted_on_a_blank_grid) {
    Layout layout = layout_classic(9);
    layout_add_rule(&layout, RULE_WINDOKU);
    layout_add_rule(&layout, RULE_FALLING_DIAGONAL);
    layout_add_rule(&layout, RULE_RISING_DIAGONAL);
    layout_add_rule(&layout, RULE_ANTI_KNIGHT);
    Random random = random_make(14, 0);
    Sample sample = sample_blank(&layout);
    Budget budget = budget_make(2000, NULL);
    assert_int_equal(solver_find_random(&sample.solver, sample.allowed, &random, &budget, NULL),
                     ANSWER_NO);
    sample_free(&sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_agree_with_the_reference_under_any_rules),
        cmocka_unit_test(layouts_that_may_be_impossible_agree_with_the_reference),
        cmocka_unit_test(killers_agree_with_the_reference),
        cmocka_unit_test(an_empty_grid_has_the_known_number_of_solutions),
        cmocka_unit_test(open_grids_of_every_size_count_to_the_limit),
        cmocka_unit_test(proofs_agree_with_a_sat_solver),
        cmocka_unit_test(a_short_budget_gives_unknown),
        cmocka_unit_test(a_cancelled_search_gives_unknown),
        cmocka_unit_test(a_seed_decides_the_random_solution),
        cmocka_unit_test(preferred_digits_are_tried_first),
        cmocka_unit_test(every_classic_path_takes_the_same_steps_and_agrees_with_the_reference),
        cmocka_unit_test(handing_over_to_the_general_search_loses_and_repeats_no_solution),
        cmocka_unit_test(a_long_count_is_the_same_in_both_searches),
        cmocka_unit_test(a_small_contradiction_in_an_open_grid_is_soon_found),
        cmocka_unit_test(blank_jigsaws_agree_with_the_reference),
        cmocka_unit_test(impossible_rules_are_soon_refuted_on_a_blank_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
