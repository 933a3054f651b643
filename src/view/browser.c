/* The browser: tabs, a list, and a preview of the selected puzzle. */
#include "board/grid.h"
#include "paint.h"
#include "sudoku/base/path.h"
#include "sudoku/editor/queries.h"

#include <inttypes.h>

enum {
    BROWSER_MAX_WIDTH = 120,
    LIST_MIN_WIDTH = 30,
    LIST_TOP = 3,
    FOOTER_ROWS = 2,
    PREVIEW_GAP = 2,
    SMALL_PREVIEW_WIDTH = 25, /* a collection's rows have more to say, and get the rest */
    GRADE_WIDTH = sizeof "10.2+ extreme",
    LEAST_NUMBER_WIDTH = 3,
};

static void draw_tabs(const Scene *scene, int width) {
    static const char *const names[TAB_COUNT] = {
        [TAB_SAVED] = "Your puzzles", [TAB_PACKS] = "Packs", [TAB_FILES] = "Files"};
    int column = scene->margin;
    for (BrowserTab tab = 0; tab < TAB_COUNT; tab++) {
        const bool is_open = tab == editor_browser(scene->editor)->tab;
        const Brush brush = {is_open ? INK_TITLE : INK_MUTED,
                             is_open ? BACK_SELECTION : BACK_PLAIN,
                             false,
                             {.kind = TARGET_TAB, .value = tab}};
        column = paint_format(scene->canvas, column, 0, brush, " %s ", names[tab]) + 1;
    }
    paint_fill(scene->canvas, (Area){scene->margin, 1, width, 1}, scene->glyphs->across[EDGE_THIN],
               brush_of(INK_THIN_LINE));
}

static char *describe_collection(const BrowserList *list) {
    const CollectionSize size = collection_size(list->collection);
    const Arrangement *arrangement = &list->arrangement;
    GString *text = g_string_new(NULL);
    if (arrangement->search[0] != '\0' && !list->is_waiting) {
        g_string_printf(text, "%" PRIu64 " of ", list->total);
    }
    g_string_append_printf(text, "%" PRIu64 "%s puzzle%s", size.seen, size.is_complete ? "" : "+",
                           plural(size.seen));
    if (arrangement->search[0] != '\0') {
        g_string_append_printf(text, ", \"%s\"", arrangement->search);
    }
    if (arrangement->order != SORT_NUMBER) {
        g_string_append_printf(text, ", by %s", sort_order_names[arrangement->order]);
    }
    g_string_append(text, arrangement->is_reversed ? ", reversed" : "");
    g_string_prepend(g_string_prepend(text, ": "), path_name(list->file));
    return g_string_free(text, FALSE);
}

/* What the list holds, for the caller to free. */
static char *describe_list(const BrowserList *list) {
    if (list->file != NULL) {
        return describe_collection(list);
    }
    if (list->total == 0 && !list->is_waiting) {
        return g_strdup(list->tab == TAB_SAVED ? "Nothing yet. Puzzles that you work on appear here"
                                               : "Nothing here");
    }
    if (list->tab == TAB_FILES) {
        return path_abbreviate(list->folder);
    }
    return g_strdup(list->tab == TAB_SAVED ? "Unfinished, then solved"
                                           : "Puzzles that come with the program");
}

static void draw_location(const Scene *scene, int width) {
    g_autofree char *place = describe_list(editor_browser(scene->editor));
    paint_fitted(scene->canvas, scene->margin + 1, 2, width, place, brush_of(INK_MUTED));
}

/* "4.2 hard", or why there is no rating. */
static void draw_grade(const Scene *scene, int column, int top, const BrowserRow *row,
                       Brush brush) {
    static const char *const faults[] = {[RATING_TOO_HARD] = "unrated",
                                         [RATING_NO_SOLUTION] = "no solution",
                                         [RATING_SEVERAL_SOLUTIONS] = "not unique",
                                         [RATING_UNKNOWN] = "unrated"};
    const Rating *rating = &row->rating;
    if (rating->outcome == RATING_DONE) {
        paint_format(scene->canvas, column, top, brush, "%2u.%u%c%s", rating->tenths / 10,
                     rating->tenths % 10, rating->is_lower_bound ? '+' : ' ',
                     level_names[rating->level]);
    } else {
        brush.ink = rating->outcome == RATING_UNKNOWN ? INK_MUTED : INK_WARNING;
        paint_text(scene->canvas, column + 1, top, faults[rating->outcome], brush);
    }
}

