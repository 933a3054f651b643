/* Moves through the browser, and opens or deletes what is chosen. */
#include "screens/browser.h"

#include "screens/browser_rows.h"
#include "screens/scrolling.h"
#include "sudoku/base/memory.h"
#include "sudoku/base/path.h"

#include <stdlib.h>
#include <string.h>

/* More rows than any screen shows on one side of the selection. */
enum {
    WINDOW_MARGIN = 100
};

struct Browser {
    Workspace *workspace;
    RowSource source;
    const Viewport *viewport;
    BrowserList list;
    Collection *collection; /* that of `list.file` */
};

Browser *browser_create(Workspace *workspace, Messages *messages, const Viewport *viewport) {
    Browser *browser = memory_allocate(1, sizeof(Browser));
    *browser = (Browser){.workspace = workspace,
                         .source = {workspace_autosave(workspace), messages},
                         .viewport = viewport,
                         .list = browser_rows_make(TAB_SAVED)};
    return browser;
}

static void close_collection(Browser *browser) {
    g_clear_pointer(&browser->collection, collection_close);
    g_clear_pointer(&browser->list.file, g_free);
}

void browser_free(Browser *browser) {
    close_collection(browser);
    browser_rows_free(&browser->list);
    free(browser);
}

const BrowserList *browser_list(const Browser *browser) {
    return &browser->list;
}

static void reset(Browser *browser, BrowserTab tab) {
    close_collection(browser);
    browser_rows_free(&browser->list);
    browser->list = browser_rows_make(tab);
}

static bool window_is_stale(const Browser *browser) {
    const BrowserList *list = &browser->list;
    const uint64_t end = list->first + list->rows->len;
    const bool has_more = end < list->total || !collection_size(browser->collection).is_complete;
    return (list->first > 0 && list->selected < list->first + WINDOW_MARGIN) ||
           (has_more && list->selected + WINDOW_MARGIN >= end);
}

static void select_row(Browser *browser, uint64_t index) {
    BrowserList *list = &browser->list;
    list->selected = index < list->total || list->total == 0 ? index : list->total - 1;
    if (browser->collection != NULL && window_is_stale(browser)) {
        browser_rows_list_puzzles(list, browser->source, browser->collection);
    }
    browser_rows_preview(list, browser->source, browser->viewport->screen_rows);
}

/* Takes the folder, and selects the entry called `name` if there is one. */
static void show_folder(Browser *browser, char *folder, const char *name) {
    BrowserList *list = &browser->list;
    g_autofree char *wanted = g_strdup(name);
    close_collection(browser);
    free(list->folder);
    list->folder = folder;
    browser_rows_list_folder(list, browser->source);
    size_t found = 0;
    for (size_t index = 0; index < list->total; index++) {
        found = strcmp(browser_row(list, index)->name, wanted) == 0 ? index : found;
    }
    select_row(browser, found);
}

static void show_tab(Browser *browser, BrowserTab tab) {
    const char *file = workspace_collection(browser->workspace)->path;
    const char *name = file != NULL ? path_name(file) : "";
    reset(browser, tab);
    if (tab == TAB_SAVED) {
        browser_rows_list_saved(&browser->list, browser->source);
        select_row(browser, 0);
    } else if (tab == TAB_PACKS) {
        show_folder(browser, g_strdup(workspace_packs_folder(browser->workspace)), name);
    } else {
        show_folder(browser, path_resolve("."), name);
    }
}

void browser_start(Browser *browser, const char *folder) {
    if (folder != NULL) {
        reset(browser, TAB_FILES);
        show_folder(browser, path_resolve(folder), "");
        return;
    }
    autosave_flush(browser->source.autosave);
    show_tab(browser, TAB_SAVED);
    if (browser->list.total == 0) {
        const bool has_packs = workspace_packs_folder(browser->workspace) != NULL;
        show_tab(browser, has_packs ? TAB_PACKS : TAB_FILES);
    }
}

/* Lets go of the rows, and answers with the command line. */
static const char *leave(Browser *browser, const char *command) {
    reset(browser, TAB_SAVED);
    return command;
}

static void go_up(Browser *browser) {
    const BrowserList *list = &browser->list;
    if (list->file != NULL) {
        show_folder(browser, g_strdup(list->folder), path_name(list->file));
    } else if (list->tab == TAB_FILES) {
        show_folder(browser, g_path_get_dirname(list->folder), path_name(list->folder));
    }
}

static bool open_file(Browser *browser, const char *path, uint64_t number) {
    Error error;
    return workspace_open_file(browser->workspace, path, (OpenOptions){.number = number}, &error) ||
           message_fail_at(browser->source.messages, path_name(path), &error);
}

