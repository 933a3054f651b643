/* Sends each event to whatever has the user's attention. */
#include "browsing.h"
#include "cursor.h"
#include "dialogs.h"
#include "drawing.h"
#include "hints.h"
#include "jobs.h"
#include "message.h"
#include "paste.h"
#include "prompting.h"
#include "settle.h"
#include "sudoku/base/memory.h"

#include <stdlib.h>

static void run_with_symbol(Editor *editor, const char *name, char symbol) {
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_append_printf(line, "%s %c", name, symbol);
    command_run(editor, line->str);
}

/* The symbol that a key types, through the key map so that any keyboard works; or 0. */
static char symbol_of(const Editor *editor, Key key) {
    const Binding *binding = keymap_find(&editor->keymap, key);
    if (binding == NULL || binding->command != command_parse("digit").command) {
        return '\0';
    }
    return command_parse(binding->line).argument[0];
}

static void press_symbol(Editor *editor, char symbol) {
    const Command *awaiting = editor->awaiting_digit;
    editor->awaiting_digit = NULL;
    if (editor->drawing.is_active) {
        drawing_type(editor, symbol);
    } else {
        run_with_symbol(editor, awaiting != NULL ? awaiting->name : "digit", symbol);
    }
}

static void run_binding(Editor *editor, Key key) {
    const Binding *binding = keymap_find(&editor->keymap, key);
    if (binding != NULL) {
        /* The command may rebind its own key. */
        char *line = g_strdup(binding->line);
        command_run(editor, line);
        free(line);
    }
}

static void press_on_grid(Editor *editor, Key key) {
    const char symbol = symbol_of(editor, key);
    if (symbol != '\0') {
        press_symbol(editor, symbol);
    } else if (jobs_are_busy(editor) && (key == KEY_INTERRUPT || key == KEY_ESCAPE)) {
        jobs_cancel(editor);
    } else if (editor->awaiting_digit != NULL) {
        editor->awaiting_digit = NULL;
    } else if (!drawing_press(editor, key) && !hints_scroll(editor, key)) {
        run_binding(editor, key);
    }
}

/* Suspending and redrawing work on every screen. */
static bool is_global(const Editor *editor, Key key) {
    const Binding *binding = key_is_character(key) ? NULL : keymap_find(&editor->keymap, key);
    return binding != NULL && (binding->command == command_parse("suspend").command ||
                               binding->command == command_parse("redraw").command);
}

static void press(Editor *editor, Key key) {
    static void (*const handlers[])(Editor *, Key) = {
        [SCREEN_GRID] = press_on_grid, [SCREEN_PROMPT] = prompt_press,   [SCREEN_MENU] = menu_press,
        [SCREEN_PAGE] = page_press,    [SCREEN_BROWSER] = browser_press,
    };
    if (is_global(editor, key)) {
        run_binding(editor, key);
        return;
    }
    /* Esc and a quick key after it arrive as Alt with that key. */
    if ((key & KEY_MOD_ALT) != 0 && key_is_character(key & ~(Key)KEY_MOD_ALT) &&
        keymap_find(&editor->keymap, key) == NULL) {
        handlers[editor->screen](editor, KEY_ESCAPE);
        key &= ~(Key)KEY_MOD_ALT;
    }
    handlers[editor->screen](editor, key);
}

static void click_on_grid(Editor *editor, const Event *event) {
    const Target target = event->target;
    const Puzzle *puzzle = &editor->document.puzzle;
    if (target.kind == TARGET_COMMAND) {
        command_run(editor, command_at(target.value)->name);
    } else if (target.kind == TARGET_DIGIT && target.value <= puzzle->rules->size) {
        press_symbol(editor, editor_symbol(editor, target.value));
    } else if ((target.kind == TARGET_CELL || target.kind == TARGET_LINE) &&
               target.value < puzzle->rules->cell_count && !puzzle->session.is_paused) {
        cursor_point(editor, (CellIndex)target.value, event->kind == EVENT_DRAG, event->key != 0);
        drawing_follow_cursor(editor);
    }
}

static void click(Editor *editor, const Event *event) {
    const Target target = event->target;
    if (event->kind == EVENT_DRAG && target.kind != TARGET_CELL) {
        return;
    }
    if (target.kind == TARGET_KEY) {
        press(editor, target.value);
    } else if (editor->screen == SCREEN_GRID) {
        click_on_grid(editor, event);
    } else if (editor->screen == SCREEN_MENU && target.kind == TARGET_ROW) {
        menu_choose(editor, target.value);
    } else if (editor->screen == SCREEN_BROWSER) {
        browser_click(editor, target);
    }
}

static void turn_wheel(Editor *editor, Key arrow) {
    if (editor->screen == SCREEN_GRID) {
        hints_scroll(editor, arrow);
    } else if (editor->screen != SCREEN_PROMPT) {
        press(editor, arrow);
    }
}

static void paste(Editor *editor, const Event *event) {
    if (editor->screen == SCREEN_PROMPT) {
        prompt_insert(editor, event->text, event->length);
    } else {
        editor->screen = SCREEN_GRID;
        paste_puzzle(editor, event->text, event->length);
    }
}

void editor_handle(Editor *editor, const Event *event) {
    if (event->kind != EVENT_BACKGROUND) {
        message_expire(editor);
    }
    switch (event->kind) {
    case EVENT_KEY:
        press(editor, event->key);
        break;
    case EVENT_PASTE:
        paste(editor, event);
        break;
    case EVENT_PASTE_LOST:
        editor_fail(editor, "The paste was too long or was cut off, so it was ignored");
        break;
    case EVENT_PRESS:
    case EVENT_DRAG:
        click(editor, event);
        break;
    case EVENT_WHEEL:
        turn_wheel(editor, event->key);
        break;
    case EVENT_BACKGROUND:
        break;
    }
    editor_settle(editor);
}
