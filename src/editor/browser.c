#include "browsing.h"

#include "dialogs.h"
#include "keeper.h"
#include "message.h"
#include "opening.h"
#include "sudoku/base/memory.h"
#include "sudoku/base/path.h"

#include <stdlib.h>
#include <string.h>

/* More rows than any screen shows on one side of the selection. */
enum {
    WINDOW_MARGIN = 100
};

static void close_collection(Browser *browser) {
    collection_close(browser->collection);
    free(browser->file);
    browser->collection = NULL;
    browser->file = NULL;
}

void browser_free(Browser *browser) {
    browser_clear_rows(browser);
    close_collection(browser);
    free(browser->rows);
    free(browser->folder);
    *browser = (Browser){0};
}

static const BrowserRow *selected_row(const Browser *browser) {
    return browser_row(browser, browser->selected);
}

static bool window_is_stale(const Browser *browser) {
    const uint64_t end = browser->first + browser->row_count;
    const bool has_more = end < browser->total || !collection_size(browser->collection).is_complete;
    return (browser->first > 0 && browser->selected < browser->first + WINDOW_MARGIN) ||
           (has_more && browser->selected + WINDOW_MARGIN >= end);
}

static void select_row(Editor *editor, uint64_t index) {
    Browser *browser = &editor->browser;
    browser->selected = index < browser->total || browser->total == 0 ? index : browser->total - 1;
    if (browser->collection != NULL && window_is_stale(browser)) {
        browser_list_puzzles(editor);
    }
    browser_preview(editor);
}

/* Takes the folder, and selects the entry called `name` if there is one. */
static void show_folder(Editor *editor, char *folder, const char *name) {
    Browser *browser = &editor->browser;
    char *wanted = g_strdup(name);
    close_collection(browser);
    free(browser->folder);
    browser->folder = folder;
    browser_list_folder(editor);
    size_t found = 0;
    for (size_t index = 0; index < browser->row_count; index++) {
        found = strcmp(browser->rows[index].name, wanted) == 0 ? index : found;
    }
    select_row(editor, found);
    free(wanted);
}

static void show_tab(Editor *editor, BrowserTab tab) {
    Browser *browser = &editor->browser;
    const char *file = editor->series.path;
    browser_free(browser);
    browser->tab = tab;
    if (tab == TAB_SAVED) {
        browser_list_saved(editor);
        select_row(editor, 0);
    } else if (tab == TAB_PACKS) {
        show_folder(editor, g_strdup(editor->packs_folder), file != NULL ? path_name(file) : "");
    } else {
        show_folder(editor, path_resolve("."), file != NULL ? path_name(file) : "");
    }
}

void browser_open(Editor *editor, const char *folder) {
    Browser *browser = &editor->browser;
    editor->screen = SCREEN_BROWSER;
    if (folder != NULL) {
        browser_free(browser);
        browser->tab = TAB_FILES;
        show_folder(editor, path_resolve(folder), "");
        return;
    }
    keeper_flush(editor);
    show_tab(editor, TAB_SAVED);
    if (browser->total == 0) {
        show_tab(editor, editor->packs_folder != NULL ? TAB_PACKS : TAB_FILES);
    }
}

static void leave(Editor *editor) {
    editor->screen = SCREEN_GRID;
    browser_free(&editor->browser);
}

static void go_up(Editor *editor) {
    Browser *browser = &editor->browser;
    if (browser->file != NULL) {
        show_folder(editor, g_strdup(browser->folder), path_name(browser->file));
    } else if (browser->tab == TAB_FILES) {
        show_folder(editor, g_path_get_dirname(browser->folder), path_name(browser->folder));
    }
}

static void open_file(Editor *editor, const char *path, uint64_t number) {
    Error error;
    if (editor_open_file(editor, path, (OpenOptions){.number = number}, &error)) {
        leave(editor);
    } else {
        editor_fail_at(editor, path_name(path), &error);
    }
}

