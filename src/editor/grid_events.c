/* Keys and clicks on the grid. Most become command lines, through the key map. */
#include "commands/paste.h"
#include "commands/run.h"
#include "screen_events.h"
#include "screens/scrolling.h"
#include "state.h"

#include <string.h>

static void press_symbol(Editor *editor, char symbol) {
    const Command *awaiting = editor->awaiting_digit;
    editor->awaiting_digit = NULL;
    if (area_tool_is_active(editor->area_tool)) {
        area_tool_type(editor->area_tool, symbol);
    } else {
        command_run_formatted(editor, "%s %c", awaiting != NULL ? awaiting->name : "digit", symbol);
    }
}

/* While a hint is too long for its panel, the vertical keys scroll it. */
static bool scroll_hint(Editor *editor, Key key) {
    const ShownHint *shown = hints_shown(editor->hints);
    const bool scrolls =
        key == KEY_ARROW_UP || key == KEY_ARROW_DOWN || key == KEY_PAGE_UP || key == KEY_PAGE_DOWN;
    if (shown->stage == STAGE_NONE || editor->viewport.scroll_limit == 0 || !scrolls) {
        return false;
    }
    uint64_t scroll = shown->scroll;
    scrolling_move(key, editor->viewport.page_rows, editor->viewport.scroll_limit, &scroll);
    hints_scroll_to(editor->hints, (unsigned)scroll);
    return true;
}

/* Undoing takes back the area drawn last, and drawing goes on from there. */
static bool press_while_drawing(Editor *editor, Key key) {
    if (area_tool_press(editor->area_tool, key)) {
        return true;
    }
    if (key != keymap_key_of(&editor->keymap, "undo")) {
        return false;
    }
    cursor_clear_selection(&editor->cursor);
    command_run(editor, "undo");
    area_tool_start_next(editor->area_tool);
    return true;
}

static void press(Editor *editor, Key key) {
    const Binding *binding = keymap_find(&editor->keymap, key);
    /* Digits go through the key map too, so that any keyboard can type them. */
    const bool types_digit = binding != NULL && strcmp(binding->command->name, "digit") == 0;
    const char *symbol = types_digit ? command_parse(binding->line).argument : "";
    if (*symbol != '\0') {
        press_symbol(editor, *symbol);
    } else if (jobs_is_user_waiting(editor->jobs) && (key == KEY_INTERRUPT || key == KEY_ESCAPE)) {
        jobs_cancel(editor->jobs);
    } else if (editor->awaiting_digit != NULL) {
        editor->awaiting_digit = NULL;
    } else if (area_tool_is_active(editor->area_tool) && press_while_drawing(editor, key)) {
        return;
    } else if (!scroll_hint(editor, key) && binding != NULL) {
        command_run(editor, binding->line);
    }
}

static void click(Editor *editor, const Event *event) {
    const Target target = event->target;
    const Puzzle *puzzle = &editor->document.puzzle;
    if (target.kind == TARGET_COMMAND) {
        command_run(editor, command_at(target.value)->name);
    } else if (target.kind == TARGET_DIGIT && target.value <= puzzle->rules->size) {
        press_symbol(editor, editor_symbol(editor, target.value));
    } else if ((target.kind == TARGET_CELL || target.kind == TARGET_LINE) &&
               target.value < puzzle->rules->cell_count && !puzzle->session.is_paused) {
        cursor_point(&editor->cursor, (CellIndex)target.value, event->kind == EVENT_DRAG,
                     event->key != 0);
        area_tool_follow_cursor(editor->area_tool);
    }
}

static void scroll(Editor *editor, Key arrow) {
    scroll_hint(editor, arrow);
}

const ScreenEvents grid_events = {press, click, scroll, paste_puzzle};
