/* Tests the subcommands solve and analyze. */
#include "run.h"

#define SOLUTION "1234341221434321"
#define UNIQUE "1...3..2.14....1\n"
#define FOUR_WAYS "12343412........\n"
#define MISTYPED "1..33..2.14....1\n"
#define EMPTY_9X9 \
    ".................................................................................\n"

TEST(solve_prints_one_result_for_each_puzzle) {
    assert_run(RUN(UNIQUE, "solve"), 0, SOLUTION "\n");
    assert_run(RUN(UNIQUE FOUR_WAYS MISTYPED "11..............\n", "solve", "--jobs", "3"), 1,
               SOLUTION "\nmultiple\nnone\nnone\n");
}

TEST(solve_counts_up_to_the_limit) {
    assert_run(RUN(UNIQUE FOUR_WAYS EMPTY_9X9, "solve", "--count", "5000"), 0, "1\n4\n5000\n");
    assert_run(RUN(FOUR_WAYS MISTYPED, "solve", "--count", "1"), 1, "1\n0\n");
    assert_refused(RUN(UNIQUE, "solve", "--count", "0"), "--count");
}

TEST(solve_says_unknown_when_the_budget_runs_out) {
    assert_run(RUN(EMPTY_9X9, "solve", "--budget", "2"), 1, "unknown\n");
    assert_run(RUN(EMPTY_9X9, "solve", "--budget", "200", "--count", "1000"), 1, "unknown\n");
    assert_run(
        RUN(EMPTY_9X9, "solve", "--budget", "2", "--json"), 1,
        "{\"verdict\": \"unknown\", \"solutions\": null, \"limit\": 2, \"solution\": null" JSON_END(
            1));
}

TEST(solve_writes_json) {
    assert_run(RUN(UNIQUE FOUR_WAYS, "solve", "--json"), 1,
               "{\"verdict\": \"one\", \"solutions\": 1, \"limit\": 2, \"solution\": \"" SOLUTION
               "\"" JSON_END(1) "{\"verdict\": \"multiple\", \"solutions\": 2, \"limit\": 2, "
                                "\"solution\": null" JSON_END(2));
}

TEST(analyze_describes_each_kind_of_puzzle) {
    assert_run(RUN(UNIQUE FOUR_WAYS MISTYPED, "analyze"), 1,
               "<stdin>:1: 6 clues, 1 solution\n"
               "  redundant clues: r1c1, r3c2, r4c4\n"
               "<stdin>:2: 8 clues, 4 solutions\n"
               "  redundant clues: r1c1, r1c2, r1c3, r1c4, r2c1, r2c2, r2c3, r2c4\n"
               "  one more clue makes it unique: none\n"
               "  true candidates:\n"
               "    1   2   3   4\n"
               "    3   4   1   2\n"
               "    24  13  24  13\n"
               "    24  13  24  13\n"
               "<stdin>:3: 7 clues, no solution\n"
               "  likely typos: r1c4 (unique with 4), r3c3 (unique with 3)\n"
               "  possible slip: The 3 in r1c4 belongs one cell to the left\n"
               "  possible slip: The 4 in r3c3 belongs one cell to the right\n"
               "  possible slip: r1c4 should be 4, not 3\n");
}

TEST(analyze_writes_json) {
    Run run = RUN(FOUR_WAYS UNIQUE MISTYPED, "analyze", "--json");
    assert_contains(run.out, "\"solutions\": 4, \"limit\": 1000");
    assert_contains(run.out, "\"candidates\": [\"1\", \"2\", \"3\", \"4\", \"3\", \"4\", \"1\", "
                             "\"2\", \"24\", \"13\", ");
    assert_contains(run.out, "\"redundant\": [\"r1c1\", ");
    assert_contains(run.out, "\"typos\": [{\"cell\": \"r1c4\", \"fixes\": \"4\"}");
    assert_lacks(run.out, "\"complete\": false");
    run_free(&run);
}

TEST(analyze_repairs_a_skipped_cell) {
    const char *typed =
        ".1....8.93.7.1......9..5.....3....6.658.971.8....1.....8...3......6.2.84.6....5..\n";
    Run run = RUN(typed, "analyze", "--json");
    assert_contains(run.out, "\"repairs\": [{\"puzzle\": "
                             "\".1....8.93.7.1......9...5.....3....6.658.971.8....1.....8...3......"
                             "6.2.84.6....5.\", \"text\": \"An empty cell was skipped at r3c6, ");
    run_free(&run);
    run = RUN(typed, "analyze");
    assert_contains(run.out, "  likely slip: An empty cell was skipped at r3c6, ");
    run_free(&run);
    run = RUN(UNIQUE, "analyze", "--json");
    assert_contains(run.out, "\"repairs\": []");
    run_free(&run);
}

TEST(analyze_finds_a_slip_that_leaves_several_solutions_but_not_in_a_draft) {
    const char *typed =
        ".4......3....8...96.5.92...2..6..9....1.2.7.55.7..3..2...81.3.44...3....7......8.\n";
    Run run = RUN(typed, "analyze");
    assert_contains(run.out, "  likely slip: The 5 in r5c9 belongs one row up\n");
    run_free(&run);
    const char *draft =
        ".4......3....8...9..5.92...2..6..9.5..1.2.7..5.7..3..2...81.3.44...3....7......8.\n";
    run = RUN(draft, "analyze");
    assert_contains(run.out, " solutions\n");
    assert_lacks(run.out, "slip");
    run_free(&run);
}

TEST(analyze_says_when_it_is_incomplete) {
    Run run = RUN(EMPTY_9X9, "analyze", "--budget", "100");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "0 clues, at least ");
    assert_contains(run.out, "?");
    assert_contains(run.out, "incomplete");
    run_free(&run);
}

/* Each line is a game ID, a tab and its solution. */
TEST(the_variants_of_the_corpus_solve_to_their_solutions) {
    g_autofree char *path = testing_corpus_path("variants/solo.tsv");
    g_autoptr(GString) lines = testing_read_file(path);
    char *rest = NULL;
    for (char *id = strtok_r(lines->str, "\t", &rest); id != NULL;
         id = strtok_r(NULL, "\t", &rest)) {
        g_autofree char *expected = g_strdup_printf("%s\n", strtok_r(NULL, "\n", &rest));
        assert_run(RUN(id, "solve"), 0, expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solve_prints_one_result_for_each_puzzle),
        cmocka_unit_test(solve_counts_up_to_the_limit),
        cmocka_unit_test(solve_says_unknown_when_the_budget_runs_out),
        cmocka_unit_test(solve_writes_json),
        cmocka_unit_test(analyze_describes_each_kind_of_puzzle),
        cmocka_unit_test(analyze_writes_json),
        cmocka_unit_test(analyze_repairs_a_skipped_cell),
        cmocka_unit_test(analyze_finds_a_slip_that_leaves_several_solutions_but_not_in_a_draft),
        cmocka_unit_test(analyze_says_when_it_is_incomplete),
        cmocka_unit_test(the_variants_of_the_corpus_solve_to_their_solutions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