static void enter_collection(Editor *editor, const char *path) {
    Browser *browser = &editor->browser;
    Error error;
    browser->collection = collection_open_file(path, NULL, &error);
    if (browser->collection == NULL) {
        editor_fail_at(editor, path_name(path), &error);
        return;
    }
    browser->file = path_resolve(path);
    const Series *series = &editor->series;
    browser->selected =
        series->path != NULL && strcmp(series->path, browser->file) == 0 ? series->index : 0;
    browser_list_puzzles(editor);
    select_row(editor, browser->selected);
}

static void open_saved(Editor *editor, const BrowserRow *row) {
    const AutosaveEntry entry = row->entry;
    Error error;
    if (entry.label.id == editor->keeper.id || opening_load_saved(editor, &entry, &error)) {
        leave(editor);
    } else {
        editor_fail(editor, "%s", error.message);
    }
}

static void choose(Editor *editor) {
    Browser *browser = &editor->browser;
    const BrowserRow *row = selected_row(browser);
    if (row == NULL) {
        return;
    }
    if (row->kind == ROW_SAVED) {
        open_saved(editor, row);
    } else if (row->kind == ROW_PUZZLE) {
        open_file(editor, browser->file, browser->selected + 1);
    } else if (strcmp(row->name, "..") == 0) {
        go_up(editor);
    } else if (row->kind == ROW_FOLDER) {
        show_folder(editor, g_build_filename(browser->folder, row->name, NULL), "");
    } else {
        char *path = g_build_filename(browser->folder, row->name, NULL);
        if (row->is_collection) {
            enter_collection(editor, path);
        } else {
            open_file(editor, path, 0);
        }
        free(path);
    }
}

static void delete_selected(Editor *editor) {
    Browser *browser = &editor->browser;
    const BrowserRow *row = selected_row(browser);
    const AutosaveEntry entry = row->entry;
    Error error;
    if (entry.label.id == editor->keeper.id) {
        /* A write still to come would bring it back. */
        keeper_flush(editor);
        keeper_let_go(editor);
    }
    if (!autosave_store_delete(editor->keeper.shelf, &entry, &error)) {
        editor_fail(editor, "Cannot delete it: %s", error.message);
        return;
    }
    editor_say(editor, "Deleted %s", row->label->str);
    browser_list_saved(editor);
    select_row(editor, browser->total > 0 ? browser->selected : 0);
}

void browser_press(Editor *editor, Key key) {
    Browser *browser = &editor->browser;
    uint64_t selected = browser->selected;
    if (key == KEY_LINE_END && browser->collection != NULL) {
        browser->total =
            collection_count(browser->collection, budget_make(BUDGET_UNLIMITED, NULL)).seen;
    }
    if (browser->is_confirming_delete) {
        browser->is_confirming_delete = false;
        if (key == 'y') {
            delete_selected(editor);
        }
    } else if (dialog_move(editor, key, browser->total > 0 ? browser->total - 1 : 0, &selected)) {
        select_row(editor, selected);
    } else if (key == KEY_RETURN || key == KEY_ARROW_RIGHT || key == 'l') {
        choose(editor);
    } else if (key == KEY_ERASE || key == KEY_ARROW_LEFT || key == 'h') {
        go_up(editor);
    } else if ((key & ~(Key)KEY_MOD_SHIFT) == KEY_TAB) {
        show_tab(editor, (browser->tab + (key == KEY_TAB ? 1U : TAB_COUNT - 1U)) % TAB_COUNT);
    } else if (key == 'd' || key == KEY_DELETE) {
        browser->is_confirming_delete = browser->tab == TAB_SAVED && browser->total > 0;
    } else if (key == ':') {
        leave(editor);
        command_run(editor, "prompt");
    } else if (dialog_is_closed_by(key) || key == 'o') {
        leave(editor);
    }
}

/* The first click on a row previews it, and the second opens it. */
void browser_click(Editor *editor, Target target) {
    Browser *browser = &editor->browser;
    browser->is_confirming_delete = false;
    if (target.kind == TARGET_TAB && target.value < TAB_COUNT) {
        show_tab(editor, (BrowserTab)target.value);
    } else if (target.kind == TARGET_ROW && target.value == browser->selected) {
        choose(editor);
    } else if (target.kind == TARGET_ROW && browser->total > 0) {
        select_row(editor, target.value);
    }
}
