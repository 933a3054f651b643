/* A program on a pseudo-terminal of its own, and the screen that libvterm makes of its output.
 * Reading and emulating are separate, so that a benchmark can time the one alone. */
#ifndef TESTS_TERMINAL_PSEUDO_TERMINAL_H
#define TESTS_TERMINAL_PSEUDO_TERMINAL_H

#include "sudoku/base/text.h"

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define PTY_SECOND_HALF UINT32_MAX /* of a wide character */
#define DARK_BACKGROUND "rgb:1c1c/1c1c/1c1c"
#define LIGHT_BACKGROUND "rgb:ffff/ffff/ffff"

/* Only `command` and `home` are needed. */
typedef struct {
    const char *const *command; /* its first word is a path */
    const char *home;           /* also the working folder */
    /* Over a bare environment with xterm-256color and C.UTF-8. A name alone unsets it. */
    const char *const *variables;
    int columns, rows;         /* 80x24 */
    const char *background;    /* what it answers when asked; NULL says nothing */
    bool is_mute;              /* it does not even say what it is */
    bool is_uncontrolling;     /* it is not the controlling terminal, so it sends no signals */
    bool has_kitty, has_sixel; /* it says that it shows such pictures, and has a mouse in pixels */
    int character_width, character_height; /* in pixels; 0 tells none */
    const char *typed_ahead;
    void (*prepare)(void); /* runs in the child */
} PtyOptions;

typedef struct {
    pid_t process;
    bool has_ended;
    int status; /* 128 and the signal's number if one ended it */
    int master, slave;
    struct termios first_modes;
    const char *background;
    bool is_mute, has_kitty, has_sixel;
    int character_width, character_height;
    GString *output; /* everything that it has written */
    size_t answered, emulated;
    VTerm *emulator;
    int columns, rows;
    GString *text;
} Pty;

/* Starts the program, and does not wait for it. */
Pty *pty_start(const PtyOptions *options);
/* Kills the program if it still runs. */
void pty_close(Pty *pty);

/* Types the bytes. */
void pty_send(Pty *pty, const char *bytes);
/* Waits that long for output, reads it and answers its questions. Returns whether there was any. */
bool pty_read(Pty *pty, int timeout_ms);
/* Changes the size of the terminal, and empties the emulated screen. */
void pty_resize(Pty *pty, int columns, int rows);
/* Closes the terminal, as closing its window does. */
void pty_hang_up(Pty *pty);
/* Once true, all of its output has been read. */
bool pty_has_ended(Pty *pty);

/* Brings the screen up to that much of the output. It never goes back. */
void pty_emulate(Pty *pty, size_t length);
/* These read the screen as far as it has been emulated. The text lives until the next call. */
VTermScreenCell pty_cell(const Pty *pty, int column, int row);
const char *pty_text(Pty *pty);
/* Where the output last has these bytes, from 1; 0 if nowhere. */
size_t pty_last_output_of(const Pty *pty, const char *bytes);

#endif
