/* Tests the files that `print` writes: their formats, names and number. */
#include "run.h"

static const char small[] = "1.....2..3.....4\n";

/* Runs the command in a new folder, where `two` holds two puzzles. */
static Run run_in_folder(const char *command) {
    char *folder = testing_make_folder();
    g_autofree char *script = g_strdup_printf(
        "cd '%s' && \"$PROGRAM\" generate --size 4 --count 2 --seed 1 >two && %s", folder, command);
    const Run run = run_shell(script);
    testing_remove_folder(folder);
    return run;
}

TEST(the_extension_chooses_the_format) {
    assert_run(run_in_folder("head -1 two >one; for name in a.PNG a.svg a.out; do "
                             "\"$PROGRAM\" print one -o $name || exit; done; "
                             "head -c4 a.PNG | tail -c3; grep -c '<svg' a.svg; head -c4 a.out"),
               0, "PNG1\n%PDF");
}

TEST(a_picture_has_the_width_asked_for) {
    /* A PNG's width is in its bytes 16 to 19. */
    assert_run(run_in_folder("\"$PROGRAM\" print two --pixels 333 -o a.png && "
                             "\"$PROGRAM\" print two --pixels 333 -o a.svg && "
                             "echo $(od -An -tu1 -j16 -N4 a-2.png) && "
                             "grep -c '<svg.* width=\"333' a-1.svg"),
               0, "0 0 1 77\n1\n");
    assert_refused(RUN(small, "print", "-o", "a.png", "--pixels=5"), "64");
    assert_refused(RUN(small, "print", "-o", "a.pdf", "--pixels=500"), ".png or .svg");
}

TEST(several_pictures_are_numbered_so_that_they_sort) {
    assert_run(run_in_folder("\"$PROGRAM\" print two --solutions -o a.svg && LC_ALL=C ls a*"), 0,
               "a-1-solution.svg\na-1.svg\na-2-solution.svg\na-2.svg\n");
    assert_run(run_in_folder("\"$PROGRAM\" print two two two two two -o a.svg && "
                             "ls a* | sed -n '1p;$p'"),
               0, "a-01.svg\na-10.svg\n");
}

TEST(past_its_limit_print_refuses_once) {
    /* The input is endless. A folder that is not there spares drawing the first 20,000. */
    assert_run(
        run_in_folder(
            "yes \"$(head -1 two)\" 2>/dev/null | \"$PROGRAM\" print -o none/a.pdf 2>errors; "
            "echo $?; grep -c 'at most 20000' errors; grep -c . errors"),
        0, "2\n1\n2\n");
}

TEST(without_its_module_the_program_says_so_and_does_the_rest) {
    assert_refused(run_in_folder("cp \"$PROGRAM\" alone && ./alone solve two && "
                                 "./alone print two -o a.pdf"),
                   "drawing module");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_extension_chooses_the_format),
        cmocka_unit_test(a_picture_has_the_width_asked_for),
        cmocka_unit_test(several_pictures_are_numbered_so_that_they_sort),
        cmocka_unit_test(past_its_limit_print_refuses_once),
        cmocka_unit_test(without_its_module_the_program_says_so_and_does_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