/* Draws a puzzle's number and grade at the ends of the area, and returns what is left between. */
static Area draw_puzzle_ends(const Scene *scene, Area area, uint64_t place, const BrowserRow *row,
                             Brush brush) {
    const BrowserList *list = editor_browser(scene->editor);
    g_autofree char *highest = g_strdup_printf("%" PRIu64, collection_size(list->collection).seen);
    const int number_width = int_max(text_width(highest), LEAST_NUMBER_WIDTH);
    const int grade_width = area.width >= LIST_MIN_WIDTH ? GRADE_WIDTH - 1 : 0;
    paint_format(scene->canvas, area.left + 1, area.top, brush, "%*" PRIu64, number_width,
                 (list->carried != NULL ? place : row->index) + 1);
    if (row->is_rated && grade_width > 0) {
        draw_grade(scene, area.left + area.width - grade_width, area.top, row, brush);
    }
    return (Area){area.left + number_width + 2, area.top,
                  area.width - number_width - 2 - grade_width, 1};
}

static void draw_row(const Scene *scene, Area area, uint64_t index, const BrowserRow *row) {
    const BrowserList *list = editor_browser(scene->editor);
    Brush brush = {row->kind == ROW_FOLDER ? INK_ACCENT : INK_TEXT,
                   index == list->selected ? BACK_CURSOR : BACK_PLAIN,
                   row == list->carried,
                   {.kind = TARGET_ROW, .value = (uint32_t)index}};
    const int progress_width = text_width(row->progress->str);
    paint_fill(scene->canvas, area, ' ', brush);
    if (row->kind == ROW_PUZZLE) {
        area = draw_puzzle_ends(scene, area, index, row, brush);
    }
    paint_fitted(scene->canvas, area.left + 1, area.top, area.width - progress_width - 3,
                 row->label->str, brush);
    brush.ink = row->is_solved ? INK_GOOD : INK_MUTED;
    paint_text(scene->canvas, area.left + area.width - progress_width - 1, area.top,
               row->progress->str, brush);
}

/* What a collection's row has no room for, and its notes. */
static char *describe_puzzle(const BrowserRow *row) {
    const Puzzle *puzzle = &row->stored;
    const char *author = puzzle->captions.texts[CAPTION_AUTHOR];
    GString *text = g_string_new(NULL);
    if (row->kind == ROW_PUZZLE && puzzle->rules != NULL) {
        const unsigned givens = puzzle_given_count(puzzle);
        if (puzzle->captions.texts[CAPTION_TITLE] != NULL) {
            g_string_append_printf(text, "%s\n", row->label->str);
        }
        if (author != NULL) {
            g_string_append_printf(text, "By %s\n", author);
        }
        g_string_append_printf(text, "%u given%s\n", givens, plural(givens));
    }
    if (row->is_rated && row->rating.outcome == RATING_DONE && row->rating.tenths > 0) {
        g_string_append_printf(text, "Hardest: %s\n", technique_type(row->rating.hardest)->title);
    }
    return g_string_free(g_string_append(text, row->note->str), FALSE);
}

static void draw_details(const Scene *scene, Area area, const BrowserRow *row) {
    const Area clip = paint_clip(scene->canvas, area);
    if (row->preview.rules != NULL) {
        area.top += grid_draw_preview(scene, area, &row->preview);
    }
    g_autofree char *text = describe_puzzle(row);
    paint_wrapped(scene->canvas, area, text, brush_of(INK_MUTED));
    scene->canvas->clip = clip;
}

