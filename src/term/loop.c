/* The one loop: wait, handle everything that is pending, draw once. */
#include "input.h"
#include "signals.h"
#include "sudoku/base/clock.h"
#include "sudoku/editor/queries.h"
#include "sudoku/term/term.h"
#include "sudoku/view/view.h"
#include "terminal.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/select.h>
#include <unistd.h>

enum {
    USUAL_ESCAPE_DELAY_MS = 50,
    READ_BYTES = 1 << 14,
    ANSWER_WAIT_MS = 1000
};

typedef struct {
    Editor *editor;
    Terminal *terminal;
    Display display;
    Canvas canvas;
    Decoder decoder;
    int escape_delay_ms;
    int64_t input_at_ms;
    int64_t answer_due_ms; /* until when the terminal may yet answer our questions */
    int ending_signal;
    bool must_redraw;
    bool must_suspend;
    bool is_frame_owed;
} Loop;

static void lay_out(Loop *loop) {
    editor_set_viewport(loop->editor, view_draw(loop->editor, &loop->display, &loop->canvas));
}

static void serve_requests(Loop *loop) {
    const Requests requests = editor_take_requests(loop->editor);
    loop->must_redraw |= requests.redraw;
    loop->must_suspend |= requests.suspend;
    if (requests.clipboard != NULL) {
        terminal_copy(loop->terminal, requests.clipboard);
        free(requests.clipboard);
    }
    if (requests.needs_viewport) {
        lay_out(loop);
    }
}

static void handle_event(void *context, const Event *decoded) {
    Loop *loop = context;
    Event event = *decoded;
    if (event.kind == EVENT_BACKGROUND) {
        loop->display.background = event.is_light ? BACKGROUND_LIGHT : BACKGROUND_DARK;
    } else if (!editor_has_quit(loop->editor)) {
        event.target = canvas_target_at(&loop->canvas, event.column, event.row);
        editor_handle(loop->editor, &event);
    }
    serve_requests(loop);
}

/* A terminal that has gone may send no signal, only an end of input. */
static void read_input(Loop *loop) {
    char bytes[READ_BYTES];
    const ssize_t count = read(terminal_input(loop->terminal), bytes, sizeof bytes);
    if (count > 0) {
        decoder_feed(&loop->decoder, bytes, (size_t)count);
        loop->input_at_ms = clock_steady_ms();
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        loop->ending_signal = SIGHUP;
    }
}

static int64_t decoder_deadline(const Loop *loop) {
    const int patience = decoder_patience_ms(&loop->decoder, loop->escape_delay_ms);
    return patience < 0 ? NO_DEADLINE : loop->input_at_ms + patience;
}

/* Returns whether the terminal has something to read. Meanwhile it sends what is queued, and if a
 * frame is owed it returns when that is done. Not poll, which on macOS cannot watch /dev/tty. A
 * signal makes the pipe readable, so trying again after one never waits. */
static bool wait_until(const Loop *loop, int64_t deadline) {
    const int input = terminal_input(loop->terminal);
    const int wake = signals_descriptor();
    for (;;) {
        fd_set readable;
        fd_set writable;
        FD_ZERO(&readable);
        FD_ZERO(&writable);
        FD_SET(input, &readable);
        FD_SET(wake, &readable);
        if (!outbox_send(terminal_outbox(loop->terminal))) {
            FD_SET(STDOUT_FILENO, &writable);
        } else if (loop->is_frame_owed) {
            deadline = 0;
        }
        const int64_t left = MAX(deadline - clock_steady_ms(), 0);
        struct timeval timeout = {(time_t)(left / 1000), (suseconds_t)(left % 1000 * 1000)};
        const int count = select(MAX(input, wake) + 1, &readable, &writable, NULL,
                                 deadline == NO_DEADLINE ? NULL : &timeout);
        if (count < 0 && errno != EINTR) {
            return true;
        }
        if (count >= 0 && (left == 0 || count != 1 || !FD_ISSET(STDOUT_FILENO, &writable))) {
            return FD_ISSET(input, &readable);
        }
    }
}

/* Returns whether the program has been stopped and continued. */
static bool collect_signals(Loop *loop) {
    const Signals signals = signals_take();
    if (signals.ending != 0) {
        loop->ending_signal = signals.ending;
    }
    loop->must_redraw |= signals.resized;
    loop->must_suspend |= signals.suspended;
    return signals.continued;
}

