/* Answers the view about the screens, the settings, the files and what the user is doing. */
#include "state.h"

#include <string.h>

Screen editor_screen(const Editor *editor) {
    return editor->screen;
}

const PromptLine *editor_prompt(const Editor *editor) {
    return prompt_line(editor->prompt);
}

const Menu *editor_menu(const Editor *editor) {
    return &editor->menu;
}

const Page *editor_page(const Editor *editor) {
    return &editor->page;
}

const BrowserList *editor_browser(const Editor *editor) {
    return browser_list(editor->browser);
}

Viewport editor_viewport(const Editor *editor) {
    return editor->viewport;
}

bool editor_wants_mouse(const Editor *editor) {
    return editor_setting(editor, SETTING_MOUSE) != 0 &&
           !(editor->screen == SCREEN_PAGE && editor->page.is_selectable);
}

unsigned editor_setting(const Editor *editor, Setting setting) {
    return editor->settings.values[setting];
}

const char *editor_setting_word(const Editor *editor, Setting setting) {
    return settings_word(&editor->settings, setting);
}

KeyName editor_key(const Editor *editor, const char *command) {
    return keymap_label(&editor->keymap, command);
}

const char *editor_symbols(const Editor *editor) {
    const bool is_hex =
        editor->document.puzzle.rules->size == 16 && editor_setting(editor, SETTING_HEX) != 0;
    return is_hex ? ".0123456789ABCDEFHIJKLMNOP" : DIGIT_SYMBOLS;
}

CollectionPlace editor_collection_place(const Editor *editor) {
    const CollectionCursor *cursor = workspace_collection(editor->workspace);
    if (cursor->collection == NULL) {
        return (CollectionPlace){0};
    }
    const CollectionSize size = collection_size(cursor->collection);
    return (CollectionPlace){cursor->index, size.seen, size.is_complete};
}

UnfinishedWork editor_unfinished_work(const Editor *editor) {
    return upkeep_unfinished_work(workspace_upkeep(editor->workspace));
}

bool editor_is_autosave_failing(const Editor *editor) {
    return autosave_is_failing(workspace_autosave(editor->workspace));
}

const char *editor_unsaved_notice(const Editor *editor) {
    const char *notice = autosave_describe_unsaved(workspace_autosave(editor->workspace));
    const size_t others = left_puzzles_count(workspace_left_puzzles(editor->workspace));
    if (notice != NULL || others == 0) {
        return notice;
    }
    return others == 1 ? "Another not saved" : "Others not saved";
}

bool editor_describe_file_task(const Editor *editor, GString *out) {
    const bool is_described = tasks_describe(workspace_tasks(editor->workspace), out);
    g_string_append(out, is_described ? "  Esc stops" : "");
    return is_described;
}

Message editor_message(const Editor *editor) {
    return messages_current(editor->messages);
}

bool editor_describe_task(const Editor *editor, GString *out) {
    if (jobs_describe(editor->jobs, out)) {
        g_string_append(out, editor->has_quit ? "  Quitting after this; Esc cancels it"
                                              : "  Esc cancels");
    } else if (editor->awaiting_digit != NULL) {
        g_string_append_printf(out, "%s: press a digit", editor->awaiting_digit->summary);
    } else if (tool_is_active(editor->tool)) {
        tool_describe(editor->tool, out);
    } else if (editor->cursor.moves != MOVES_CLEAR) {
        g_string_append_printf(out,
                               editor_is_selecting(editor)
                                   ? "Selecting: move to add cells; %s moves without adding"
                                   : "Moving: %s adds cells again",
                               editor_key(editor, "select").text);
    } else {
        return editor_describe_file_task(editor, out);
    }
    return true;
}

bool editor_is_selecting(const Editor *editor) {
    return editor->cursor.moves == MOVES_EXTEND;
}

bool editor_awaits_colour(const Editor *editor) {
    return editor->awaiting_digit != NULL &&
           strcmp(editor->awaiting_digit->name, "mark-colour") == 0;
}

int editor_picked_digit(const Editor *editor) {
    return editor->picked_digit;
}

void editor_append_symbols(const Editor *editor, DigitSet digits, GString *out) {
    while (digits != 0) {
        g_string_append_c(out, editor_symbol(editor, digit_set_pop(&digits)));
    }
}
