/* What the browser lists: autosaves, the files of a folder, and the puzzles of a collection. */
#include "browsing.h"

#include "continuing.h"
#include "message.h"
#include "series.h"
#include "sudoku/base/clock.h"
#include "sudoku/base/folder.h"
#include "sudoku/base/memory.h"
#include "sudoku/base/path.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    WINDOW_ROWS = 400,
    PREVIEW_COUNT_LIMIT = 2000
};

const BrowserRow *browser_row(const Browser *browser, uint64_t index) {
    return index >= browser->first && index - browser->first < browser->row_count
               ? &browser->rows[index - browser->first]
               : NULL;
}

void browser_clear_rows(Browser *browser) {
    for (size_t index = 0; index < browser->row_count; index++) {
        BrowserRow *row = &browser->rows[index];
        free(row->name);
        text_free(row->label);
        text_free(row->progress);
        text_free(row->note);
        puzzle_free(&row->preview);
    }
    browser->row_count = 0;
    browser->first = 0;
    browser->total = 0;
}

static BrowserRow *add_row(Browser *browser, RowKind kind, const char *name) {
    browser->rows = memory_reserve(browser->rows, &browser->row_capacity, browser->row_count + 1,
                                   sizeof(BrowserRow));
    BrowserRow *row = &browser->rows[browser->row_count++];
    *row = (BrowserRow){.kind = kind,
                        .name = g_strdup(name),
                        .label = g_string_new(NULL),
                        .progress = g_string_new(NULL),
                        .note = g_string_new(NULL)};
    browser->total = browser->first + browser->row_count;
    return row;
}

/* Sets the preview, and says how far the work has come: "40%  12:07". */
static void show_progress(BrowserRow *row, const Puzzle *puzzle) {
    Puzzle position = puzzle_copy_position(puzzle);
    row->preview = puzzle_copy_position(puzzle);
    Document document = document_open(&position);
    const unsigned givens = puzzle_given_count(puzzle);
    const unsigned entries = document.validator.filled - givens;
    const unsigned to_fill = puzzle->rules->cell_count - givens;
    row->is_solved = puzzle->session.mode == MODE_SOLVE && document_is_solved(&document);
    document_free(&document);
    if (row->is_solved) {
        g_string_append(row->progress, "solved");
    } else if (puzzle->session.mode == MODE_EDIT && entries == 0) {
        g_string_append_printf(row->progress, "%u given%s", givens, plural(givens));
    } else if (to_fill > 0 && (entries > 0 || puzzle->session.elapsed_ms > 0)) {
        g_string_append_printf(row->progress, "%u%%", entries * 100 / to_fill);
    }
    if (puzzle->session.elapsed_ms >= 1000) {
        g_string_append(row->progress, "  ");
        duration_append(puzzle->session.elapsed_ms, row->progress);
    }
}

static void append_age(int64_t saved_at_ms, GString *out) {
    static const struct {
        int64_t seconds;
        const char *unit;
    } units[] = {{86400, "day"}, {3600, "hour"}, {60, "minute"}};
    const int64_t seconds = (clock_wall_ms() - saved_at_ms) / 1000;
    for (size_t index = 0; index < COUNT_OF(units); index++) {
        const int64_t count = seconds / units[index].seconds;
        if (count > 0) {
            g_string_append_printf(out, "%" PRId64 " %s%s ago", count, units[index].unit,
                                   plural((uint64_t)count));
            return;
        }
    }
    g_string_append(out, "just now");
}

