/* Starts the program for a test, waits for what it shows, and checks the terminal's modes. */
#include "terminal.h"

#include "sudoku/base/clock.h"

enum {
    PATIENCE_MS = 30000,
    GLANCE_MS = 2,
    MOST_AT_ONCE = 64
};

static char *homes[MOST_AT_ONCE];
static Pty *terminals[MOST_AT_ONCE];
static size_t home_count, terminal_count;

int terminal_clear_up(void **state) {
    (void)state;
    while (terminal_count > 0) {
        pty_close(terminals[--terminal_count]);
    }
    while (home_count > 0) {
        testing_remove_folder(homes[--home_count]);
    }
    return 0;
}

const char *terminal_new_home(void) {
    assert_true(home_count < MOST_AT_ONCE);
    return homes[home_count++] = testing_make_folder();
}

Pty *terminal_start(PtyOptions options) {
    static const char *const bare[] = {TEST_PROGRAM, NULL};
    options.command = options.command != NULL ? options.command : bare;
    options.home = options.home != NULL ? options.home : terminal_new_home();
    assert_true(terminal_count < MOST_AT_ONCE);
    Pty *pty = pty_start(&options);
    return terminals[terminal_count++] = pty;
}

Pty *terminal_open(PtyOptions options) {
    Pty *pty = terminal_start(options);
    AWAIT(pty, board_position(pty, 1, 1).row >= 0);
    return pty;
}

void terminal_write_file(const char *home, const char *name, const char *content) {
    g_autofree char *path = testing_path(home, name);
    testing_write_file(path, content);
}

Line line_starting(const char *start, const char *base) {
    Line line = {""};
    memset(line.text, '.', sizeof PUZZLE - 1);
    memcpy(line.text, base, strlen(base));
    memcpy(line.text, start, strlen(start));
    return line;
}

int64_t terminal_deadline(Pty *pty) {
    pty_emulate(pty, pty->output->len);
    return clock_steady_ms() + PATIENCE_MS;
}

/* Once the program has ended, nothing more can happen. */
void terminal_wait(Pty *pty, int64_t deadline, const char *what, const char *file, int line) {
    if (pty->has_ended || clock_steady_ms() > deadline) {
        pty_emulate(pty, pty->output->len);
        fprintf(stderr, "Waited in vain for %s. The program %s (status %d), showing:\n%s", what,
                pty->has_ended ? "has ended" : "runs", pty->status, pty_text(pty));
        _fail(file, line);
    }
    if (!pty_read(pty, GLANCE_MS)) {
        pty_has_ended(pty);
    }
    pty_emulate(pty, pty->output->len);
}

static size_t last_switch(const Pty *pty, int mode, char state) {
    char sequence[16];
    snprintf(sequence, sizeof sequence, "\033[?%d%c", mode, state);
    return pty_last_output_of(pty, sequence);
}

bool terminal_has_mode(const Pty *pty, int mode) {
    return last_switch(pty, mode, 'h') > last_switch(pty, mode, 'l');
}

static bool has_plain_pen(const Pty *pty) {
    const VTermState *state = vterm_obtain_state(pty->emulator);
    VTermValue bold, reverse, underline, foreground, background;
    vterm_state_get_penattr(state, VTERM_ATTR_BOLD, &bold);
    vterm_state_get_penattr(state, VTERM_ATTR_REVERSE, &reverse);
    vterm_state_get_penattr(state, VTERM_ATTR_UNDERLINE, &underline);
    vterm_state_get_penattr(state, VTERM_ATTR_FOREGROUND, &foreground);
    vterm_state_get_penattr(state, VTERM_ATTR_BACKGROUND, &background);
    return !bold.boolean && !reverse.boolean && underline.number == 0 &&
           VTERM_COLOR_IS_DEFAULT_FG(&foreground.color) &&
           VTERM_COLOR_IS_DEFAULT_BG(&background.color);
}

static bool has_first_modes(const Pty *pty) {
    const struct termios *first = &pty->first_modes;
    struct termios now;
    return tcgetattr(pty->slave, &now) == 0 && now.c_iflag == first->c_iflag &&
           now.c_oflag == first->c_oflag && now.c_cflag == first->c_cflag &&
           now.c_lflag == first->c_lflag && memcmp(now.c_cc, first->c_cc, sizeof now.c_cc) == 0;
}

bool terminal_reports_keys(const Pty *pty) {
    return pty_last_output_of(pty, "\033[>29u") > pty_last_output_of(pty, "\033[<u") ||
           pty_last_output_of(pty, "\033[>4;2m") > pty_last_output_of(pty, "\033[>4m");
}

bool terminal_is_restored(const Pty *pty) {
    static const int modes[] = {1, 1002, 1006, 1016, 1049, 2004, 2026};
    bool is_restored = has_first_modes(pty) && has_plain_pen(pty) && !terminal_reports_keys(pty) &&
                       last_switch(pty, 25, 'l') <= last_switch(pty, 25, 'h');
    for (size_t index = 0; index < COUNT_OF(modes); index++) {
        is_restored &= !terminal_has_mode(pty, modes[index]);
    }
    return is_restored;
}

void terminal_quit(Pty *pty, const char *keys) {
    pty_send(pty, keys);
    AWAIT_EXIT(pty, 0);
    AWAIT(pty, terminal_is_restored(pty));
}
