/* Tests each search under every rule: against a SAT solver, the reference, and the other searches.
 */
#include "dimacs.h"
#include "reference.h"
#include "sample.h"
#include "testing.h"

enum {
    FIRST_RULE = RULE_CAGE, /* those before it make only houses */
    RULE_COUNT = RULE_KIND_COUNT - FIRST_RULE,
};

static const SolverMethod methods[] = {SOLVER_QUICKEST, SOLVER_LEARNING, SOLVER_BACKTRACKING};

/* The count on which all the searches agree. */
static uint64_t count_every_way(Sample *sample, uint64_t limit) {
    uint64_t counts[G_N_ELEMENTS(methods)];
    for (size_t at = 0; at < G_N_ELEMENTS(methods); at++) {
        Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
        Solutions solutions;
        sample->solver.method = methods[at];
        solver_count(&sample->solver, sample->allowed, limit, &budget, &solutions);
        counts[at] = solutions.count;
        assert_int_equal(counts[at], counts[0]);
        assert_true(counts[at] < 1 ||
                    reference_accepts(sample->rules, sample->allowed, solutions.first));
        assert_true(counts[at] < 2 ||
                    reference_accepts(sample->rules, sample->allowed, solutions.second));
    }
    sample->solver.method = SOLVER_QUICKEST;
    return counts[0];
}

static Sample sample_of_rule(Random *random, unsigned size, RuleKind kind, unsigned clue_count) {
    Sample sample = sample_classic(random, size);
    sample_add_clues(&sample, random, kind, clue_count);
    return sample;
}

static Sample sample_of_mixed_rules(Random *random, unsigned size, unsigned rule_count) {
    Sample sample = random_below(random, 4) == 0 && box_shape_usual(size).height > 0
                        ? sample_jigsaw(random, size)
                        : sample_classic(random, size);
    while (rule_count-- > 0) {
        const RuleKind kind = FIRST_RULE + random_below(random, RULE_COUNT);
        if (rule_type(kind)->placement != PLACE_GRID) {
            sample_add_clues(&sample, random, kind, 3);
        }
    }
    return sample;
}

/* In a minimal puzzle the relations are needed to leave one solution, and every given is too. */
static void check_with_sat_solver(Sample *sample, Random *random) {
    sample_minimise(sample, random);
    assert_int_equal(count_every_way(sample, 2), 1);
    assert_false(dimacs_is_satisfiable(sample->rules, sample->allowed, sample->solution));
    sample_open(sample, random, 30);
    assert_int_equal(count_every_way(sample, 2) > 1,
                     dimacs_is_satisfiable(sample->rules, sample->allowed, sample->solution));
}

static void note_kinds(const Rules *rules, bool *is_met) {
    for (unsigned index = 0; index < rules->relation_count; index++) {
        is_met[rules->relations[index].kind] = true;
    }
}

TEST(every_relation_agrees_with_a_sat_solver) {
    Random random = random_make(1, 0);
    bool is_met[RELATION_KIND_COUNT] = {false};
    for (unsigned kind = FIRST_RULE; kind < RULE_KIND_COUNT; kind++) {
        Sample sample = sample_of_rule(&random, 6, kind, 6);
        note_kinds(sample.rules, is_met);
        check_with_sat_solver(&sample, &random);
        sample_free(&sample);
    }
    /* Only above nine digits is an arrow's pill no linear sum, and few random arrows have one. */
    while (!is_met[RELATION_NUMBER]) {
        Sample sample = sample_of_rule(&random, 10, RULE_ARROW, 4);
        note_kinds(sample.rules, is_met);
        if (is_met[RELATION_NUMBER]) {
            check_with_sat_solver(&sample, &random);
        }
        sample_free(&sample);
    }
    for (RelationKind kind = 0; kind < RELATION_KIND_COUNT; kind++) {
        assert_true(is_met[kind]);
    }
}

TEST(mixed_rules_agree_with_a_sat_solver) {
    Random random = random_make(2, 0);
    for (unsigned size = 7; size <= 9; size++) {
        Sample sample = sample_of_mixed_rules(&random, size, 8);
        check_with_sat_solver(&sample, &random);
        sample_free(&sample);
    }
}

