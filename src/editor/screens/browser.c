/* Moves through the browser, and opens or deletes what is chosen. */
#include "screens/browser.h"

#include "screens/browser_rows.h"
#include "screens/scrolling.h"
#include "sudoku/base/memory.h"
#include "sudoku/base/path.h"

#include <stdlib.h>
#include <string.h>

/* How many rows a screen is taken to have before it has been drawn. */
enum {
    UNKNOWN_SCREEN_ROWS = 100
};

struct Browser {
    Workspace *workspace;
    RowSource source;
    const Viewport *viewport;
    BrowserList list;
    Collection *collection; /* that of `list.file` */
    uint64_t wanted;        /* the row to select once the list has stopped waiting */
};

/* Does the reading that is too slow to come before a selection. */
typedef struct {
    Task task;
    AutosaveIndex *autosaves;
    Collection *collection; /* may be NULL */
    uint64_t first_unread;
} ReadTask;

Browser *browser_create(Workspace *workspace, Messages *messages, const Viewport *viewport) {
    Browser *browser = memory_allocate(1, sizeof(Browser));
    *browser = (Browser){.workspace = workspace,
                         .source = {workspace_autosave(workspace), messages},
                         .viewport = viewport,
                         .list = browser_rows_make(TAB_SAVED)};
    return browser;
}

static void stop_waiting(Browser *browser) {
    tasks_drop(workspace_tasks(browser->workspace), TASK_BROWSING);
    browser->list.is_waiting = false;
}

