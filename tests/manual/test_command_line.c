/* docs/command-line.md, the man page and the completions against the program. */
#include "cli/batch/batch.h"
#include "cli/launch.h"
#include "cli/subcommand.h"
#include "page.h"
#include "run.h"

enum {
    MOST_VALUES_LISTED = 8 /* formats and techniques have pages of their own */
};

static void append_values(const Option *option, GString *out) {
    size_t count = 0;
    while (option->choice(count) != NULL) {
        count++;
    }
    for (size_t index = 0; index < count && count <= MOST_VALUES_LISTED; index++) {
        g_string_append_printf(out, "%s `%s`", index == 0 ? ":" : "", option->choice(index));
    }
}

static void check_options(ManualPage *page, const char *heading, const Option *option) {
    for (; option != NULL && option->name != NULL; option++) {
        g_autoptr(GString) facts = g_string_new(NULL);
        g_string_append(facts, "| ");
        if (option->letter != '\0') {
            g_string_append_printf(facts, "`-%c`, ", option->letter);
        }
        g_string_append_printf(facts, "`--%s", option->name);
        if (option->argument != NULL) {
            g_string_append_printf(facts, option->is_argument_optional ? "[=%s]" : " %s",
                                   option->argument);
        }
        g_string_append(facts, "`");
        if (option->choice != NULL) {
            append_values(option, facts);
        }
        g_string_append(facts, " |");
        manual_expect_row(page, facts->str, option->help);
    }
    manual_check_table(page, heading);
}

TEST(every_option_and_subcommand_has_its_row) {
    ManualPage page = manual_open("command-line.md");
    check_options(&page, "The editor", launch_options);
    check_options(&page, "Input and output", batch_options);
    for (size_t index = 0; subcommand_at(index) != NULL; index++) {
        const Subcommand *subcommand = subcommand_at(index);
        if (subcommand->options != NULL) {
            check_options(&page, subcommand->name, subcommand->options);
        }
    }
    for (size_t index = 0; subcommand_at(index) != NULL; index++) {
        const Subcommand *subcommand = subcommand_at(index);
        g_autoptr(GString) facts = g_string_new(NULL);
        g_string_append_printf(facts, "| [`%s`](#%s) |", subcommand->name, subcommand->name);
        manual_expect_row(&page, facts->str, subcommand->summary);
    }
    manual_check_table(&page, "Subcommands");
    manual_close(&page);
}

/* Runs "$ COMMAND", which the text starts with, and holds the lines after it against its output. */
static void check_example(ManualPage *page, const char *folder, const char *example) {
    const int length = (int)strcspn(example, "\n");
    const char *shown = example + length + 1;
    const char *end = shown;
    while (*end != '$' && *end != '`') {
        end = strchr(end, '\n') + 1;
    }
    g_autoptr(GString) command = g_string_new(NULL);
    g_string_append_printf(command, "cd '%s' && PATH=${PROGRAM%%/*}:$PATH && exec 2>&1 && %.*s",
                           folder, length - 1, example + 1);
    Run run = run_shell(command->str);
    if (strlen(run.out) != (size_t)(end - shown) || strncmp(run.out, shown, strlen(run.out)) != 0) {
        g_string_append_printf(page->faults, "docs/%s should show:\n%.*s\n%s", page->name, length,
                               example, run.out);
    }
    run_free(&run);
}

TEST(the_examples_print_what_they_show) {
    ManualPage page = manual_open("command-line.md");
    char *folder = testing_make_folder();
    unsigned count = 0;
    for (const char *at = page.text->str; (at = strstr(at, "\n$ ")) != NULL; count++) {
        check_example(&page, folder, ++at);
    }
    testing_remove_folder(folder);
    manual_close(&page);
    assert_true(count > 0);
}

/* The long options in a file, or in the output of a command, sorted and one a line. */
#define OPTIONS_OF(command) command " | grep -oe '--[a-z][a-z-]*' | sort -u"

TEST(the_man_page_and_the_completions_have_the_options_of_help) {
    static const char *const commands[] = {
        OPTIONS_OF("sed 's/\\\\-/-/g' \"$FILLED/sudoku-tui.1\""),
        OPTIONS_OF("cat \"$FILLED/sudoku-tui\""),
        OPTIONS_OF("cat \"$FILLED/_sudoku-tui\""),
        OPTIONS_OF("sed -n '/^complete/s/ -l / --/p' \"$FILLED/sudoku-tui.fish\""),
        OPTIONS_OF("cat \"$DOCS/command-line.md\""),
    };
    g_autoptr(GString) helps = g_string_new(NULL);
    g_string_append(helps, "for word in --help");
    for (size_t index = 0; subcommand_at(index) != NULL; index++) {
        g_string_append_printf(helps, " %s", subcommand_at(index)->name);
    }
    g_string_append(helps, OPTIONS_OF("; do \"$PROGRAM\" $word --help; done"));
    Run help = run_shell(helps->str);
    assert_contains(help.out, "--version\n");
    for (size_t index = 0; index < COUNT_OF(commands); index++) {
        assert_run(run_shell(commands[index]), 0, help.out);
    }
    run_free(&help);
}

TEST(bash_completes_subcommands_options_and_values) {
    static const char *const cases[][2] = {
        {"ge", "generate"},
        {"help se", "select"},
        {"select --sort r", "rating"},
        {"--res", "--resume"},
        {"--theme d", "dark"},
        {"--new = ex", "expert extreme"},
        {"hint --p", "--path"},
        {"rate --p", ""},
        {"generate --sy", "--symmetry"},
        {"print --paper =", "a4 letter a5"},
        {"convert a -t sudokuw", "sudokuwiki"},
        {"generate --count \"\"", ""},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        g_autoptr(GString) command = g_string_new(NULL);
        g_string_append_printf(
            command,
            "cd \"$DOCS\" && bash -c '. \"$FILLED/sudoku-tui\"; COMP_WORDS=(sudoku-tui %s);"
            "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _sudoku_tui;"
            "printf %%s \"${COMPREPLY[*]}\"'",
            cases[index][0]);
        assert_run(run_shell(command->str), 0, cases[index][1]);
    }
}

int main(void) {
    setenv("FILLED", FILLED_FOLDER, 1);
    setenv("DOCS", TEST_SOURCE_FOLDER "/docs", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_option_and_subcommand_has_its_row),
        cmocka_unit_test(the_examples_print_what_they_show),
        cmocka_unit_test(the_man_page_and_the_completions_have_the_options_of_help),
        cmocka_unit_test(bash_completes_subcommands_options_and_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
