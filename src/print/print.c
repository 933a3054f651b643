/* Checks the options, and builds the PDF from its plan. */
#include "sudoku/print/print.h"

#include "cover.h"
#include "sudoku/base/text.h"

#include <string.h>

const char *const paper_names[PAPER_COUNT + 1] = {
    [PAPER_A4] = "a4", [PAPER_LETTER] = "letter", [PAPER_A5] = "a5"};

static const struct {
    Extent size; /* in points */
    float scale; /* of the type and the margins */
} papers[PAPER_COUNT] = {
    [PAPER_A4] = {{595.276F, 841.89F}, 1},
    [PAPER_LETTER] = {{612, 792}, 1},
    [PAPER_A5] = {{419.528F, 595.276F}, 0.84F},
};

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

PrintOptions print_options_for_booklet(PrintOptions options) {
    options.has_cover = true;
    options.has_sections = true;
    options.with_solutions = true;
    return options;
}

static bool needs_pages(PrintOptions options) {
    return options.title != NULL || options.subtitle != NULL || options.has_cover ||
           options.has_sections || options.is_worksheet || options.solutions_per_page != 0;
}

bool print_check_options(PrintOptions options, Error *error) {
    if (options.per_page > SHEET_MOST_PUZZLES ||
        (options.per_page != 0 && sheet_arrangement(options.per_page) == NULL)) {
        return error_set(error, "a page holds 1, 2, 4 or 6 puzzles, not %u", options.per_page);
    }
    if (options.solutions_per_page != 0 && sheet_arrangement(options.solutions_per_page) == NULL) {
        return error_set(error, "a page holds 1, 2, 4, 6, 9 or 12 solutions, not %u",
                         options.solutions_per_page);
    }
    if (options.pixels != 0 && options.format == PAGES_PDF) {
        return error_set(error, "only a .png or .svg picture has a width in pixels");
    }
    if (options.format != PAGES_PDF && needs_pages(options)) {
        return error_set(error,
                         "booklets, worksheets and their headings need a PDF, not a picture");
    }
    return true;
}

static bool draw_book(Renderer *renderer, Pages *pages, const BookPlan *plan, Budget *budget) {
    if (plan->options.has_cover) {
        cover_draw(renderer, pages, plan);
    }
    for (guint index = 0; index < plan->sheets->len; index++) {
        const Sheet *sheet = &g_array_index(plan->sheets, Sheet, index);
        if (!budget_spend(budget, sheet->content == SHOWS_SOLUTION ? 0 : sheet->count)) {
            return false;
        }
        sheet_draw(renderer, pages, sheet);
    }
    for (guint index = 0; index < plan->sections->len; index++) {
        const Section *section = &g_array_index(plan->sections, Section, index);
        if (*section->name != '\0' && !budget_is_over(budget)) {
            pages_add_bookmark(pages, section->name, section->page_number);
        }
    }
    return !budget_is_over(budget);
}

/* As a puzzle's own title would be kept. "" for NULL. */
static char *clean_title(const char *text) {
    char *title = text_printable(text != NULL ? text : "");
    title[utf8_prefix_length(title, CAPTION_MAX_BYTES)] = '\0';
    return g_strstrip(title);
}

bool print_pdf(Renderer *renderer, const PrintItem *items, size_t count, PrintOptions options,
               Budget *budget, GString *out, Error *error) {
    if (!print_check_options(options, error)) {
        return false;
    }
    if (count == 0) {
        return error_set(error, "there is no puzzle to print");
    }
    g_autofree char *title = clean_title(options.title);
    g_autofree char *subtitle = clean_title(options.subtitle);
    options.title = title;
    options.subtitle = subtitle;
    const Extent size = papers[options.paper].size;
    const float scale = papers[options.paper].scale;
    g_auto(BookPlan) plan = book_plan_make(
        renderer, items, count, options, (Extent){size.width / scale, size.height / scale}, budget);

    const size_t start = out->len;
    Pages *pages = pages_begin(renderer, PAGES_PDF, size, out);
    pages_scale(pages, scale);
    if (*title != '\0') {
        pages_set_title(pages, title);
    }
    const bool is_whole = draw_book(renderer, pages, &plan, budget);
    if (pages_finish(pages, error) && (is_whole || error_set(error, "printing was stopped"))) {
        return true;
    }
    g_string_truncate(out, start);
    return false;
}
