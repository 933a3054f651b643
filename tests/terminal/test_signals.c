/* Tests every way of ending and stopping: what it does to the terminal, and to the work. */
#include "autosaves.h"

#include "sudoku/base/clock.h"

#include <signal.h>
#include <unistd.h>

enum {
    AWAY_MS = 300
};

static Pty *make_a_move(Pty *pty) {
    AWAIT_GRID(pty, "", PUZZLE);
    pty_send(pty, "lll8");
    AWAIT_GRID(pty, "6528", PUZZLE);
    return pty;
}

TEST(an_ending_signal_loses_nothing_and_is_passed_on) {
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP, SIGQUIT};
    for (size_t index = 0; index < COUNT_OF(signals); index++) {
        const char *home = terminal_new_home();
        Pty *pty = make_a_move(START(.home = home, .command = PROGRAM(PUZZLE)));
        assert_false(terminal_is_restored(pty));
        kill(pty->process, signals[index]);
        AWAIT_EXIT(pty, 128 + signals[index]);
        AWAIT(pty, terminal_is_restored(pty));
        assert_true(autosaves_have(home, "6528", PUZZLE));
    }
}

TEST(closing_the_terminal_loses_nothing_with_or_without_a_signal) {
    for (int is_silent = 0; is_silent < 2; is_silent++) {
        const char *home = terminal_new_home();
        Pty *pty = make_a_move(
            START(.home = home, .command = PROGRAM(PUZZLE), .is_uncontrolling = is_silent));
        pty_hang_up(pty);
        AWAIT_EXIT(pty, 128 + SIGHUP);
        assert_true(autosaves_have(home, "6528", PUZZLE));
    }
}

TEST(a_crash_restores_the_terminal) {
    static const int signals[] = {SIGSEGV, SIGABRT, SIGBUS};
    static const char *const terminals[] = {"TERM=xterm-256color", "TERM=screen", "TERM=vt100"};
    for (size_t index = 0; index < COUNT_OF(signals); index++) {
        Pty *pty =
            make_a_move(START(.command = PROGRAM(PUZZLE), .variables = WORDS(terminals[index])));
        kill(pty->process, signals[index]);
        AWAIT_EXIT(pty, 128 + signals[index]);
        AWAIT(pty, terminal_is_restored(pty));
    }
}

/* Stopping needs a shell with job control. */
typedef struct {
    Pty *pty;
    const char *home;
    pid_t group;
    int64_t started_ms;
} Job;

static bool has_terminal(const Job *job, pid_t group) {
    return tcgetpgrp(job->pty->master) == group;
}

static Job start_job(const char *command) {
    Job job = {.home = terminal_new_home(), .started_ms = clock_steady_ms()};
    job.pty = START(.home = job.home, .command = WORDS("/bin/sh", "-i"), .typed_ahead = command,
                    .variables = WORDS("PS1=ready> ", "PUZZLE=" PUZZLE, "HISTFILE=/dev/null"));
    make_a_move(job.pty);
    job.group = tcgetpgrp(job.pty->master);
    assert_true(job.group > 1 && job.group != job.pty->process);
    return job;
}

static bool has_left_the_screen(const Pty *pty) {
    return !terminal_has_mode(pty, 1049) && !terminal_has_mode(pty, 1002);
}

static void await_shell(const Job *job) {
    AWAIT(job->pty, has_terminal(job, job->pty->process));
}

static void bring_back(const Job *job) {
    const size_t before = job->pty->output->len;
    pty_send(job->pty, "fg\n");
    AWAIT(job->pty, pty_last_output_of(job->pty, "\033[2J") > before);
    AWAIT_GRID(job->pty, "6528", PUZZLE);
    AWAIT(job->pty, terminal_has_mode(job->pty, 1049) && terminal_has_mode(job->pty, 2004) &&
                        terminal_reports_keys(job->pty) && terminal_has_mode(job->pty, 1002) &&
                        !terminal_has_mode(job->pty, 25));
}

static void finish_job(const Job *job) {
    pty_send(job->pty, "l3");
    AWAIT_GRID(job->pty, "65283", PUZZLE);
    pty_send(job->pty, "q");
    await_shell(job);
    terminal_quit(job->pty, "exit\n");
}

