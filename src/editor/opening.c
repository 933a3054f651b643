#include "opening.h"

#include "continuing.h"
#include "dialogs.h"
#include "keeper.h"
#include "message.h"
#include "series.h"
#include "settle.h"
#include "sudoku/base/memory.h"
#include "sudoku/base/path.h"
#include "sudoku/store/file.h"

#include <stdlib.h>

/* Past this many unfinished puzzles the greeting suggests clearing some out. */
enum {
    CROWDED_SHELF = 200
};

bool opening_is_safe(Editor *editor) {
    const Keeper *keeper = &editor->keeper;
    if (keeper->is_kept) {
        keeper_hand_over(editor);
    }
    return !keeper->is_kept || !keeper->is_failing || !editor_is_modified(editor);
}

bool opening_may_leave(Editor *editor, const Call *call) {
    if (call->is_forced || opening_is_safe(editor)) {
        return true;
    }
    Menu *menu = menu_open(editor, "This puzzle is not saved");
    g_string_append(menu->text, "Autosave is not working, so leaving it would lose your work.");
    menu_add(menu, 's', "Save it to a file", "", "write");
    menu_add(menu, 'd', "Discard it", "", "%s! %s", call->command->name, call->argument);
    menu_add_cancel(menu);
    return false;
}

static void replace_document(Editor *editor, Puzzle *puzzle) {
    keeper_let_go(editor);
    document_free(&editor->document);
    editor->document = document_open(puzzle);
    editor->document_count++;
    editor->keeper.file_clues = puzzle_clue_fingerprint(&editor->document.puzzle);
    editor->keeper.saved_elapsed_ms = editor->document.puzzle.session.elapsed_ms;
    editor->selecting = MOVES_CLEAR;
    editor->drawing.is_active = false;
    editor->awaiting_digit = NULL;
    editor_restart_watching(editor);
}

void opening_start_blank(Editor *editor, const Layout *layout, const char *path) {
    const Rules *rules = rules_create(layout, NULL);
    Puzzle puzzle = puzzle_make(rules);
    rules_release(rules);
    captions_set(&puzzle.captions, CAPTION_AUTHOR, editor->default_author);
    puzzle.session.mode = MODE_EDIT;
    puzzle.origin.path = path == NULL ? NULL : path_resolve(path);
    puzzle.origin.fingerprint = puzzle_work_fingerprint(&puzzle);
    series_attach(editor, (Series){0});
    replace_document(editor, &puzzle);
}

void opening_start_puzzle(Editor *editor, Puzzle *puzzle) {
    puzzle->origin.fingerprint = puzzle_work_fingerprint(puzzle);
    series_attach(editor, (Series){0});
    replace_document(editor, puzzle);
    keeper_keep(editor);
}

/* If another running copy has the autosave, this one works on a copy under an id of its own. */
static void take_over(Editor *editor, AutosaveLabel label, Puzzle *saved) {
    replace_document(editor, saved);
    Keeper *keeper = &editor->keeper;
    keeper->file_clues = label.key;

    if (autosave_store_claim(keeper->shelf, label.id)) {
        keeper->id = label.id;
        keeper->is_kept = true;
        keeper_touch(editor);
    } else {
        editor_tell(editor, TONE_WARNING,
                    "This puzzle is open in another sudoku-tui, so you are working on a copy");
    }
}

void opening_continue(Editor *editor, Puzzle *opened) {
    Continuation found = continuing_look_up(editor, opened);
    const bool continues =
        found.kind == CONTINUATION_FOUND || found.kind == CONTINUATION_NEWER_THAN_FILE;
    if (found.kind == CONTINUATION_NEWER_THAN_FILE && !found.file_is_on_shelf) {
        continuing_shelve_file_version(editor, opened);
    }
    const bool takes_autosave = found.kind == CONTINUATION_FOUND
                                    ? continuing_move_origin(&found.puzzle, opened)
                                    : continues;
    Puzzle *shown = continues ? &found.puzzle : opened;
    shown->session.mode = MODE_SOLVE;
    shown->session.is_paused = false;
    if (takes_autosave) {
        take_over(editor, found.label, shown);
    } else {
        replace_document(editor, shown);
    }
    continuing_report(editor, found.kind);
    puzzle_free(&found.puzzle);
    puzzle_free(opened);
}

