/* Commands that open another puzzle. */
#include "browsing.h"
#include "commands.h"
#include "dialogs.h"
#include "keeper.h"
#include "message.h"
#include "opening.h"
#include "series.h"
#include "sudoku/base/clock.h"
#include "sudoku/base/path.h"
#include "sudoku/store/file.h"
#include "words.h"

#include <stdlib.h>

enum {
    PRUNE_DAYS = 90,
    DAY_MS = 24 * 60 * 60 * 1000
};

bool command_open(Editor *editor, const Call *call) {
    if (!opening_may_leave(editor, call)) {
        return false;
    }
    char *path = path_expand(call->argument);
    Error error;
    bool is_open = true;
    if (path[0] == '\0' || file_is_folder(path)) {
        browser_open(editor, path[0] == '\0' ? NULL : path);
    } else {
        is_open = editor_open_file(editor, path, (OpenOptions){0}, &error) ||
                  editor_fail_at(editor, call->argument, &error);
    }
    free(path);
    return is_open;
}

bool command_resume(Editor *editor, const Call *call) {
    Error error;
    return opening_may_leave(editor, call) &&
           (editor_resume(editor, &error) || editor_fail(editor, "%s", error.message));
}

static bool go_to_puzzle(Editor *editor, uint64_t index, int direction) {
    Series *series = &editor->series;
    const uint64_t before = series->index;
    Puzzle puzzle = {0};
    Error error;
    series->index = index;
    if (series_read(editor, series, direction, &puzzle, &error)) {
        opening_continue(editor, &puzzle);
        return true;
    }
    series->index = before;
    return editor_fail_at(editor, series->path != NULL ? path_name(series->path) : "Pasted text",
                          &error);
}

static bool has_collection(Editor *editor) {
    series_refresh(editor);
    const Collection *collection = editor->series.collection;
    if (collection != NULL && collection_size(collection).seen > 1) {
        return true;
    }
    editor_say(editor, "This puzzle is not part of a collection. %s opens one",
               editor_key(editor, "open").text);
    return false;
}

bool command_step_puzzle(Editor *editor, const Call *call) {
    if (!has_collection(editor)) {
        return false;
    }
    const CollectionSize size = collection_size(editor->series.collection);
    const uint64_t index = editor->series.index;
    const bool is_next = call->command->variant == DIRECTION_RIGHT;
    if (is_next ? size.is_complete && index + 1 >= size.seen : index == 0) {
        return editor_say(editor, "This is the %s puzzle", is_next ? "last" : "first");
    }
    return opening_may_leave(editor, call) &&
           go_to_puzzle(editor, is_next ? index + 1 : index - 1, is_next ? 1 : -1);
}

bool command_puzzle(Editor *editor, const Call *call) {
    uint64_t number = 0;
    if (!word_to_number(call->argument, UINT64_MAX, &number) || number == 0) {
        return editor_fail(editor, "Give the puzzle's number, from 1");
    }
    return has_collection(editor) && opening_may_leave(editor, call) &&
           go_to_puzzle(editor, number - 1, 0);
}

static bool revert_to(Editor *editor, const Puzzle *stored) {
    Puzzle *puzzle = &editor->document.puzzle;
    if (stored->rules->size != puzzle->rules->size) {
        return editor_fail(editor, "The file now holds a puzzle of another size; :e opens it");
    }
    document_set_position(&editor->document, stored);
    document_commit(&editor->document, "revert");
    puzzle->origin.fingerprint = stored->origin.fingerprint;
    puzzle->origin.saved_revision = puzzle->history->current;
    editor->keeper.file_clues = puzzle_clue_fingerprint(stored);
    keeper_touch(editor);
    return editor_say(editor, "This is the file's version. %s undoes that",
                      editor_key(editor, "undo").text);
}

bool command_revert(Editor *editor, const Call *call) {
    (void)call;
    const Origin *origin = &editor->document.puzzle.origin;
    if (origin->path == NULL) {
        return editor_fail(editor, "This puzzle has no file");
    }
    Series series;
    Puzzle stored = {0};
    Error error;
    bool is_read = series_open_file(&series, origin->path, editor->series.from, &error);
    series.index = origin->index;
    is_read = is_read && series_read(editor, &series, 0, &stored, &error);
    const bool is_done = is_read ? revert_to(editor, &stored)
                                 : editor_fail_at(editor, path_name(origin->path), &error);
    puzzle_free(&stored);
    series_close(&series);
    return is_done;
}

/* Counts the autosaves that have not changed for `days`, and deletes them if `deletes`. */
static size_t sweep(Editor *editor, uint64_t days, bool deletes) {
    AutosaveListing listing = autosave_store_list(editor->keeper.shelf);
    size_t count = 0;
    for (size_t index = 0; index < listing.count; index++) {
        const AutosaveEntry *entry = &listing.entries[index];
        count += entry->label.id != editor->keeper.id &&
                 clock_wall_ms() - entry->saved_at_ms >= (int64_t)days * DAY_MS &&
                 (!deletes || autosave_store_delete(editor->keeper.shelf, entry, NULL));
    }
    autosave_listing_free(&listing);
    return count;
}

bool command_prune(Editor *editor, const Call *call) {
    uint64_t days = PRUNE_DAYS;
    if (call->argument[0] != '\0' && !word_to_number(call->argument, UINT16_MAX, &days)) {
        return editor_fail(editor, "Give a number of days");
    }
    const size_t count = sweep(editor, days, call->is_forced);
    if (call->is_forced) {
        return editor_say(editor, "Deleted %zu autosave%s", count, plural(count));
    }
    if (count == 0) {
        return editor_say(editor, "No autosave is older than %u days", (unsigned)days);
    }
    Menu *menu = menu_open(editor, "Delete old autosaves?");
    g_string_append_printf(menu->text,
                           "%zu, solved or not, had no change for %u days. This cannot be undone.",
                           count, (unsigned)days);
    menu_add_cancel(menu);
    menu_add(menu, 'd', "Delete them", "", "prune! %u", (unsigned)days);
    return true;
}
