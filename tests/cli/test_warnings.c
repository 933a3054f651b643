/* What the reader did not understand reaches the user once, in every subcommand. */
#include "run.h"

#define CELLS "1..4..1..3..4..3"
#define RECORD "{\"puzzle\": \"" CELLS "\", \"anti_king\": true}\n"
#define WARNING "warning: partly understood; any rule in these is not applied: "

TEST(every_subcommand_warns_once) {
    static const char *const calls[][3] = {{"check"}, {"solve"}, {"analyze"},
                                           {"rate"},  {"hint"},  {"convert", "--to", "line"}};
    for (size_t index = 0; index < COUNT_OF(calls); index++) {
        Run run = RUN(RECORD RECORD RECORD, calls[index][0], calls[index][1], calls[index][2]);
        assert_contains(run.err, "<stdin>:1:1: " WARNING "anti_king\n");
        assert_ptr_equal(strstr(run.err, WARNING), g_strrstr(run.err, WARNING));
        assert_in_range(run.status, 0, 1);
        run_free(&run);
    }
}

TEST(warns_of_what_follows_the_last_puzzle) {
    Run run =
        RUN("91...25.....3.4..8..5....4...8.2.......5.3..1....7.28454.....93.97..............."
            "\nThermo: r1c1 r1c2\n",
            "check");
    assert_string_equal(run.err, "<stdin>:2:1: " WARNING "Thermo\n");
    assert_run(run, 0, "<stdin>:1: valid\n");
}

TEST(stops_listing_after_many_different_warnings) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned key = 0; key < 100; key++) {
        g_string_append_printf(text, "{\"puzzle\": \"" CELLS "\", \"zone%u\": true}\n", key);
    }
    Run run = RUN(text->str, "check");
    assert_true(g_str_has_suffix(run.err, "zone19\n<stdin>:21:1: warning: from here on, further "
                                          "parts are not understood, and are not listed\n"));
    run_free(&run);
}

TEST(says_that_candidates_may_be_clues) {
    static const char grid[] = "1 23 34 24\n34 24 12 13\n23 14 24 13\n24 13 13 24\n";
    Run run = RUN(grid, "solve");
    assert_contains(run.err, "use --from sukaku");
    assert_run(run, 1, "multiple\n");
    run = RUN(grid, "solve", "--from", "sukaku");
    assert_string_equal(run.err, "");
    run_free(&run);
}

TEST(names_the_cause_for_the_awkward_corpus) {
    g_autoptr(GPtrArray) rows = testing_corpus_table("failing/EXPECTED.tsv");
    g_autofree char *folder = testing_corpus_path("failing");
    for (unsigned row = 0; row < rows->len; row++) {
        char **fields = rows->pdata[row];
        if (strcmp(fields[1], "names") == 0) {
            /* From standard input, so that the word cannot come from the file's name. */
            g_autofree char *path = testing_path(folder, fields[0]);
            g_autoptr(GString) file = testing_read_file(path);
            const char *place = strchr(fields[2], ':');
            Run run = RUN(file->str, "solve");
            assert_contains(run.err, place != NULL ? place : fields[2]);
            run_free(&run);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_subcommand_warns_once),
        cmocka_unit_test(warns_of_what_follows_the_last_puzzle),
        cmocka_unit_test(stops_listing_after_many_different_warnings),
        cmocka_unit_test(says_that_candidates_may_be_clues),
        cmocka_unit_test(names_the_cause_for_the_awkward_corpus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