static void preview_saved(Editor *editor, BrowserRow *row) {
    const AutosaveEntry *entry = &row->entry;
    Puzzle saved = {0};
    Error error;
    if (!autosave_store_load(editor->keeper.shelf, entry, &saved, &error)) {
        editor_notify(editor, &error);
        g_string_append(row->label, "(cannot be opened)");
        return;
    }
    editor_append_puzzle_name(&saved, row->label);
    if (saved.origin.path != NULL && saved.origin.index > 0 &&
        saved.captions.texts[CAPTION_TITLE] == NULL) {
        g_string_append_printf(row->label, " #%" PRIu64, saved.origin.index + 1);
    }
    if (saved.origin.path == NULL && saved.captions.texts[CAPTION_TITLE] == NULL) {
        g_string_append(row->label, ", ");
        append_age(entry->saved_at_ms, row->label);
    }
    show_progress(row, &saved);
    if (entry->label.id == editor->keeper.id) {
        g_string_append(row->note, "Open now");
    } else {
        g_string_append(row->note, "Last open ");
        append_age(entry->saved_at_ms, row->note);
    }
    puzzle_free(&saved);
}

static void add_saved(Browser *browser, const AutosaveEntry *entry) {
    BrowserRow *row = add_row(browser, ROW_SAVED, entry->name);
    row->entry = *entry;
    row->entry.name = row->name;
}

void browser_list_saved(Editor *editor) {
    browser_clear_rows(&editor->browser);
    AutosaveListing listing = autosave_store_list(editor->keeper.shelf);
    for (unsigned solved = 0; solved <= 1; solved++) {
        for (size_t index = 0; index < listing.count; index++) {
            if ((listing.entries[index].label.state == WORK_SOLVED) == solved) {
                add_saved(&editor->browser, &listing.entries[index]);
            }
        }
    }
    autosave_listing_free(&listing);
}

/* The packs go by their names alone, with the levels in rising order. */
static unsigned pack_rank(const char *name) {
    static const char *const first[] = {"starter", "tutorial"};
    for (unsigned rank = 0; rank < COUNT_OF(first) + LEVEL_COUNT; rank++) {
        const char *word =
            rank < COUNT_OF(first) ? first[rank] : level_names[rank - COUNT_OF(first)];
        if (strncmp(name, word, strlen(word)) == 0) {
            return rank;
        }
    }
    return COUNT_OF(first) + LEVEL_COUNT;
}

static int compare_packs(const void *left, const void *right) {
    const BrowserRow *a = left;
    const BrowserRow *b = right;
    const int order = (int)pack_rank(a->name) - (int)pack_rank(b->name);
    /* Shorter first, so that 4x4 comes before 16x16. */
    const long longer = (long)a->label->len - (long)b->label->len;
    return order != 0 ? order : longer != 0 ? (int)longer : strcmp(a->name, b->name);
}

static void add_entry(Browser *browser, const FolderEntry *entry) {
    BrowserRow *row = add_row(browser, entry->is_folder ? ROW_FOLDER : ROW_FILE, entry->name);
    const size_t length =
        browser->tab == TAB_PACKS ? strcspn(entry->name, ".") : strlen(entry->name);
    text_append_printable(row->label, entry->name, length);
    g_string_append(row->label, entry->is_folder ? "/" : "");
}

void browser_list_folder(Editor *editor) {
    Browser *browser = &editor->browser;
    browser_clear_rows(browser);
    if (browser->folder == NULL) {
        return;
    }
    const bool is_packs = browser->tab == TAB_PACKS;
    if (!is_packs && strcmp(browser->folder, "/") != 0) {
        g_string_append(add_row(browser, ROW_FOLDER, "..")->label, "../");
    }
    FolderListing listing;
    Error error;
    if (!folder_list(browser->folder, &listing, &error)) {
        editor_fail_at(editor, browser->folder, &error);
    }
    for (size_t index = 0; index < listing.count; index++) {
        const FolderEntry *entry = &listing.entries[index];
        if (entry->name[0] != '.' && !(is_packs && format_for_path(entry->name) == NULL)) {
            add_entry(browser, entry);
        }
    }
    folder_listing_free(&listing);
    if (is_packs && browser->row_count > 0) {
        qsort(browser->rows, browser->row_count, sizeof(BrowserRow), compare_packs);
    }
}