/* Up to nine digits, and above, sums and runs are narrowed in different ways. */
TEST(counts_under_each_rule_agree_with_the_reference) {
    static const struct {
        unsigned size, percent_open;
    } grids[] = {{4, 100}, {6, 70}, {9, 55}, {12, 42}};
    Random random = random_make(3, 0);
    for (unsigned kind = FIRST_RULE; kind < RULE_KIND_COUNT; kind++) {
        for (size_t at = 0; at < G_N_ELEMENTS(grids); at++) {
            Sample sample = sample_of_rule(&random, grids[at].size, kind, 3);
            for (unsigned round = 0; round < 2; round++) {
                sample_open(&sample, &random, round == 0 ? grids[at].percent_open : 0);
                assert_int_equal(count_every_way(&sample, 300),
                                 reference_count(sample.rules, sample.allowed, 300));
                sample_corrupt(&sample, &random);
            }
            sample_free(&sample);
        }
    }
}

TEST(clues_that_may_be_impossible_agree_with_the_reference) {
    Random random = random_make(4, 0);
    unsigned possible = 0;
    for (unsigned round = 0; round < 20 * RULE_COUNT; round++) {
        Layout layout = layout_classic(4);
        testing_add_random_clue(&layout, &random, FIRST_RULE + round % RULE_COUNT, NULL);
        testing_add_random_clue(&layout, &random, FIRST_RULE + random_below(&random, RULE_COUNT),
                                NULL);
        Sample sample = sample_blank(&layout);
        sample.allowed[0] = digit_set_of(1 + round % 4);
        const uint64_t count = count_every_way(&sample, 300);
        assert_int_equal(count, reference_count(sample.rules, sample.allowed, 300));
        possible += count > 0;
        sample_free(&sample);
    }
    assert_in_range(possible, 2 * RULE_COUNT, 18 * RULE_COUNT);
}

/* With the shortest turns, both searches find solutions before either has won. */
TEST(searching_in_turns_loses_and_repeats_no_solution) {
    Random random = random_make(5, 0);
    unsigned exact = 0;
    for (unsigned round = 0; round < 40; round++) {
        Sample sample = sample_of_mixed_rules(&random, 6 + round % 4, 6);
        sample_minimise(&sample, &random);
        sample_open(&sample, &random, 15);
        sample.solver.turn_work = 1 + round * 100;
        const uint64_t count = count_every_way(&sample, 500);
        exact += count > 1 && count < 500;
        sample_free(&sample);
    }
    assert_true(exact > 10);
}

/* One solver serves every call, so this also shows that it keeps nothing between them. */
TEST(a_short_budget_gives_unknown) {
    Random random = random_make(6, 0);
    for (unsigned round = 0; round < 6; round++) {
        Sample sample = sample_of_mixed_rules(&random, 8, 6);
        sample_minimise(&sample, &random);
        sample.solver.turn_work = round % 2 == 0 ? 1000 : sample.solver.turn_work;
        Solutions solutions;
        Budget whole = budget_make(BUDGET_UNLIMITED, NULL);
        solver_count(&sample.solver, sample.allowed, 2, &whole, &solutions);
        for (unsigned tenths = 0; tenths <= 10; tenths++) {
            Budget nodes = budget_make(whole.spent * tenths / 10, NULL);
            Budget work = budget_make_with_work(BUDGET_UNLIMITED, whole.work * tenths / 10, NULL);
            const Verdict expected = tenths < 10 ? VERDICT_UNKNOWN : VERDICT_ONE;
            assert_int_equal(solver_count(&sample.solver, sample.allowed, 2, &nodes, &solutions),
                             expected);
            assert_int_equal(solver_count(&sample.solver, sample.allowed, 2, &work, &solutions),
                             expected);
        }
        sample_free(&sample);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_relation_agrees_with_a_sat_solver),
        cmocka_unit_test(mixed_rules_agree_with_a_sat_solver),
        cmocka_unit_test(counts_under_each_rule_agree_with_the_reference),
        cmocka_unit_test(clues_that_may_be_impossible_agree_with_the_reference),
        cmocka_unit_test(searching_in_turns_loses_and_repeats_no_solution),
        cmocka_unit_test(a_short_budget_gives_unknown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