/* However slow the machine, the clock cannot have counted more than the time that it ran. */
static void stay_away_and_finish(const Job *job) {
    usleep(AWAY_MS * 1000);
    bring_back(job);
    finish_job(job);
    const int64_t running_ms = clock_steady_ms() - job->started_ms - AWAY_MS;
    assert_in_range(autosaves_read(job->home).session.elapsed_ms, 0, running_ms + 2);
}

TEST(suspending_saves_gives_the_terminal_back_and_stops_the_clock) {
    const Job job = start_job("\"$PROGRAM\" $PUZZLE\n");
    pty_send(job.pty, "\032");
    await_shell(&job);
    assert_true(autosaves_have(job.home, "6528", PUZZLE));
    /* A shell with line editing sets modes of its own, except while it runs a command. */
    pty_send(job.pty, "read line\n");
    AWAIT(job.pty, terminal_is_restored(job.pty));
    pty_send(job.pty, "\n");
    pty_resize(job.pty, 100, 40);
    stay_away_and_finish(&job);
}

TEST(suspending_works_under_a_wrapper_and_by_signal) {
    const Job job = start_job("sh -c '\"$PROGRAM\" $PUZZLE; true'\n");
    pty_send(job.pty, "\032");
    await_shell(&job);
    bring_back(&job);
    finish_job(&job);

    const Job signalled = start_job("\"$PROGRAM\" $PUZZLE\n");
    kill(signalled.group, SIGTSTP);
    await_shell(&signalled);
    AWAIT(signalled.pty, has_left_the_screen(signalled.pty));
    bring_back(&signalled);
    finish_job(&signalled);
}

TEST(after_sigstop_the_modes_and_the_screen_are_put_right) {
    const Job job = start_job("\"$PROGRAM\" $PUZZLE\n");
    kill(job.group, SIGSTOP);
    await_shell(&job);
    tcsetattr(job.pty->slave, TCSANOW, &job.pty->first_modes);
    pty_send(job.pty, "printf '\\033[?2004l\\033[?25h\\033[H\\033[Jwiped'; echo out\n");
    AWAIT_TEXT(job.pty, "wipedout");
    stay_away_and_finish(&job);
}

TEST(continued_in_the_background_it_waits_for_the_terminal) {
    const Job job = start_job("\"$PROGRAM\" $PUZZLE\n");
    pty_send(job.pty, "\032");
    await_shell(&job);
    pty_send(job.pty, "bg; until jobs >list; grep -qi stopped list; do :; done; echo again$?\n");
    AWAIT_TEXT(job.pty, "again0");
    assert_true(has_left_the_screen(job.pty));
    bring_back(&job);
    finish_job(&job);
}

TEST(a_stopped_job_can_be_killed) {
    static const int stops[] = {SIGTSTP, SIGSTOP};
    for (size_t index = 0; index < COUNT_OF(stops); index++) {
        const Job job = start_job("\"$PROGRAM\" $PUZZLE\n");
        kill(job.group, stops[index]);
        await_shell(&job);
        tcsetattr(job.pty->slave, TCSANOW, &job.pty->first_modes);
        pty_send(job.pty, "kill %1; kill -CONT %1; "
                          "while jobs >list; [ -s list ]; do :; done; echo gone$?\n");
        AWAIT_TEXT(job.pty, "gone0");
        terminal_quit(job.pty, "exit\n");
        assert_true(autosaves_have(job.home, "6528", PUZZLE));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        terminal_test(an_ending_signal_loses_nothing_and_is_passed_on),
        terminal_test(closing_the_terminal_loses_nothing_with_or_without_a_signal),
        terminal_test(a_crash_restores_the_terminal),
        terminal_test(suspending_saves_gives_the_terminal_back_and_stops_the_clock),
        terminal_test(suspending_works_under_a_wrapper_and_by_signal),
        terminal_test(after_sigstop_the_modes_and_the_screen_are_put_right),
        terminal_test(continued_in_the_background_it_waits_for_the_terminal),
        terminal_test(a_stopped_job_can_be_killed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
