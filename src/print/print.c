/* Builds the PDF: chooses how many grids go on a page, and adds the pages. */
#include "sudoku/print/print.h"

#include "sheet.h"

enum {
    PAGES_PER_BRANCH = 1000, /* libharu's arrays are too short for a flat tree of many pages */
};

const char *const paper_names[PAPER_COUNT + 1] = {[PAPER_A4] = "a4", [PAPER_LETTER] = "letter"};

static const HPDF_PageSizes page_sizes[PAPER_COUNT] = {
    [PAPER_A4] = HPDF_PAGE_SIZE_A4,
    [PAPER_LETTER] = HPDF_PAGE_SIZE_LETTER,
};

typedef struct {
    HPDF_Doc document;
    Lettering *lettering;
    const PrintItem *items;
    size_t count;
    Paper paper;
    size_t page_count;
} Book;

bool print_check_options(PrintOptions options, Error *error) {
    if (options.per_page != 0 && sheet_arrangement(options.per_page) == NULL) {
        return error_set(error, "a page holds 1, 2, 4 or 6 puzzles, not %u", options.per_page);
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

static bool add_pages(Book *book, unsigned per_page, bool shows_solutions, Budget *budget) {
    for (size_t first = 0; first < book->count; first += per_page) {
        const Sheet sheet = {
            .items = book->items + first,
            .count = MIN(book->count - first, per_page),
            .first_number = book->count > 1 ? first + 1 : 0,
            .arrangement = sheet_arrangement(per_page),
            .shows_solutions = shows_solutions,
            .page_number = ++book->page_count,
        };
        HPDF_Page page = HPDF_AddPage(book->document);
        if (page == NULL || !budget_spend(budget, shows_solutions ? 0 : sheet.count)) {
            return false;
        }
        HPDF_Page_SetSize(page, page_sizes[book->paper], HPDF_PAGE_PORTRAIT);
        sheet_draw(book->lettering, page, &sheet);
    }
    return true;
}

static bool add_all_pages(Book *book, PrintOptions options, Budget *budget) {
    HPDF_SetCompressionMode(book->document, HPDF_COMP_ALL);
    HPDF_SetPagesConfiguration(book->document, PAGES_PER_BRANCH);
    HPDF_SetInfoAttr(book->document, HPDF_INFO_CREATOR, "sudoku-tui");
    const unsigned per_page =
        options.per_page > 0 ? options.per_page : comfortable_per_page(book, false);
    const unsigned readable = comfortable_per_page(book, true);
    return add_pages(book, per_page, false, budget) &&
           (!options.with_solutions || add_pages(book, MAX(readable, per_page), true, budget));
}

static bool save(HPDF_Doc document, GString *out) {
    if (HPDF_GetError(document) != HPDF_OK || HPDF_SaveToStream(document) != HPDF_OK) {
        return false;
    }
    const size_t start = out->len;
    HPDF_UINT32 size = HPDF_GetStreamSize(document);
    if (HPDF_GetContents(document, (HPDF_BYTE *)text_extend(out, size), &size) != HPDF_OK) {
        g_string_truncate(out, start);
        return false;
    }
    return true;
}

bool print_pdf(const PrintItem *items, size_t count, PrintOptions options, Budget *budget,
               GString *out, Error *error) {
    if (!print_check_options(options, error)) {
        return false;
    }
    if (count == 0) {
        return error_set(error, "there is no puzzle to print");
    }
    HPDF_Doc document = HPDF_New(NULL, NULL);
    if (document == NULL) {
        return error_set(error, "cannot start a PDF");
    }
    Book book = {document, lettering_create(document), items, count, options.paper, 0};
    const bool is_done = add_all_pages(&book, options, budget) && save(document, out);
    if (!is_done && budget_is_over(budget)) {
        error_set(error, "printing was stopped");
    } else if (!is_done) {
        error_set(error, "cannot build the PDF (libharu error 0x%04lX)", HPDF_GetError(document));
    }
    lettering_free(book.lettering);
    HPDF_Free(document);
    return is_done;
}
