/* Each task rates rows for a moment and ends, so that the screen shows what it has found. */
#include "screens/browser_ratings.h"

#include "sudoku/base/clock.h"

enum {
    TURN_MS = 40
};

typedef struct {
    Task task;
    RatingCache *ratings;
    GArray *puzzles;
    uint64_t centre; /* the row that was selected */
} RateTask;

static void run(Task *task) {
    const RateTask *rating = (RateTask *)task;
    const int64_t end_ms = clock_steady_ms() + TURN_MS;
    Rater *rater = rater_create();
    for (unsigned at = 0; at < rating->puzzles->len && (at == 0 || clock_steady_ms() < end_ms);
         at++) {
        rating_cache_rate(rating->ratings, rater, &g_array_index(rating->puzzles, Puzzle, at),
                          &task->is_cancelled);
    }
    rater_free(rater);
}

static void finish(Task *task) {
    browser_ratings_update(task->owner);
}

static void release(Task *task) {
    RateTask *rating = (RateTask *)task;
    for (unsigned at = 0; at < rating->puzzles->len; at++) {
        puzzle_free(&g_array_index(rating->puzzles, Puzzle, at));
    }
    g_array_unref(rating->puzzles);
    rating_cache_release(rating->ratings);
}

static void start(Browser *browser, const GPtrArray *rows) {
    static const TaskType type = {sizeof(RateTask), run, finish, release};
    RateTask *rating = task_create(&type, browser);
    rating->ratings = rating_cache_retain(browser->ratings);
    rating->puzzles = g_array_new(FALSE, FALSE, sizeof(Puzzle));
    rating->centre = browser->list.selected;
    for (unsigned at = 0; at < rows->len; at++) {
        const Puzzle clues = puzzle_copy_clues(&((const BrowserRow *)rows->pdata[at])->stored);
        g_array_append_val(rating->puzzles, clues);
    }
    tasks_start(browser_tasks(browser), TASK_RATING, &rating->task);
}

static void look_up(const Browser *browser, uint64_t place, GPtrArray *unrated) {
    BrowserRow *row = (BrowserRow *)browser_row(&browser->list, place);
    if (row != NULL && row->kind == ROW_PUZZLE && !row->is_rated && row->stored.rules != NULL) {
        row->is_rated = rating_cache_find(browser->ratings, &row->stored, &row->rating);
        if (!row->is_rated) {
            g_ptr_array_add(unrated, row);
        }
    }
}

void browser_ratings_update(Browser *browser) {
    const uint64_t selected = browser->list.selected;
    const unsigned reach = browser_reach(browser);
    g_autoptr(GPtrArray) unrated = g_ptr_array_new();
    for (unsigned distance = 0; distance <= reach; distance++) {
        look_up(browser, selected + distance, unrated);
        if (distance > 0 && distance <= selected) {
            look_up(browser, selected - distance, unrated);
        }
    }
    const RateTask *running = (RateTask *)tasks_running(browser_tasks(browser), TASK_RATING);
    const bool is_busy_nearby = running != NULL && running->centre + reach >= selected &&
                                running->centre <= selected + reach;
    if (unrated->len > 0 && !is_busy_nearby) {
        start(browser, unrated);
    }
}