static void close_collection(Browser *browser) {
    stop_waiting(browser);
    tasks_drop(workspace_tasks(browser->workspace), TASK_COUNTING_BROWSED);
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

static AutosaveIndex *autosaves_of(const Browser *browser) {
    return autosave_store_index(autosave_store_of(browser->source.autosave));
}

static unsigned reach_of(const Browser *browser) {
    const unsigned rows = browser->viewport->screen_rows;
    return rows > 0 ? rows : UNKNOWN_SCREEN_ROWS;
}

static uint64_t within(uint64_t row, uint64_t total) {
    return total > 0 ? MIN(row, total - 1) : 0;
}

static uint64_t within_collection(const Browser *browser, uint64_t row) {
    const CollectionSize size = collection_size(browser->collection);
    return size.is_complete ? within(row, size.seen) : row;
}

static uint64_t first_unread(const Browser *browser, uint64_t row) {
    return browser_rows_first_unread(&browser->list, within_collection(browser, row),
                                     reach_of(browser));
}

/* The first approach may come upon the end, which moves the row. */
static bool is_within_reach(const Browser *browser, uint64_t row) {
    Budget budget = budget_make(COLLECTION_QUICK_NODES, NULL);
    bool is_near = true;
    for (unsigned attempt = 0; attempt < 2 && is_near && browser->collection != NULL; attempt++) {
        is_near = collection_approach(browser->collection, first_unread(browser, row), &budget);
    }
    return is_near && autosave_index_try_refresh(autosaves_of(browser));
}

/* Selects the row, or the last if there are fewer. False if that would take too long. */
static bool try_to_select(Browser *browser, uint64_t row) {
    BrowserList *list = &browser->list;
    if (!is_within_reach(browser, row)) {
        return false;
    }
    if (browser->collection != NULL) {
        browser_rows_show_puzzles(list, browser->source, browser->collection,
                                  within_collection(browser, row), reach_of(browser));
    } else if (list->tab == TAB_SAVED) {
        browser_rows_show_saved(list, browser->source, row, reach_of(browser));
    }
    list->selected = within(row, list->total);
    browser_rows_preview(list, browser->source, reach_of(browser));
    return true;
}

static void run_reading(Task *task) {
    const ReadTask *reading = (ReadTask *)task;
    Budget budget = task_budget(task);
    if (reading->collection != NULL) {
        collection_report_to(reading->collection, &task->percent);
        collection_approach(reading->collection, reading->first_unread, &budget);
        collection_report_to(reading->collection, NULL);
    }
    autosave_index_refresh(reading->autosaves, &task->is_cancelled);
}

static void select_row(Browser *browser, uint64_t row);

static void finish_reading(Task *task) {
    Browser *browser = task->owner;
    ReadTask *reading = (ReadTask *)task;
    collection_close(browser->collection);
    browser->collection = g_steal_pointer(&reading->collection);
    select_row(browser, browser->wanted);
}

static void release_reading(Task *task) {
    collection_close(((ReadTask *)task)->collection);
}

static void select_row(Browser *browser, uint64_t row) {
    static const TaskType type = {sizeof(ReadTask), run_reading, finish_reading, release_reading};
    stop_waiting(browser);
    if (try_to_select(browser, row)) {
        return;
    }
    ReadTask *reading = task_create(&type, browser);
    reading->autosaves = autosaves_of(browser);
    if (browser->collection != NULL) {
        reading->collection = collection_share(browser->collection);
        reading->first_unread = first_unread(browser, row);
        reading->task.activity = g_strdup_printf("Reading %s", path_name(browser->list.file));
    } else {
        reading->task.activity = g_strdup("Listing your puzzles");
    }
    browser->wanted = row;
    browser->list.is_waiting = true;
    tasks_start(workspace_tasks(browser->workspace), TASK_BROWSING, &reading->task);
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
    list->selected = found;
    select_row(browser, found);
}

static void show_tab(Browser *browser, BrowserTab tab) {
    const char *file = workspace_collection(browser->workspace)->path;
    const char *name = file != NULL ? path_name(file) : "";
    reset(browser, tab);
    if (tab == TAB_SAVED) {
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
    if (browser->list.total == 0 && !browser->list.is_waiting) {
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

static bool open_file(Browser *browser, const char *path) {
    Error error;
    return workspace_open_file(browser->workspace, path, (OpenOptions){0}, &error) ||
           message_fail_at(browser->source.messages, path_name(path), &error);
}

/* The workspace gets the index that browsing has made, unless the file has changed since. */
static bool open_puzzle(Browser *browser) {
    const BrowserList *list = &browser->list;
    CollectionCursor cursor = {0};
    Error error;
    if (collection_is_current(browser->collection, list->file)) {
        cursor = (CollectionCursor){.collection = collection_share(browser->collection),
                                    .path = g_strdup(list->file)};
    }
    return ((cursor.collection != NULL ||
             collection_cursor_open(&cursor, list->file, NULL, &error)) &&
            workspace_open_collection(browser->workspace, cursor, list->selected + 1, &error)) ||
           message_fail_at(browser->source.messages, path_name(list->file), &error);
}

static bool open_saved(Browser *browser, const AutosaveEntry *entry) {
    Error error;
    return autosave_is_open(browser->source.autosave, entry->label) ||
           workspace_open_autosave(browser->workspace, entry, &error) ||
           message_fail(browser->source.messages, "%s", error.message);
}

/* The open collection has an index already, or is being given one. */
static void enter_collection(Browser *browser, const char *path) {
    BrowserList *list = &browser->list;
    const CollectionCursor *open = workspace_collection(browser->workspace);
    CollectionCursor entered;
    Error error;
    if (!collection_cursor_open(&entered, path, NULL, &error)) {
        message_fail_at(browser->source.messages, path_name(path), &error);
        return;
    }
    const bool is_open = g_strcmp0(open->path, entered.path) == 0;
    if (is_open && open->from == NULL && collection_is_current(open->collection, open->path)) {
        collection_close(entered.collection);
        entered.collection = collection_share(open->collection);
    } else {
        collection_cursor_count(&entered, workspace_tasks(browser->workspace),
                                TASK_COUNTING_BROWSED);
    }
    browser->collection = entered.collection;
    list->file = entered.path;
    browser_rows_clear(list);
    list->selected = 0;
    select_row(browser, is_open ? open->index : 0);
}

/* Returns whether a puzzle was opened. */
static bool choose(Browser *browser) {
    const BrowserList *list = &browser->list;
    const BrowserRow *row = browser_row(list, list->selected);
    if (row == NULL || list->is_waiting) {
        return false;
    }
    if (row->kind == ROW_SAVED) {
        return open_saved(browser, &row->entry);
    }
    if (row->kind == ROW_PUZZLE) {
        return open_puzzle(browser);
    }
    g_autofree char *path = g_build_filename(list->folder, row->name, NULL);
    if (strcmp(row->name, "..") == 0) {
        go_up(browser);
    } else if (row->kind == ROW_FOLDER) {
        show_folder(browser, g_steal_pointer(&path), "");
    } else if (row->is_collection) {
        enter_collection(browser, path);
    } else {
        return open_file(browser, path);
    }
    return false;
}

static void delete_selected(Browser *browser) {
    BrowserList *list = &browser->list;
    const BrowserRow *row = browser_row(list, list->selected);
    AutosavePolicy *autosave = browser->source.autosave;
    Error error;
    /* A write still to come would bring it back. */
    autosave_flush(autosave);
    if (autosave_is_open(autosave, row->entry.label)) {
        autosave_let_go(autosave, false);
    }
    left_puzzle_free(
        left_puzzles_take(workspace_left_puzzles(browser->workspace), row->entry.label.id));
    autosave_store_release(autosave_store_of(autosave), row->entry.label.id);
    if (!autosave_store_delete(autosave_store_of(autosave), &row->entry, &error)) {
        message_fail(browser->source.messages, "Cannot delete it: %s", error.message);
        return;
    }
    message_say(browser->source.messages, "Deleted %s", row->label->str);
    upkeep_recount(workspace_upkeep(browser->workspace));
    browser_rows_clear(list);
    select_row(browser, list->selected);
}

/* A collection that is still being counted may have any number of rows. */
static uint64_t last_row(const Browser *browser) {
    return browser->collection != NULL ? within_collection(browser, COLLECTION_END)
                                       : within(UINT64_MAX, browser->list.total);
}

const char *browser_press(Browser *browser, Key key) {
    BrowserList *list = &browser->list;
    uint64_t selected = list->selected;
    const uint64_t last = last_row(browser);
    if (list->is_confirming_delete) {
        list->is_confirming_delete = false;
        if (key == 'y') {
            delete_selected(browser);
        }
    } else if (list->is_waiting && list->total > 0 && (key == KEY_ESCAPE || key == KEY_INTERRUPT)) {
        stop_waiting(browser);
    } else if (scrolling_move(key, browser->viewport->page_rows, last, &selected)) {
        select_row(browser, selected);
    } else if (key == KEY_RETURN || key == KEY_ARROW_RIGHT || key == 'l') {
        return choose(browser) ? leave(browser, "") : NULL;
    } else if (key == KEY_ERASE || key == KEY_ARROW_LEFT || key == 'h') {
        go_up(browser);
    } else if ((key & ~(Key)KEY_MOD_SHIFT) == KEY_TAB) {
        show_tab(browser, (list->tab + (key == KEY_TAB ? 1U : TAB_COUNT - 1U)) % TAB_COUNT);
    } else if (key == 'd' || key == KEY_DELETE) {
        list->is_confirming_delete = list->tab == TAB_SAVED && !list->is_waiting &&
                                     browser_row(list, list->selected) != NULL;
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
