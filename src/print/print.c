/* Builds the PDF: chooses how many grids go on a page, and adds the pages. */
#include "sudoku/print/print.h"

#include "sheet.h"

#include <string.h>

const char *const paper_names[PAPER_COUNT + 1] = {[PAPER_A4] = "a4", [PAPER_LETTER] = "letter"};

/* In points. */
static const Extent paper_sizes[PAPER_COUNT] = {
    [PAPER_A4] = {595.276F, 841.89F},
    [PAPER_LETTER] = {612, 792},
};

typedef struct {
    Renderer *renderer;
    Pages *pages;
    const PrintItem *items;
    size_t count;
    Paper paper;
    size_t page_count;
} Book;

bool print_format_for_path(const char *path, PagesFormat *format) {
    static const char *const extensions[] = {
        [PAGES_PDF] = ".pdf", [PAGES_PNG] = ".png", [PAGES_SVG] = ".svg"};
    const char *dot = strrchr(path, '.');
    for (size_t index = 0; dot != NULL && index < G_N_ELEMENTS(extensions); index++) {
        if (g_ascii_strcasecmp(dot, extensions[index]) == 0) {
            *format = (PagesFormat)index;
            return true;
        }
    }
    return false;
}

bool print_check_options(PrintOptions options, Error *error) {
    if (options.per_page != 0 && sheet_arrangement(options.per_page) == NULL) {
        return error_set(error, "a page holds 1, 2, 4 or 6 puzzles, not %u", options.per_page);
    }
    if (options.pixels != 0 && options.format == PAGES_PDF) {
        return error_set(error, "only a .png or .svg picture has a width in pixels");
    }
    return true;
}

/* The most grids on a page that leaves their cells large enough to write in, or just to read. */
static unsigned comfortable_per_page(const Book *book, bool is_for_reading) {
    static const struct {
        unsigned largest_size, for_writing, for_reading;
    } limits[] = {{6, 6, 6}, {9, 4, 6}, {12, 2, 6}, {16, 1, 4}, {GRID_MAX_SIZE, 1, 2}};
    size_t row = 0;
    for (size_t at = 0; at < book->count; at++) {
        while (book->items[at].puzzle->rules->size > limits[row].largest_size) {
            row++;
        }
    }
    const unsigned most = is_for_reading ? limits[row].for_reading : limits[row].for_writing;
    unsigned per_page = (unsigned)MIN(book->count, most);
    while (sheet_arrangement(per_page) == NULL) {
        per_page++;
    }
    return per_page;
}

static Sheet sheet_from(const Book *book, size_t first, unsigned per_page, PanelContent content) {
    return (Sheet){
        .items = book->items + first,
        .count = MIN(book->count - first, per_page),
        .first_number = book->count > 1 ? first + 1 : 0,
        .arrangement = sheet_arrangement(per_page),
        .content = content,
        .size = paper_sizes[book->paper],
        .page_number = book->page_count + 1,
    };
}

/* Fewer grids share a page where their rules need the room. */
static Sheet roomy_sheet_from(const Book *book, size_t first, unsigned most, PanelContent content) {
    Sheet sheet = sheet_from(book, first, most, content);
    for (unsigned fewer = most - 1; fewer > 0 && !sheet_holds_rules(book->renderer, &sheet);) {
        while (sheet_arrangement(fewer) == NULL) {
            fewer--;
        }
        sheet = sheet_from(book, first, fewer--, content);
    }
    return sheet;
}

static bool add_pages(Book *book, unsigned per_page, bool is_fixed, PanelContent content,
                      Budget *budget) {
    for (size_t first = 0; first < book->count;) {
        const Sheet sheet =
            (is_fixed ? sheet_from : roomy_sheet_from)(book, first, per_page, content);
        if (!budget_spend(budget, content == SHOWS_SOLUTION ? 0 : sheet.count)) {
            return false;
        }
        book->page_count += sheet_draw(book->renderer, book->pages, &sheet);
        first += sheet.count;
    }
    return true;
}

static bool add_all_pages(Book *book, PrintOptions options, Budget *budget) {
    const unsigned per_page =
        options.per_page > 0 ? options.per_page : comfortable_per_page(book, false);
    const unsigned readable = comfortable_per_page(book, true);
    return add_pages(book, per_page, options.per_page > 0,
                     options.with_position ? SHOWS_POSITION : SHOWS_CLUES, budget) &&
           (!options.with_solutions ||
            add_pages(book, MAX(readable, per_page), true, SHOWS_SOLUTION, budget));
}

bool print_pdf(Renderer *renderer, const PrintItem *items, size_t count, PrintOptions options,
               Budget *budget, GString *out, Error *error) {
    if (!print_check_options(options, error)) {
        return false;
    }
    if (count == 0) {
        return error_set(error, "there is no puzzle to print");
    }
    const size_t start = out->len;
    Pages *pages = pages_begin(renderer, PAGES_PDF, paper_sizes[options.paper], out);
    Book book = {renderer, pages, items, count, options.paper, 0};
    const bool is_whole = add_all_pages(&book, options, budget);
    if (pages_finish(pages, error) && (is_whole || error_set(error, "printing was stopped"))) {
        return true;
    }
    g_string_truncate(out, start);
    return false;
}