static bool open_saved(Browser *browser, const AutosaveEntry *entry) {
    Error error;
    return autosave_is_open(browser->source.autosave, entry->label) ||
           workspace_open_autosave(browser->workspace, entry, &error) ||
           message_fail(browser->source.messages, "%s", error.message);
}

static void enter_collection(Browser *browser, const char *path) {
    BrowserList *list = &browser->list;
    Error error;
    browser->collection = collection_open_file(path, NULL, &error);
    if (browser->collection == NULL) {
        message_fail_at(browser->source.messages, path_name(path), &error);
        return;
    }
    list->file = path_resolve(path);
    const CollectionCursor *open = workspace_collection(browser->workspace);
    list->selected = g_strcmp0(open->path, list->file) == 0 ? open->index : 0;
    browser_rows_list_puzzles(list, browser->source, browser->collection);
    select_row(browser, list->selected);
}

/* Returns whether a puzzle was opened. */
static bool choose(Browser *browser) {
    const BrowserList *list = &browser->list;
    const BrowserRow *row = browser_row(list, list->selected);
    if (row == NULL) {
        return false;
    }
    if (row->kind == ROW_SAVED) {
        return open_saved(browser, &row->entry);
    }
    if (row->kind == ROW_PUZZLE) {
        return open_file(browser, list->file, list->selected + 1);
    }
    g_autofree char *path = g_build_filename(list->folder, row->name, NULL);
    if (strcmp(row->name, "..") == 0) {
        go_up(browser);
    } else if (row->kind == ROW_FOLDER) {
        show_folder(browser, g_steal_pointer(&path), "");
    } else if (row->is_collection) {
        enter_collection(browser, path);
    } else {
        return open_file(browser, path, 0);
    }
    return false;
}

static void delete_selected(Browser *browser) {
    BrowserList *list = &browser->list;
    const BrowserRow *row = browser_row(list, list->selected);
    AutosavePolicy *autosave = browser->source.autosave;
    Error error;
    if (autosave_is_open(autosave, row->entry.label)) {
        /* A write still to come would bring it back. */
        autosave_flush(autosave);
        autosave_let_go(autosave);
    }
    if (!autosave_store_delete(autosave_store_of(autosave), &row->entry, &error)) {
        message_fail(browser->source.messages, "Cannot delete it: %s", error.message);
        return;
    }
    message_say(browser->source.messages, "Deleted %s", row->label->str);
    browser_rows_list_saved(list, browser->source);
    select_row(browser, list->total > 0 ? list->selected : 0);
}

const char *browser_press(Browser *browser, Key key) {
    BrowserList *list = &browser->list;
    uint64_t selected = list->selected;
    if (key == KEY_LINE_END && browser->collection != NULL) {
        list->total =
            collection_count(browser->collection, budget_make(BUDGET_UNLIMITED, NULL)).seen;
    }
    const uint64_t last = list->total > 0 ? list->total - 1 : 0;
    if (list->is_confirming_delete) {
        list->is_confirming_delete = false;
        if (key == 'y') {
            delete_selected(browser);
        }
    } else if (scrolling_move(key, browser->viewport->page_rows, last, &selected)) {
        select_row(browser, selected);
    } else if (key == KEY_RETURN || key == KEY_ARROW_RIGHT || key == 'l') {
        return choose(browser) ? leave(browser, "") : NULL;
    } else if (key == KEY_ERASE || key == KEY_ARROW_LEFT || key == 'h') {
        go_up(browser);
    } else if ((key & ~(Key)KEY_MOD_SHIFT) == KEY_TAB) {
        show_tab(browser, (list->tab + (key == KEY_TAB ? 1U : TAB_COUNT - 1U)) % TAB_COUNT);
    } else if (key == 'd' || key == KEY_DELETE) {
        list->is_confirming_delete = list->tab == TAB_SAVED && list->total > 0;
    } else if (key == ':' || key == 'o' || scrolling_is_closed_by(key)) {
        return leave(browser, key == ':' ? "prompt" : "");
    }
    return NULL;
}

/* The first click on a row previews it, and the second opens it. */
const char *browser_click(Browser *browser, Target target) {
    BrowserList *list = &browser->list;
    list->is_confirming_delete = false;
    if (target.kind == TARGET_TAB && target.value < TAB_COUNT) {
        show_tab(browser, (BrowserTab)target.value);
    } else if (target.kind == TARGET_ROW && target.value == list->selected) {
        return choose(browser) ? leave(browser, "") : NULL;
    } else if (target.kind == TARGET_ROW && list->total > 0) {
        select_row(browser, target.value);
    }
    return NULL;
}
