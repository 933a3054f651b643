/* Tests that every long call stops soon after its budget says so. Time is counted as work. */
#include "long_calls.h"
#include "slow_puzzles.h"
#include "sudoku/compose/answer_key.h"
#include "sudoku/compose/generator.h"
#include "sudoku/logic/hint.h"
#include "testing.h"

#define SMALL_WORK (8 * BUDGET_WORK_IN_MS)
#define MOST_OVERRUN (2 * BUDGET_WORK_IN_MS)

/* Most of these calls would never end if they were not charged, or did not look. */
static void check_every_call(Budget fresh, uint64_t most_work) {
    for (size_t index = 0; slow_puzzle_name(index) != NULL; index++) {
        Puzzle puzzle = slow_puzzle_make(index);
        for (const LongCall *call = long_calls; call->name != NULL; call++) {
            Budget budget = fresh;
            call->run(&puzzle, &budget);
            if (budget.work > most_work) {
                fail_msg("%s on %s went on for %llu", call->name, slow_puzzle_name(index),
                         (unsigned long long)budget.work);
            }
        }
        puzzle_free(&puzzle);
    }
}

TEST(every_call_stops_when_cancelled) {
    const atomic_bool cancel = true;
    check_every_call(budget_make(BUDGET_UNLIMITED, &cancel), MOST_OVERRUN);
}

TEST(every_call_stops_at_its_limit_of_work) {
    check_every_call(budget_make_with_work(BUDGET_UNLIMITED, SMALL_WORK, NULL),
                     SMALL_WORK + MOST_OVERRUN);
}

TEST(a_part_gets_the_work_that_is_left_and_gives_back_what_it_spent) {
    Budget whole = budget_make_with_work(100, 1000, NULL);
    assert_true(budget_spend_work(&whole, 400));
    Budget part = budget_part(&whole, 10);
    assert_true(budget_spend(&part, 3));
    assert_true(budget_spend_work(&part, 600));
    assert_false(budget_spend_work(&part, 1));
    assert_false(budget_spend_part(&whole, &part));
    assert_int_equal(whole.spent, 3);
    assert_int_equal(whole.work, 1001);
}

TEST(a_count_without_end_leaves_work_for_a_hint) {
    Puzzle puzzle = slow_puzzle_make(SLOW_PUZZLE_ENDLESS);
    Budget budget = budget_make_with_work(BUDGET_UNLIMITED, SMALL_WORK, NULL);
    HintList list = hint_list_find(&puzzle, (HintRequest){0}, &budget);
    assert_int_equal(list.items[0].kind, HINT_STEP);
    assert_contains(list.items[0].caveat, "not known");
    hint_list_free(&list);
    puzzle_free(&puzzle);
}

TEST(an_answer_key_that_runs_out_says_so) {
    assert_true(answer_key_budget(NULL).work_limit <= BUDGET_USUAL_WORK);
    Puzzle puzzle = slow_puzzle_make(SLOW_PUZZLE_ENDLESS);
    Budget budget = budget_make_with_work(BUDGET_UNLIMITED, SMALL_WORK, NULL);
    Rater *rater = rater_create();
    AnswerKey key;
    answer_key_find(&key, rater, &puzzle, &budget);
    assert_contains(key.fault, "too hard");
    assert_null(key.level);
    rater_free(rater);
    puzzle_free(&puzzle);
}

static void check_stopped_generator(Variant variant, unsigned size) {
    const uint64_t stops = 16;
    const Recipe recipe = {.size = size, .variant = variant, .level = LEVEL_MEDIUM, .seed = 1};
    Generator *generator = generator_create(&recipe, NULL, NULL);
    Budget ample = budget_make(BUDGET_UNLIMITED, NULL);
    Puzzle expected;
    assert_true(generator_make(generator, 0, &ample, &expected, NULL));
    for (uint64_t stop = 0; stop <= stops; stop++) {
        Budget budget = budget_make_with_work(BUDGET_UNLIMITED, ample.work * stop / stops, NULL);
        Puzzle puzzle;
        assert_int_equal(generator_make(generator, 0, &budget, &puzzle, NULL), stop == stops);
        if (stop == stops) {
            assert_true(puzzle_clue_fingerprint(&puzzle) == puzzle_clue_fingerprint(&expected));
            puzzle_free(&puzzle);
        }
    }
    puzzle_free(&expected);
    generator_free(generator);
}

TEST(a_generator_that_is_stopped_gives_no_other_puzzle) {
    for (Variant variant = 0; variant < VARIANT_THERMO; variant++) {
        check_stopped_generator(variant, 9);
        check_stopped_generator(variant, 12);
    }
    for (Variant variant = VARIANT_THERMO; variant < VARIANT_COUNT; variant++) {
        check_stopped_generator(variant, 6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_call_stops_when_cancelled),
        cmocka_unit_test(every_call_stops_at_its_limit_of_work),
        cmocka_unit_test(a_part_gets_the_work_that_is_left_and_gives_back_what_it_spent),
        cmocka_unit_test(a_count_without_end_leaves_work_for_a_hint),
        cmocka_unit_test(an_answer_key_that_runs_out_says_so),
        cmocka_unit_test(a_generator_that_is_stopped_gives_no_other_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