/* The question that is being asked, for the caller to free; NULL if it needs no words. */
static char *describe_question(const BrowserList *list, const BrowserRow *row) {
    if (list->question == ASKING_SEARCH) {
        return g_strdup(
            "Words of a title, a number, a level, a rating such as 3.0-4.5, or a technique");
    }
    if (list->question == ASKING_FILE_NAME) {
        return g_strdup("The puzzles that are listed go to a new file, in this order");
    }
    if (row == NULL || list->question == ASKING_NOTHING) {
        return NULL;
    }
    if (list->question == ASKING_PLACE) {
        return g_strdup_printf("Move puzzle %" PRIu64 " with the arrows, or type its new number",
                               row->index + 1);
    }
    if (list->question == ASKING_TITLE) {
        return g_strdup_printf("Enter gives puzzle %" PRIu64 " this title, and Esc leaves it",
                               row->index + 1);
    }
    return list->file != NULL ? g_strdup_printf("Delete puzzle %" PRIu64 " from %s?",
                                                row->index + 1, path_name(list->file))
                              : g_strdup_printf("Delete your work on %s?", row->label->str);
}

static void draw_notice(const Scene *scene, int width) {
    const BrowserList *list = editor_browser(scene->editor);
    const int row = scene->canvas->height - FOOTER_ROWS;
    /* An empty list has room to tell of its task where no message covers that. */
    const int task_row =
        list->file != NULL && list->total == 0 && list->is_waiting ? LIST_TOP + 1 : row;
    const bool is_deleting = list->question == ASKING_TO_DELETE;
    g_autoptr(GString) task = g_string_new(NULL);
    g_autofree char *question = describe_question(list, browser_row(list, list->selected));
    if (!is_deleting && (list->is_waiting || list->file != NULL) &&
        editor_describe_file_task(scene->editor, task)) {
        paint_fitted(scene->canvas, scene->margin, task_row, width, task->str,
                     brush_of(INK_ACCENT));
    } else if (question != NULL) {
        paint_fitted(scene->canvas, scene->margin, row, width, question,
                     brush_of(is_deleting ? INK_WARNING : INK_MUTED));
    }
}

static int list_width_within(const BrowserList *list, int width) {
    const int half = (width - PREVIEW_GAP) / 2;
    if (width < 2 * LIST_MIN_WIDTH) {
        return width;
    }
    const int most = width - PREVIEW_GAP - SMALL_PREVIEW_WIDTH;
    const BrowserRow *top = browser_row(list, list->first);
    const Rules *rules = top != NULL ? top->preview.rules : NULL;
    const bool is_small = rules == NULL || (rules->is_classic && rules->size <= GRID_DEFAULT_SIZE);
    return list->file != NULL && is_small ? int_max(half, int_min(most, half + GRADE_WIDTH)) : half;
}

void browser_draw(Scene *scene) {
    Canvas *canvas = scene->canvas;
    const BrowserList *browser = editor_browser(scene->editor);
    const int width = int_min(canvas->width - 2, BROWSER_MAX_WIDTH);
    const int list_width = list_width_within(browser, width);
    const int rows = canvas->height - LIST_TOP - FOOTER_ROWS;
    scene->margin = (canvas->width - width) / 2;
    draw_tabs(scene, width);
    draw_location(scene, browser->total > 0 ? list_width - 1 : width);
    const uint64_t top = list_scroll(scene, browser->selected, browser->total, rows);
    for (int at = 0; at < rows; at++) {
        const BrowserRow *row = browser_row(browser, top + (uint64_t)at);
        if (row != NULL) {
            draw_row(scene, (Area){scene->margin, LIST_TOP + at, list_width, 1}, top + (uint64_t)at,
                     row);
        }
    }
    const BrowserRow *selected = browser_row(browser, browser->selected);
    if (selected != NULL && list_width < width) {
        const int left = list_width + PREVIEW_GAP;
        draw_details(scene, (Area){scene->margin + left, LIST_TOP - 1, width - left, rows + 1},
                     selected);
    }
    if (browser->file != NULL && browser->total == 0 && !browser->is_waiting) {
        paint_fitted(canvas, scene->margin + 1, LIST_TOP + 1, width,
                     "No puzzle matches. Esc shows them all", brush_of(INK_TEXT));
    }
    draw_notice(scene, width);
}

void browser_draw_footer(Scene *scene) {
    static const char *const labels[] = {
        [ASKING_SEARCH] = "Find: ", [ASKING_TITLE] = "Title: ", [ASKING_FILE_NAME] = "New file: "};
    const BrowserList *list = editor_browser(scene->editor);
    if (list->question >= ASKING_SEARCH) {
        prompt_draw_line(scene, labels[list->question], list->input);
    } else {
        key_bar_draw_for_browser(scene);
    }
}
