/* Moves the browser's window of rows to where the selection is going. */
#include "screens/browser_selection.h"

#include "files/arrangement.h"
#include "screens/browser_ratings.h"
#include "sudoku/base/path.h"

/* A searched or sorted list is read so many screens ahead on either side. */
enum {
    ARRANGED_SCREENS = 4
};

/* Does the reading that is too slow to come before a selection. */
typedef struct {
    Task task;
    AutosaveIndex *autosaves;
    Collection *collection; /* may be NULL */
    uint64_t first_unread;
} ReadTask;

/* Reads the rows of a searched or sorted list, which are scattered over the file. */
typedef struct {
    Task task;
    AutosaveIndex *autosaves;
    Collection *collection;
    GArray *order;
    uint64_t first, end;
    GArray *seeks;
} GatherTask;

void browser_stop_waiting(Browser *browser) {
    tasks_drop(browser_tasks(browser), TASK_BROWSING);
    browser->list.is_waiting = false;
}

static AutosaveIndex *autosaves_of(const Browser *browser) {
    return autosave_store_index(autosave_store_of(browser->source.autosave));
}

static uint64_t within(uint64_t row, uint64_t total) {
    return total > 0 ? MIN(row, total - 1) : 0;
}

static uint64_t within_collection(const Browser *browser, uint64_t row) {
    const CollectionSize size = collection_size(browser->list.collection);
    return size.is_complete ? within(row, size.seen) : row;
}

static uint64_t first_unread(const Browser *browser, uint64_t row) {
    return browser_rows_first_unread(&browser->list, within_collection(browser, row),
                                     browser_reach(browser));
}

/* The first approach may come upon the end, which moves the row. */
static bool is_within_reach(const Browser *browser, uint64_t row) {
    Budget budget = budget_make(COLLECTION_QUICK_NODES, NULL);
    bool is_near = true;
    for (unsigned attempt = 0; attempt < 2 && is_near && browser->list.collection != NULL;
         attempt++) {
        is_near =
            collection_approach(browser->list.collection, first_unread(browser, row), &budget);
    }
    return is_near && autosave_index_try_refresh(autosaves_of(browser));
}

/* Selects the row, or the last if there are fewer. False if that would take too long. */
static bool try_to_select(Browser *browser, uint64_t row) {
    BrowserList *list = &browser->list;
    if (!is_within_reach(browser, row)) {
        return false;
    }
    if (browser->list.collection != NULL) {
        browser_rows_show_puzzles(list, browser->source, within_collection(browser, row),
                                  browser_reach(browser));
    } else if (list->tab == TAB_SAVED) {
        browser_rows_show_saved(list, browser->source, row, browser_reach(browser));
    }
    list->selected = within(row, list->total);
    browser_rows_preview(list, browser->source, browser_reach(browser));
    browser_ratings_update(browser);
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

static void select_in_file_order(Browser *browser, uint64_t row);

static void finish_reading(Task *task) {
    Browser *browser = task->owner;
    ReadTask *reading = (ReadTask *)task;
    collection_close(browser->list.collection);
    browser->list.collection = g_steal_pointer(&reading->collection);
    browser_stop_waiting(browser);
    select_in_file_order(browser, browser->wanted);
}

static void release_reading(Task *task) {
    collection_close(((ReadTask *)task)->collection);
}

static void select_in_file_order(Browser *browser, uint64_t row) {
    static const TaskType type = {sizeof(ReadTask), run_reading, finish_reading, release_reading};
    if (try_to_select(browser, row)) {
        return;
    }
    ReadTask *reading = task_create(&type, browser);
    reading->autosaves = autosaves_of(browser);
    if (browser->list.collection != NULL) {
        reading->collection = collection_share(browser->list.collection);
        reading->first_unread = first_unread(browser, row);
        reading->task.activity = g_strdup_printf("Reading %s", path_name(browser->list.file));
    } else {
        reading->task.activity = g_strdup("Listing your puzzles");
    }
    browser->wanted = row;
    browser->list.is_waiting = true;
    tasks_start(browser_tasks(browser), TASK_BROWSING, &reading->task);
}

bool browser_has_small_collection(const Browser *browser) {
    const CollectionSize size = collection_size(browser->list.collection);
    return size.is_complete && size.seen <= COLLECTION_QUICK_NODES;
}

static void run_gathering(Task *task) {
    GatherTask *gathering = (GatherTask *)task;
    gathering->seeks = arrangement_read(
        gathering->collection, &g_array_index(gathering->order, uint64_t, gathering->first),
        gathering->end - gathering->first, &task->is_cancelled);
    autosave_index_refresh(gathering->autosaves, &task->is_cancelled);
}

static void finish_gathering(Task *task) {
    Browser *browser = task->owner;
    const GatherTask *gathering = (GatherTask *)task;
    browser_rows_show_found(&browser->list, browser->source, gathering->first, gathering->seeks,
                            gathering->order->len);
    browser->list.selected = browser->wanted;
    browser->list.is_waiting = false;
    browser_ratings_update(browser);
}

static void release_gathering(Task *task) {
    GatherTask *gathering = (GatherTask *)task;
    collection_close(gathering->collection);
    g_array_unref(gathering->order);
    g_array_unref(gathering->seeks);
}

static void select_in_arrangement(Browser *browser, uint64_t row) {
    static const TaskType type = {sizeof(GatherTask), run_gathering, finish_gathering,
                                  release_gathering};
    const uint64_t margin = (uint64_t)ARRANGED_SCREENS * browser_reach(browser);
    if (browser->order->len == 0 ||
        browser_rows_surround(&browser->list, row, browser_reach(browser))) {
        browser->list.selected = row;
        browser_ratings_update(browser);
        return;
    }
    GatherTask *gathering = task_create(&type, browser);
    gathering->autosaves = autosaves_of(browser);
    gathering->collection = collection_share(browser->list.collection);
    gathering->order = g_array_ref(browser->order);
    gathering->first = row - MIN(row, margin);
    gathering->end = MIN(row + margin + 1, browser->order->len);
    gathering->task.activity = g_strdup_printf("Reading %s", path_name(browser->list.file));
    browser->wanted = row;
    browser->list.is_waiting = true;
    if (browser_has_small_collection(browser) && autosave_index_try_refresh(gathering->autosaves)) {
        task_run_here(&gathering->task);
    } else {
        tasks_start(browser_tasks(browser), TASK_BROWSING, &gathering->task);
    }
}

void browser_select(Browser *browser, uint64_t row) {
    if (browser->order == NULL && !arrangement_is_plain(&browser->list.arrangement)) {
        return; /* a changed file is being arranged afresh */
    }
    browser_stop_waiting(browser);
    if (browser->order != NULL) {
        select_in_arrangement(browser, within(row, browser->order->len));
    } else {
        select_in_file_order(browser, row);
    }
}

uint64_t browser_last_row(const Browser *browser) {
    if (browser->order != NULL) {
        return within(UINT64_MAX, browser->order->len);
    }
    return browser->list.collection != NULL ? within_collection(browser, COLLECTION_END)
                                            : within(UINT64_MAX, browser->list.total);
}
