/* Takes over the terminal, and draws canvases on it through curses. */
#include "screen.h"

#include "glyph_row.h"
#include "signals.h"
#include "sudoku/base/memory.h"

#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

enum {
    PAIR_LIMIT = 255,
    PAIRS_WORTH_KEEPING = 24,
    MAX_COLUMNS = 1000,
    MAX_ROWS = 500
};

static const char paste_on[] = "\033[?2004h";
static const char paste_off[] = "\033[?2004l";
static const char mouse_on[] = "\033[?1002h\033[?1006h";
static const char mouse_off[] = "\033[?1006l\033[?1002l";
/* kitty's keyboard protocol, with every key reported along with its other characters and its text,
 * which is the only way to hear of Shift with a digit; and xterm's modifyOtherKeys. */
static const char keys_on[] = "\033[>29u\033[>4;2m";
static const char keys_off[] = "\033[>4m\033[<u";
static const char below_everything[] = "\033[999;1H\r\n";

typedef struct {
    short foreground, background;
} Pair;

struct Terminal {
    FILE *input;
    SCREEN *screen;
    struct termios found_modes;
    bool is_entered;
    bool has_paste;
    bool has_mouse;
    Pair pairs[PAIR_LIMIT]; /* pair n + 1 of curses */
    int pair_count;
    /* What curses was last given, so that only changes are passed on. */
    Glyph *shown;
    const Theme *theme; /* NULL when all must be drawn afresh */
    bool has_caret;
};

/* Not through stdio, which curses does not flush. */
static void write_raw(const char *text) {
    for (size_t left = strlen(text); left > 0;) {
        const ssize_t count = write(STDOUT_FILENO, text, left);
        if (count < 0 && errno != EINTR && errno != EAGAIN) {
            return;
        }
        text += count > 0 ? count : 0;
        left -= count > 0 ? (size_t)count : 0;
    }
}

/* Without its padding, such as "$<2>"; "" if the terminal lacks it. */
static void append_capability(const char *name, GString *out) {
    const char *value = tigetstr(name);
    if (value != NULL && (intptr_t)value != -1) {
        const char *padding = strstr(value, "$<");
        g_string_append_len(out, value,
                            (gssize)(padding != NULL ? (size_t)(padding - value) : strlen(value)));
    }
}

static bool has_capability(const char *name) {
    g_autoptr(GString) value = g_string_new(NULL);
    append_capability(name, value);
    return value->len > 0;
}

bool terminal_is_taken(void) {
    const pid_t owner = tcgetpgrp(STDOUT_FILENO);
    return owner > 0 && owner != getpgrp();
}

/* The kernel stops a job in the background that calls this, and tries again when it continues. */
void terminal_await_turn(void) {
    if (terminal_is_taken()) {
        tcdrain(STDOUT_FILENO);
    }
}

static void prepare_for_crash(const Terminal *terminal) {
    g_autoptr(GString) reset = g_string_new(NULL);
    g_string_append_printf(reset, "%s%s%s", mouse_off, paste_off, keys_off);
    append_capability("sgr0", reset);
    append_capability("cnorm", reset);
    append_capability("rmcup", reset);
    g_string_append(reset, has_capability("rmcup") ? "" : below_everything);
    signals_prepare_for_crash(STDOUT_FILENO, &terminal->found_modes, reset->str);
}

static void take_over(Terminal *terminal) {
    prepare_for_crash(terminal);
    /* The alternate screen has keyboard modes of its own, so curses must go there first. */
    erase();
    refresh();
    g_autoptr(GString) modes = g_string_new(keys_on);
    /* Some terminals take modifyOtherKeys for a style. */
    append_capability("sgr0", modes);
    write_raw(modes->str);
    write_raw(paste_on);
    write_raw(terminal->has_mouse ? mouse_on : "");
    terminal->is_entered = terminal->has_paste = true;
}

void terminal_enter(Terminal *terminal) {
    /* The user may have run stty in the meantime. */
    if (tcgetattr(STDOUT_FILENO, &terminal->found_modes) == 0) {
        def_shell_mode();
    }
    reset_prog_mode();
    take_over(terminal);
}

