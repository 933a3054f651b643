/* Tests that a terminal that stops reading, as on a stalled link, holds up nothing but drawing. */
#include "autosaves.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    GLANCE_US = 2000,
    GLANCES = 8000,
    REDRAWS = 100
};

/* Unlike AWAIT, it reads none of the output. */
#define AWAIT_BLINDLY(condition)                   \
    for (int glance = 0; !(condition); glance++) { \
        assert_true(glance < GLANCES);             \
        usleep(GLANCE_US);                         \
    }

/* Leaves no room between the program and the terminal, with bytes that a terminal ignores. */
static void fill_the_link(const Pty *pty) {
    static const char nothing[1] = {0};
    const int descriptor = open(ptsname(pty->master), O_WRONLY | O_NOCTTY | O_NONBLOCK);
    for (bool has_room = true; has_room; usleep(10 * GLANCE_US)) {
        has_room = false;
        while (write(descriptor, nothing, sizeof nothing) > 0) {
            has_room = true;
        }
    }
    close(descriptor);
}

static Pty *open_and_stall(const char *home) {
    Pty *pty = OPEN(.home = home, .command = PROGRAM(PUZZLE));
    fill_the_link(pty);
    pty_send(pty, "\014lll8");
    AWAIT_BLINDLY(autosaves_have(home, "6528", PUZZLE));
    return pty;
}

static bool has_exited(const Pty *pty) {
    siginfo_t child = {0};
    waitid(P_PID, (id_t)pty->process, &child, WEXITED | WNOHANG | WNOWAIT);
    return child.si_pid != 0;
}

TEST(keys_work_and_are_saved_and_the_frames_between_are_dropped) {
    const char *home = terminal_new_home();
    Pty *pty = open_and_stall(home);
    for (int count = 0; count < REDRAWS; count++) {
        pty_send(pty, "\014");
        usleep(GLANCE_US);
    }
    pty_send(pty, "l3");
    AWAIT_BLINDLY(autosaves_have(home, "65283", PUZZLE));
    const size_t before = pty->output->len;
    AWAIT_GRID(pty, "65283", PUZZLE);
    int clearings = 0;
    for (size_t at = before; at < pty->output->len; at++) {
        clearings += strncmp(pty->output->str + at, "\033[2J", strlen("\033[2J")) == 0;
    }
    assert_in_range(clearings, 1, 3);
    terminal_quit(pty, "q");
}

TEST(a_signal_is_heeded_and_the_terminal_is_put_back_for_when_it_reads_again) {
    static const int signals[] = {SIGTERM, SIGHUP, SIGSEGV};
    for (size_t index = 0; index < COUNT_OF(signals); index++) {
        Pty *pty = open_and_stall(terminal_new_home());
        kill(pty->process, signals[index]);
        AWAIT_BLINDLY(has_exited(pty));
        AWAIT_EXIT(pty, 128 + signals[index]);
        AWAIT(pty, terminal_is_restored(pty));
    }
}

TEST(copying_suspending_and_quitting_do_not_wait) {
    const char *home = terminal_new_home();
    Pty *pty = open_and_stall(home);
    /* With no shell to stop for, it leaves and comes straight back. */
    pty_send(pty, ":copy line\r\033[27u\032l3");
    AWAIT_BLINDLY(autosaves_have(home, "65283", PUZZLE));
    fill_the_link(pty);
    pty_send(pty, "q");
    AWAIT_BLINDLY(has_exited(pty));
    AWAIT_EXIT(pty, 0);
    AWAIT(pty, terminal_is_restored(pty));
}

TEST(it_ends_though_not_a_byte_can_be_written) {
    Pty *pty = OPEN(.command = PROGRAM(PUZZLE));
    tcflow(pty->slave, TCOOFF);
    pty_send(pty, "lll8");
    kill(pty->process, SIGTERM);
    AWAIT_BLINDLY(has_exited(pty));
    AWAIT_EXIT(pty, 128 + SIGTERM);
}

/* Curses writes to the queue, where it cannot learn the terminal's size for itself. */
TEST(the_scrolling_region_is_the_whole_of_a_tall_terminal) {
    Pty *pty = OPEN(.command = PROGRAM(PUZZLE), .columns = 100, .rows = 50);
    assert_true(pty_last_output_of(pty, "\033[1;50r") > pty_last_output_of(pty, "\033[1;24r"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        terminal_test(keys_work_and_are_saved_and_the_frames_between_are_dropped),
        terminal_test(a_signal_is_heeded_and_the_terminal_is_put_back_for_when_it_reads_again),
        terminal_test(copying_suspending_and_quitting_do_not_wait),
        terminal_test(the_scrolling_region_is_the_whole_of_a_tall_terminal),
        terminal_test(it_ends_though_not_a_byte_can_be_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
