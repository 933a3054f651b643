/* What the readers bring to the editor: warnings, and files that cannot be written back. */
#include "stage.h"

#define GRID "1 . . .\n. . . .\n. . 3 .\n. . . 2\n"

SCREEN_TEST(names_what_was_not_understood) {
    stage_open(stage, "{\"puzzle\": \"1..4..1..3..4..3\", \"king\": true}");
    assert_shows(stage, "Not enforced: king");
    stage_paste(stage, GRID "\nCages: 3 at the top left\n");
    assert_shows(stage, "Not enforced: Cages");
}

SCREEN_TEST(never_writes_text_over_a_workbook) {
    g_autoptr(GString) workbook = testing_read_file(TEST_DATA_FOLDER "/formats/one-grid.xlsx");
    g_autofree char *path = testing_path(stage->folder, "one-grid.xlsx");
    assert_true(g_file_set_contents(path, workbook->str, (gssize)workbook->len, NULL));
    stage_open_file(stage, path);
    assert_memory_equal(stage_values(stage), "..8.7.9..", 9);
    stage_keys(stage, "1");
    stage_command(stage, "w!");
    g_autoptr(GString) after = testing_read_file(path);
    assert_true(g_string_equal(after, workbook));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        screen_test(names_what_was_not_understood),
        screen_test(never_writes_text_over_a_workbook),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