bool opening_load_saved(Editor *editor, const AutosaveEntry *entry, Error *error) {
    Puzzle saved = {0};
    keeper_flush(editor);
    if (!autosave_store_load(editor->keeper.shelf, entry, &saved, error)) {
        return false;
    }
    Series series = {0};
    if (saved.origin.path != NULL && series_open_file(&series, saved.origin.path, NULL, NULL)) {
        series.index = saved.origin.index;
    }
    series_attach(editor, series);
    take_over(editor, entry->label, &saved);
    return true;
}

bool editor_resume(Editor *editor, Error *error) {
    AutosaveListing listing = autosave_store_list(editor->keeper.shelf);
    bool is_open = false;
    error_set(error, "there is no unfinished work to resume");
    for (size_t index = 0; !is_open && index < listing.count; index++) {
        const AutosaveEntry *entry = &listing.entries[index];
        if (entry->label.state != WORK_SOLVED) {
            is_open = opening_load_saved(editor, entry, error) || !editor_notify(editor, error);
        }
    }
    autosave_listing_free(&listing);
    return is_open;
}

void editor_greet(Editor *editor) {
    AutosaveListing listing = autosave_store_list(editor->keeper.shelf);
    size_t count = 0;
    for (size_t index = 0; index < listing.count; index++) {
        count += listing.entries[index].label.state == WORK_UNFINISHED;
    }
    autosave_listing_free(&listing);
    if (count > 0) {
        editor_say(editor, "%zu unfinished puzzle%s: press %s to continue, or start with --resume",
                   count, plural(count), editor_key(editor, "open").text);
    }
    if (count > CROWDED_SHELF) {
        editor_tell(editor, TONE_WARNING, ":prune clears out the ones you have long left alone");
    }
}

/* Takes the series. */
static bool open_series(Editor *editor, Series series, OpenOptions options, Error *error) {
    Puzzle puzzle = {0};
    series.index = options.number > 0 ? options.number - 1 : 0;
    if (!series_read(editor, &series, options.number == 0, &puzzle, error)) {
        series_close(&series);
        return false;
    }
    series_attach(editor, series);
    opening_continue(editor, &puzzle);
    return true;
}

static bool start_new_file(Editor *editor, const char *path, unsigned size, Error *error) {
    char *folder = g_path_get_dirname(path);
    const bool has_folder = file_is_folder(folder);
    free(folder);
    if (!has_folder) {
        return error_set(error, "no such file, and no such folder to put it in");
    }
    const Layout layout = layout_classic(size > 0 ? size : GRID_DEFAULT_SIZE);
    opening_start_blank(editor, &layout, path);
    Continuation found = continuing_look_up(editor, &editor->document.puzzle);
    if (found.kind != CONTINUATION_NONE) {
        take_over(editor, found.label, &found.puzzle);
    }
    return editor_say(editor, "%s is a new file%s. %s saves it", path_name(path),
                      found.kind != CONTINUATION_NONE ? ", continued from its autosave" : "",
                      editor_key(editor, "write").text);
}

bool editor_open_file(Editor *editor, const char *path, OpenOptions options, Error *error) {
    if (file_is_missing(path)) {
        return start_new_file(editor, path, options.size, error);
    }
    Series series;
    return series_open_file(&series, path, options.from, error) &&
           open_series(editor, series, options, error);
}

bool editor_open_bytes(Editor *editor, GString *bytes, OpenOptions options, Error *error) {
    const Series series = {.collection = collection_open_bytes(bytes, options.from)};
    if (!open_series(editor, series, options, error)) {
        return false;
    }
    keeper_keep(editor);
    return true;
}