/* If the terminal is taken, its modes are its owner's, and touching them must not stop us. */
void terminal_leave(Terminal *terminal) {
    if (!terminal->is_entered) {
        return;
    }
    struct termios modes = terminal->found_modes;
    if (terminal_is_taken()) {
        tcgetattr(STDOUT_FILENO, &modes);
    }
    void (*const on_output)(int) = signal(SIGTTOU, SIG_IGN);
    write_raw(terminal->has_mouse ? mouse_off : "");
    write_raw(terminal->has_paste ? paste_off : "");
    write_raw(terminal->has_paste ? keys_off : "");
    endwin();
    tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
    signal(SIGTTOU, on_output);
    signals_prepare_for_crash(STDOUT_FILENO, NULL, NULL);
    terminal->is_entered = terminal->has_paste = false;
}

/* Such as "15;0", whose last number is the background's colour. */
static Background background_from_environment(void) {
    const char *colours = getenv("COLORFGBG");
    const char *last = colours == NULL ? NULL : strrchr(colours, ';');
    if (last == NULL || last[1] < '0' || last[1] > '9') {
        return BACKGROUND_UNKNOWN;
    }
    const long colour = strtol(last + 1, NULL, 10);
    return colour == 7 || colour == 15 ? BACKGROUND_LIGHT : BACKGROUND_DARK;
}

static void describe(Display *display) {
    const char *no_colour = getenv("NO_COLOR");
    const bool has_colour =
        has_colors() && start_color() == OK && use_default_colors() == OK && COLORS >= 8;
    /* With more than 256, the numbers mean RGB and only the first eight keep their meaning. */
    const unsigned colours = COLORS == 256 ? 256 : 8;
    *display = (Display){
        .is_unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0,
        .colours = has_colour ? colours : 0,
        .avoids_colour = no_colour != NULL && no_colour[0] != '\0',
        .background = background_from_environment(),
    };
}

/* Asked first, since newterm accepts a terminal that cannot move its cursor. */
static const char *fault_of_terminal_type(void) {
    int status = 0;
    if (setupterm(NULL, STDOUT_FILENO, &status) != OK) {
        return "names no terminal known here";
    }
    const bool can_move = has_capability("cup");
    del_curterm(cur_term);
    return can_move ? NULL : "cannot move the cursor";
}

static bool start_curses(Terminal *terminal, Error *error) {
    static const char advice[] = "Try TERM=xterm-256color, or use a subcommand (see --help)";
    const char *name = getenv("TERM");
    if (name == NULL || name[0] == '\0') {
        return error_set(error, "TERM is not set. %s", advice);
    }
    const char *fault = fault_of_terminal_type();
    terminal->screen = fault == NULL ? newterm(name, stdout, terminal->input) : NULL;
    terminal->is_entered = terminal->screen != NULL;
    return terminal->screen != NULL ||
           error_set(error, "TERM is \"%s\", which %s. %s", name,
                     fault != NULL ? fault : "curses cannot use", advice);
}

Terminal *terminal_open(Display *display, Error *error) {
    Terminal *terminal = memory_allocate(1, sizeof(Terminal));
    terminal->input = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    const bool has_terminal =
        terminal->input != NULL && tcgetattr(STDOUT_FILENO, &terminal->found_modes) == 0;
    if (!has_terminal) {
        error_set(error,
                  "the editor needs a terminal. In a script or a pipe, use a subcommand such as "
                  "\"sudoku-tui check FILE\" (see --help)");
    }
    if (!has_terminal || !start_curses(terminal, error)) {
        terminal_close(terminal);
        return NULL;
    }
    /* Until it has once been ended and resumed, curses makes a write for every cursor move. */
    terminal_leave(terminal);
    raw();
    noecho();
    nonl();
    typeahead(-1);
    curs_set(0);
    leaveok(stdscr, TRUE);
    def_prog_mode();
    describe(display);
    take_over(terminal);
    terminal_refresh(terminal, display);
    return terminal;
}

void terminal_close(Terminal *terminal) {
    if (terminal->screen != NULL) {
        terminal_leave(terminal);
        delscreen(terminal->screen);
    }
    if (terminal->input != NULL && terminal->input != stdin) {
        fclose(terminal->input);
    }
    free(terminal->shown);
    free(terminal);
}

int terminal_input(const Terminal *terminal) {
    return fileno(terminal->input);
}

