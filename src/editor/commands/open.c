/* Commands that open another puzzle. */
#include "commands/dialogs.h"
#include "commands/handlers.h"
#include "input/words.h"
#include "screens/menu.h"
#include "state.h"
#include "sudoku/base/clock.h"
#include "sudoku/base/path.h"

enum {
    PRUNE_DAYS = 90,
    DAY_MS = 24 * 60 * 60 * 1000
};

bool command_open(Editor *editor, const Call *call) {
    if (!dialog_may_leave(editor, call)) {
        return false;
    }
    g_autofree char *path = path_expand(call->argument);
    Error error;
    bool is_open = true;
    if (path[0] == '\0' || g_file_test(path, G_FILE_TEST_IS_DIR)) {
        editor->screen = SCREEN_BROWSER;
        browser_start(editor->browser, path[0] == '\0' ? NULL : path);
    } else {
        is_open = workspace_open_file(editor->workspace, path, (OpenOptions){0}, &error) ||
                  message_fail_at(editor->messages, call->argument, &error);
    }
    return is_open;
}

bool command_resume(Editor *editor, const Call *call) {
    Error error;
    return dialog_may_leave(editor, call) && (workspace_resume(editor->workspace, &error) ||
                                              message_fail(editor->messages, "%s", error.message));
}

static bool go_to_puzzle(Editor *editor, uint64_t index, SkipDirection skip) {
    CollectionCursor *place = workspace_collection(editor->workspace);
    const uint64_t before = place->index;
    Puzzle puzzle = {0};
    Error error;
    place->index = index;
    if (collection_cursor_read(place, skip, editor->messages, &puzzle, &error)) {
        workspace_continue(editor->workspace, &puzzle);
        return true;
    }
    place->index = before;
    return message_fail_at(editor->messages,
                           place->path != NULL ? path_name(place->path) : "Pasted text", &error);
}

static bool has_collection(Editor *editor) {
    workspace_refresh_collection(editor->workspace);
    if (editor_collection_place(editor).count > 1) {
        return true;
    }
    message_say(editor->messages, "This puzzle is not part of a collection. {open} opens one");
    return false;
}

bool command_step_puzzle(Editor *editor, const Call *call) {
    if (!has_collection(editor)) {
        return false;
    }
    const CollectionPlace place = editor_collection_place(editor);
    const uint64_t index = place.index;
    const bool is_next = call->command->variant == DIRECTION_RIGHT;
    if (is_next ? place.is_count_complete && index + 1 >= place.count : index == 0) {
        return message_say(editor->messages, "This is the %s puzzle", is_next ? "last" : "first");
    }
    return dialog_may_leave(editor, call) && go_to_puzzle(editor, is_next ? index + 1 : index - 1,
                                                          is_next ? SKIP_FORWARD : SKIP_BACK);
}

bool command_puzzle(Editor *editor, const Call *call) {
    uint64_t number = 0;
    if (!word_to_number(call->argument, UINT64_MAX, &number) || number == 0) {
        return message_fail(editor->messages, "Give the puzzle's number, from 1");
    }
    return has_collection(editor) && dialog_may_leave(editor, call) &&
           go_to_puzzle(editor, number - 1, SKIP_NEVER);
}

static bool revert_to(Editor *editor, const Puzzle *stored) {
    Puzzle *puzzle = &editor->document.puzzle;
    if (stored->rules->size != puzzle->rules->size) {
        return message_fail(editor->messages,
                            "The file now holds a puzzle of another size; :e opens it");
    }
    document_set_position(&editor->document, stored);
    document_commit(&editor->document, "revert");
    puzzle->origin.fingerprint = stored->origin.fingerprint;
    puzzle->origin.saved_revision = puzzle->history->current;
    autosave_note_file(workspace_autosave(editor->workspace), stored);
    autosave_note_change(workspace_autosave(editor->workspace));
    return message_say(editor->messages, "This is the file's version. {undo} undoes that");
}

bool command_revert(Editor *editor, const Call *call) {
    (void)call;
    const Origin *origin = &editor->document.puzzle.origin;
    if (origin->path == NULL) {
        return message_fail(editor->messages, "This puzzle has no file");
    }
    CollectionCursor place;
    Puzzle stored = {0};
    Error error;
    bool is_read = collection_cursor_open(&place, origin->path,
                                          workspace_collection(editor->workspace)->from, &error);
    place.index = origin->index;
    is_read =
        is_read && collection_cursor_read(&place, SKIP_NEVER, editor->messages, &stored, &error);
    const bool is_done = is_read
                             ? revert_to(editor, &stored)
                             : message_fail_at(editor->messages, path_name(origin->path), &error);
    puzzle_free(&stored);
    collection_cursor_close(&place);
    return is_done;
}

/* Counts the autosaves that have not changed for `days`, and deletes them if `deletes`. */
static size_t prune_older_than(Editor *editor, uint64_t days, bool deletes) {
    const AutosavePolicy *autosave = workspace_autosave(editor->workspace);
    AutosaveListing listing = autosave_store_list(autosave_store_of(autosave));
    size_t count = 0;
    for (size_t index = 0; index < listing.count; index++) {
        const AutosaveEntry *entry = &listing.entries[index];
        count += !autosave_is_open(autosave, entry->label) &&
                 clock_wall_ms() - entry->saved_at_ms >= (int64_t)days * DAY_MS &&
                 (!deletes || autosave_store_delete(autosave_store_of(autosave), entry, NULL));
    }
    autosave_listing_free(&listing);
    return count;
}

bool command_prune(Editor *editor, const Call *call) {
    uint64_t days = PRUNE_DAYS;
    if (call->argument[0] != '\0' && !word_to_number(call->argument, UINT16_MAX, &days)) {
        return message_fail(editor->messages, "Give a number of days");
    }
    const size_t count = prune_older_than(editor, days, call->is_forced);
    if (call->is_forced) {
        return message_say(editor->messages, "Deleted %zu autosave%s", count, plural(count));
    }
    if (count == 0) {
        return message_say(editor->messages, "No autosave is older than %u days", (unsigned)days);
    }
    Menu *menu = dialog_open_menu(editor, "Delete old autosaves?");
    g_string_append_printf(menu->text,
                           "%zu, solved or not, had no change for %u days. This cannot be undone.",
                           count, (unsigned)days);
    menu_add_cancel(menu);
    menu_add(menu, 'd', "Delete them", "", "prune! %u", (unsigned)days);
    return true;
}
