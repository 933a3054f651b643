/* Tests saving files safely, and finding the program's folders. */
#include "testing.h"

#include "sudoku/base/folder.h"
#include "sudoku/base/path.h"
#include "sudoku/store/file.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static int enter_folder(void **state) {
    *state = testing_make_folder();
    return chdir(*state);
}

static int leave_folder(void **state) {
    testing_remove_folder(*state);
    return chdir("/");
}

static void assert_holds(const char *path, const char *expected) {
    g_autoptr(GString) content = testing_read_file(path);
    assert_string_equal(content->str, expected);
}

static void assert_path(char *path, const char *expected) {
    assert_string_equal(path != NULL ? path : "(none)", expected);
    free(path);
}

static mode_t mode_of(const char *path) {
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status.st_mode;
}

TEST(saving_follows_links_and_keeps_permissions) {
    assert_int_equal(mkdir("sub", 0700), 0);
    testing_write_file("real", "old");
    assert_int_equal(chmod("real", 0640) | symlink("../real", "sub/link") |
                         symlink("unborn", "sub/dangling"),
                     0);
    assert_true(file_save("sub/link", "new", 3, NULL));
    assert_true(S_ISLNK(mode_of("sub/link")));
    assert_int_equal(mode_of("real") & 0777, 0640);
    assert_holds("real", "new");
    const mode_t mask = umask(027);
    assert_true(file_save("sub/dangling", "born", 4, NULL));
    umask(mask);
    assert_int_equal(mode_of("sub/unborn") & 0777, 0640);
}

TEST(a_full_disk_leaves_the_old_file_and_no_litter) {
    testing_write_file("kept", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    Error error;
    const bool is_saved = file_save("kept", "much too long", 13, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(is_saved);
    assert_string_equal(error.message, "file too large");
    assert_holds("kept", "old");
    FolderListing listing;
    assert_true(folder_list(".", &listing, NULL));
    assert_int_equal(listing.count, 1);
    folder_listing_free(&listing);
}

TEST(odd_targets_are_refused_without_harm_or_waiting) {
    Error error;
    testing_write_file("locked", "old");
    assert_int_equal(chmod("locked", 0444) | mkfifo("pipe", 0600) | symlink("loop", "loop"), 0);
    assert_false(file_save("locked", "new", 3, &error));
    assert_string_equal(error.message, "the file is read-only");
    assert_false(file_save("pipe", "new", 3, &error));
    assert_true(S_ISFIFO(mode_of("pipe")));
    assert_false(file_save("loop", "new", 3, &error));
    assert_false(file_save(".", "new", 3, &error));
    assert_int_equal(file_open_regular("pipe", &error), -1);
    assert_contains(error.message, "pipe");
    g_autoptr(GString) content = g_string_new(NULL);
    assert_false(file_load("locked", 2, content, &error));
}

TEST(folders_follow_the_xdg_rules) {
    setenv("HOME", "/home/ada", 1);
    setenv("XDG_STATE_HOME", "", 1);
    setenv("XDG_CONFIG_HOME", "relative", 1);
    assert_path(path_state_folder(), "/home/ada/.local/state/sudoku-tui");
    assert_path(path_config_file(), "/home/ada/.config/sudoku-tui/config");
    assert_path(path_expand("~/a"), "/home/ada/a");
    assert_path(path_abbreviate("/home/ada/a"), "~/a");
    assert_path(path_abbreviate("/home/adam"), "/home/adam");
    unsetenv("HOME");
    assert_path(path_state_folder(), "(none)");
    setenv("XDG_STATE_HOME", "/state", 1);
    assert_path(path_state_folder(), "/state/sudoku-tui");
    assert_true(path_make_folder("a/b/c", NULL));
    assert_int_equal(mode_of("a/b") & 0777, 0700);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(saving_follows_links_and_keeps_permissions, enter_folder,
                                        leave_folder),
        cmocka_unit_test_setup_teardown(a_full_disk_leaves_the_old_file_and_no_litter, enter_folder,
                                        leave_folder),
        cmocka_unit_test_setup_teardown(odd_targets_are_refused_without_harm_or_waiting,
                                        enter_folder, leave_folder),
        cmocka_unit_test_setup_teardown(folders_follow_the_xdg_rules, enter_folder, leave_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