/* Before a very early leave, so that the terminal's answers do not land in the shell. */
static void await_answers(Loop *loop) {
    loop->is_frame_owed = false;
    while (!loop->decoder.has_heard_identity && loop->ending_signal != SIGHUP &&
           clock_steady_ms() < loop->answer_due_ms && !terminal_is_taken()) {
        if (wait_until(loop, loop->answer_due_ms)) {
            read_input(loop);
        }
        collect_signals(loop);
    }
}

static void leave(Loop *loop) {
    await_answers(loop);
    editor_sleep(loop->editor);
    terminal_leave(loop->terminal);
}

static void come_back(Loop *loop) {
    terminal_enter(loop->terminal);
    editor_wake(loop->editor, clock_steady_ms());
    loop->must_redraw = true;
}

/* With the work saved and the terminal given back, a signal may simply end the program. Were it
 * caught, "kill %1" would only make the job stop again, reaching for a terminal not its own. */
static void stand_aside(Loop *loop) {
    leave(loop);
    if (loop->ending_signal != 0) {
        return;
    }
    signals_release();
    if (!terminal_is_taken()) {
        /* The whole group, or under a wrapper script the shell would never get the terminal. */
        kill(0, SIGTSTP);
    }
    terminal_await_turn();
    signals_install();
    come_back(loop);
}

/* While the terminal is behind no frame is queued, so a slow link gets fewer and never a backlog.
 */
static void draw(Loop *loop) {
    if (loop->must_redraw) {
        terminal_refresh(loop->terminal, &loop->display);
        loop->must_redraw = false;
    }
    lay_out(loop);
    Outbox *outbox = terminal_outbox(loop->terminal);
    loop->is_frame_owed = !outbox_send(outbox);
    if (!loop->is_frame_owed) {
        terminal_set_mouse(loop->terminal, editor_wants_mouse(loop->editor));
        terminal_draw(loop->terminal, &loop->canvas, view_theme(loop->editor, &loop->display));
        outbox_send(outbox);
    }
}

/* After SIGSTOP. The terminal may be the shell's by now, and others may have changed any mode. */
static void recover_from_stop(Loop *loop) {
    if (terminal_is_taken()) {
        loop->must_suspend = true;
    } else {
        terminal_leave(loop->terminal);
        come_back(loop);
    }
}

/* The drawing comes first, so that neither a snapshot nor the start of a job delays a key. */
static void turn(Loop *loop) {
    draw(loop);
    editor_start_background_work(loop->editor);

    const int64_t for_editor = editor_deadline(loop->editor);
    const int64_t for_decoder = decoder_deadline(loop);
    const bool has_input = wait_until(loop, for_editor < for_decoder ? for_editor : for_decoder);
    /* Read before the signals, so that no stop can fall into it unnoticed. */
    const int64_t now = clock_steady_ms();
    if (collect_signals(loop)) {
        recover_from_stop(loop);
        return;
    }
    editor_tick(loop->editor, now);
    if (has_input) {
        read_input(loop);
    } else if (now >= for_decoder) {
        decoder_expire(&loop->decoder);
        loop->input_at_ms = now;
    }
}

static int escape_delay(void) {
    const char *setting = getenv("ESCDELAY");
    const long delay = setting != NULL && setting[0] != '\0' ? strtol(setting, NULL, 10) : -1;
    return delay >= 0 && delay <= 10000 ? (int)delay : USUAL_ESCAPE_DELAY_MS;
}

bool term_run(Editor *editor, int *ending_signal, Error *error) {
    /* Only the character set: numbers in files keep their decimal point. */
    setlocale(LC_CTYPE, "");
    terminal_await_turn();
    signals_install();
    Loop loop = {.editor = editor, .escape_delay_ms = escape_delay()};
    loop.decoder = (Decoder){.handler = handle_event, .context = &loop};
    loop.terminal = terminal_open(&loop.display, error);
    if (loop.terminal == NULL) {
        return false;
    }
    if (loop.display.colours == 256 && !loop.display.avoids_colour) {
        /* Nearly all terminals say what they are, which marks the end of the answers. */
        outbox_add(terminal_outbox(loop.terminal), "\033]11;?\033\\\033[c");
        loop.answer_due_ms = clock_steady_ms() + ANSWER_WAIT_MS;
    }
    editor_wake(editor, clock_steady_ms());
    while (!editor_has_quit(editor) && loop.ending_signal == 0) {
        if (loop.must_suspend) {
            stand_aside(&loop);
            loop.must_suspend = false;
        } else {
            turn(&loop);
        }
    }
    leave(&loop);
    terminal_close(loop.terminal);
    decoder_free(&loop.decoder);
    canvas_free(&loop.canvas);
    *ending_signal = loop.ending_signal;
    return true;
}