/* The kernel is asked, since exported LINES and COLUMNS would pin the size that curses reports. */
void terminal_refresh(Terminal *terminal, Display *display) {
    struct winsize size;
    const bool is_known =
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0;
    const int height = is_known ? size.ws_row : LINES;
    const int width = is_known ? size.ws_col : COLS;
    resize_term(height < MAX_ROWS ? height : MAX_ROWS, width < MAX_COLUMNS ? width : MAX_COLUMNS);
    display->width = COLS < MAX_COLUMNS ? COLS : MAX_COLUMNS;
    display->height = LINES;
    clearok(curscr, TRUE);
    terminal->theme = NULL;
}

static short pair_for(Terminal *terminal, Style style) {
    if (style.foreground == COLOUR_DEFAULT && style.background == COLOUR_DEFAULT) {
        return 0;
    }
    int index = 0;
    while (index < terminal->pair_count &&
           (terminal->pairs[index].foreground != style.foreground ||
            terminal->pairs[index].background != style.background)) {
        index++;
    }
    if (index == PAIR_LIMIT || index + 1 >= COLOR_PAIRS) {
        return 0;
    }
    if (index == terminal->pair_count) {
        terminal->pairs[terminal->pair_count++] = (Pair){style.foreground, style.background};
        init_pair((short)(index + 1), style.foreground, style.background);
    }
    return (short)(index + 1);
}

static void put_glyph(Terminal *terminal, int column, int row, const Glyph *glyph) {
    const Style style = glyph->style;
    const attr_t attributes = ((style.attributes & STYLE_BOLD) != 0 ? A_BOLD : 0) |
                              ((style.attributes & STYLE_DIM) != 0 ? A_DIM : 0) |
                              ((style.attributes & STYLE_UNDERLINE) != 0 ? A_UNDERLINE : 0) |
                              ((style.attributes & STYLE_REVERSE) != 0 ? A_REVERSE : 0);
    const wchar_t characters[] = {(wchar_t)glyph->character, (wchar_t)glyph->accent, 0};
    cchar_t cell;
    setcchar(&cell, characters, attributes, pair_for(terminal, style), NULL);
    mvadd_wch(row, column, &cell);
}

static void start_afresh(Terminal *terminal, const Canvas *canvas, const Theme *theme) {
    const size_t count = (size_t)canvas->width * (size_t)canvas->height;
    terminal->shown = memory_resize(terminal->shown, count, sizeof(Glyph));
    for (size_t index = 0; index < count; index++) {
        terminal->shown[index] = (Glyph){' ', 0, {COLOUR_DEFAULT, COLOUR_DEFAULT, 0}};
    }
    terminal->theme = theme;
    erase();
    /* A pair that is given new colours makes curses send its cells again, so pairs are kept while
     * there is room: a change of theme then sends only what looks different. */
    if (terminal->pair_count > PAIRS_WORTH_KEEPING) {
        terminal->pair_count = 0;
    }
}

static void draw_row(Terminal *terminal, const Canvas *canvas, int row) {
    Glyph glyphs[MAX_COLUMNS];
    Glyph *shown = &terminal->shown[row * canvas->width];
    glyph_row_make(canvas_at(canvas, 0, row), canvas->width, terminal->theme, glyphs);
    for (int column = 0; column < canvas->width; column++) {
        const Glyph *glyph = &glyphs[column];
        if (!glyph_equals(glyph, &shown[column]) && glyph->character != 0) {
            put_glyph(terminal, column, row, glyph);
        }
        shown[column] = *glyph;
    }
}

void terminal_draw(Terminal *terminal, const Canvas *canvas, const Theme *theme) {
    if (theme != terminal->theme) {
        start_afresh(terminal, canvas, theme);
    }
    for (int row = 0; row < canvas->height; row++) {
        draw_row(terminal, canvas, row);
    }
    if (canvas->has_caret != terminal->has_caret) {
        terminal->has_caret = canvas->has_caret;
        curs_set(canvas->has_caret);
        leaveok(stdscr, !canvas->has_caret);
    }
    move(canvas->caret_row, canvas->caret_column);
    refresh();
}

void terminal_set_mouse(Terminal *terminal, bool is_on) {
    if (is_on != terminal->has_mouse) {
        terminal->has_mouse = is_on;
        write_raw(is_on ? mouse_on : mouse_off);
    }
}

void terminal_copy(const char *text) {
    g_autofree char *encoded = g_base64_encode((const guchar *)text, strlen(text));
    g_autofree char *sequence = g_strconcat("\033]52;c;", encoded, "\007", NULL);
    write_raw(sequence);
}

void terminal_ask_background(void) {
    write_raw("\033]11;?\033\\\033[c");
}
