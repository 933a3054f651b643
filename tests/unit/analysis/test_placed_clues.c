/* Tests the search for redundant and mistaken clues against plain counts of solutions. */
#include "sample.h"
#include "sudoku/compose/placed_clues.h"
#include "testing.h"

enum {
    ALL_SOLUTIONS = 1000 /* more than a 4x4 grid has */
};

static uint64_t count_under(const Layout *layout, const DigitSet *allowed) {
    const Rules *rules = rules_create(layout, NULL);
    Solver solver = solver_make(rules);
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    Solutions solutions;
    solver_count(&solver, allowed, ALL_SOLUTIONS, &budget, &solutions);
    solver_free(&solver);
    rules_release(rules);
    return solutions.count;
}

static RedundantClues redundant_of(const Sample *sample) {
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    RedundantClues redundant;
    assert_true(placed_clues_redundant(sample->rules, sample->allowed, &budget, &redundant));
    return redundant;
}

static ClueTypos typos_of(const Sample *sample) {
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    ClueTypos typos;
    assert_true(placed_clues_typos(sample->rules, sample->allowed, &budget, &typos));
    return typos;
}

static void add_clue(Layout *layout, RuleKind kind, unsigned value, const char *cells) {
    const Clue clue = testing_clue(kind, value, layout->size, cells);
    layout_add(layout, &clue);
}

TEST(a_clue_is_redundant_if_the_count_is_the_same_without_it) {
    Random random = random_make(1, 0);
    unsigned found = 0;
    for (RuleKind kind = RULE_CAGE; kind < RULE_KIND_COUNT; kind++) {
        if (rule_type(kind)->placement == PLACE_GRID) {
            continue;
        }
        Sample sample = sample_with_clues(&random, 4, kind, 5);
        sample_open(&sample, &random, 90);
        const Layout *layout = &sample.rules->layout;
        const RedundantClues redundant = redundant_of(&sample);
        unsigned listed = 0;
        for (size_t index = 0; index < layout->clue_count; index++) {
            g_auto(Layout) without = layout_copy(layout);
            layout_remove(&without, index);
            const bool is_listed = listed < redundant.count && redundant.clues[listed] == index;
            assert_int_equal(is_listed, count_under(&without, sample.allowed) ==
                                            count_under(layout, sample.allowed));
            listed += is_listed;
        }
        found += listed;
        assert_int_equal(typos_of(&sample).count, 0);
        sample_free(&sample);
    }
    assert_true(found > 0);
}

TEST(a_dot_under_a_negative_rule_is_never_redundant) {
    Layout layout = layout_classic(6);
    add_clue(&layout, RULE_XV, 5, "r1c1 r1c2");
    layout_add_rule(&layout, RULE_NEGATIVE_XV);
    Sample sample = sample_blank(&layout);
    sample.allowed[0] = digit_set_of(1);
    sample.allowed[1] = digit_set_of(4);
    assert_true(count_under(&sample.rules->layout, sample.allowed) > 0);
    assert_int_equal(redundant_of(&sample).count, 0);
    sample_free(&sample);
}

TEST(a_mistyped_number_is_found_with_the_right_one) {
    static const RuleKind kinds[] = {RULE_CAGE, RULE_LITTLE_KILLER, RULE_SANDWICH, RULE_X_SUM,
                                     RULE_SKYSCRAPER};
    Random random = random_make(2, 0);
    for (size_t at = 0; at < COUNT_OF(kinds); at++) {
        Sample right = sample_with_clues(&random, 6, kinds[at], 1);
        Layout layout = layout_copy(&right.rules->layout);
        while (layout.clue_count == 0) {
            testing_add_random_clue(&layout, &random, kinds[at], right.solution);
        }
        const unsigned value = layout.clues[0].value++;
        Sample wrong = sample_blank(&layout);
        memcpy(wrong.allowed, right.allowed, sizeof wrong.allowed);
        const ClueTypos typos = typos_of(&wrong);
        assert_int_equal(typos.count, 1);
        assert_true(typos.items[0].has_value && typos.items[0].leaves_one);
        assert_int_equal(typos.items[0].value, value);
        assert_int_equal(redundant_of(&wrong).count, 0);
        sample_free(&right);
        sample_free(&wrong);
    }
}

TEST(a_line_drawn_backwards_is_the_only_suspect) {
    Layout layout = layout_classic(4);
    add_clue(&layout, RULE_THERMOMETER, 0, "r1c4 r1c3 r1c2");
    add_clue(&layout, RULE_ODD, 0, "r4c4");
    Sample sample = sample_blank(&layout);
    sample.allowed[0] = digit_set_of(1);
    sample.allowed[6] = digit_set_of(2);
    const ClueTypos typos = typos_of(&sample);
    assert_int_equal(typos.count, 1);
    assert_int_equal(sample.rules->layout.clues[typos.items[0].clue].kind, RULE_THERMOMETER);
    assert_false(typos.items[0].has_value);
    assert_int_equal(cell_set_count(&typos.items[0].cells), 3);
    sample_free(&sample);
}

TEST(a_spent_budget_is_reported) {
    Random random = random_make(3, 0);
    Sample sample = sample_with_clues(&random, 6, RULE_ARROW, 4);
    Budget budget = budget_make_with_work(BUDGET_UNLIMITED, 1, NULL);
    RedundantClues redundant;
    assert_false(placed_clues_redundant(sample.rules, sample.allowed, &budget, &redundant));
    sample_free(&sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clue_is_redundant_if_the_count_is_the_same_without_it),
        cmocka_unit_test(a_dot_under_a_negative_rule_is_never_redundant),
        cmocka_unit_test(a_mistyped_number_is_found_with_the_right_one),
        cmocka_unit_test(a_line_drawn_backwards_is_the_only_suspect),
        cmocka_unit_test(a_spent_budget_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