/* Previews a puzzle as opening it would show it. Returns false past the last one. */
static bool preview_puzzle(Editor *editor, Series *series, const AutosaveListing *listing,
                           BrowserRow *row) {
    Puzzle puzzle = {0};
    Error error;
    if (!series_read(editor, series, 0, &puzzle, &error)) {
        if (error.place.line > 0) {
            g_string_append_printf(row->note, "Line %" PRIu64 ": ", error.place.line);
        }
        g_string_append(row->note, error.message);
        return series->index < collection_size(series->collection).seen;
    }
    Continuation found = continuing_find(editor, listing, &puzzle);
    const bool continues =
        found.kind == CONTINUATION_FOUND || found.kind == CONTINUATION_NEWER_THAN_FILE;
    show_progress(row, continues ? &found.puzzle : &puzzle);
    g_string_append(row->note, captions_get(&puzzle.captions, CAPTION_NOTES));
    puzzle_free(&found.puzzle);
    puzzle_free(&puzzle);
    return true;
}

static void label_puzzle(BrowserRow *row, uint64_t index) {
    const Puzzle *puzzle = &row->preview;
    g_string_append_printf(row->label, "%3" PRIu64 "  ", index + 1);
    if (puzzle->rules == NULL) {
        g_string_append(row->label, "(damaged)");
    } else if (puzzle->captions.texts[CAPTION_TITLE] != NULL) {
        g_string_append(row->label, puzzle->captions.texts[CAPTION_TITLE]);
    } else {
        g_string_append_printf(row->label, "%u givens", puzzle_given_count(puzzle));
    }
}

void browser_list_puzzles(Editor *editor) {
    Browser *browser = &editor->browser;
    browser_clear_rows(browser);
    browser->first = browser->selected > WINDOW_ROWS / 2 ? browser->selected - WINDOW_ROWS / 2 : 0;
    AutosaveListing listing = autosave_store_list(editor->keeper.shelf);
    Series series = {.collection = browser->collection, .path = browser->file};
    for (series.index = browser->first; browser->row_count < WINDOW_ROWS; series.index++) {
        BrowserRow *row = add_row(browser, ROW_PUZZLE, NULL);
        if (!preview_puzzle(editor, &series, &listing, row)) {
            text_free(row->label);
            text_free(row->progress);
            text_free(row->note);
            browser->row_count--;
            break;
        }
        label_puzzle(row, series.index);
    }
    autosave_listing_free(&listing);
    browser->total = collection_size(browser->collection).seen;
}

static void preview_file(Editor *editor, BrowserRow *row) {
    char *path = g_build_filename(editor->browser.folder, row->name, NULL);
    AutosaveListing listing = autosave_store_list(editor->keeper.shelf);
    Series series;
    Error error;

    if (series_open_file(&series, path, NULL, &error)) {
        preview_puzzle(editor, &series, &listing, row);
        const CollectionSize size =
            collection_count(series.collection, budget_make(PREVIEW_COUNT_LIMIT, NULL));
        row->is_collection = size.seen > 1;
        if (row->is_collection) {
            row->is_solved = false;
            g_string_truncate(row->progress, 0);
            g_string_append_printf(row->progress, "%" PRIu64 "%s puzzles", size.seen,
                                   size.is_complete ? "" : "+");
        }
    } else {
        g_string_append(row->note, error.message);
    }
    series_close(&series);
    autosave_listing_free(&listing);
    free(path);
}

void browser_preview(Editor *editor) {
    Browser *browser = &editor->browser;
    const uint64_t reach =
        editor->viewport.screen_rows > 0 ? editor->viewport.screen_rows : WINDOW_ROWS;
    for (size_t index = 0; index < browser->row_count; index++) {
        BrowserRow *row = &browser->rows[index];
        const bool is_near =
            index + reach >= browser->selected && index <= browser->selected + reach;
        if (!row->is_previewed && row->kind == ROW_SAVED && is_near) {
            row->is_previewed = true;
            preview_saved(editor, row);
        } else if (!row->is_previewed && row->kind == ROW_FILE &&
                   (index == browser->selected || browser->tab == TAB_PACKS)) {
            row->is_previewed = true;
            preview_file(editor, row);
        }
    }
}
