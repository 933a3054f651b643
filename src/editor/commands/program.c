/* Commands that open the prompt, redraw, suspend and quit. */
#include "commands/dialogs.h"
#include "commands/handlers.h"
#include "screens/menu.h"
#include "state.h"
#include "sudoku/base/path.h"

bool command_prompt(Editor *editor, const Call *call) {
    g_autofree char *start =
        g_strconcat(call->argument, call->argument[0] == '\0' ? "" : " ", NULL);
    return dialog_open_prompt(editor, start);
}

bool command_suspend(Editor *editor, const Call *call) {
    (void)call;
    editor->requests.suspend = true;
    return true;
}

bool command_redraw(Editor *editor, const Call *call) {
    (void)call;
    editor->requests.redraw = true;
    return true;
}

static bool ask_about_clues(Editor *editor) {
    Menu *menu = dialog_open_menu(editor, "Save before quitting?");
    g_string_append_printf(menu->text, "The givens have changes that %s does not have yet.",
                           path_name(editor->document.puzzle.origin.path));
    menu_add(menu, 'y', "Save and quit", "", "wq");
    menu_add(menu, 'n', "Quit without saving", "the autosave keeps the changes", "quit!");
    menu_add_cancel(menu);
    return false;
}

bool command_quit(Editor *editor, const Call *call) {
    autosave_flush(workspace_autosave(editor->workspace));
    if (!dialog_may_leave(editor, call)) {
        return false;
    }
    if (!call->is_forced && editor_has_unsaved_clues(editor)) {
        return ask_about_clues(editor);
    }
    editor->has_quit = true;
    return true;
}
