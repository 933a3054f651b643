/* Orders the puzzles, divides them into sections, and fills each page with as many as suit it. */
#include "pagination.h"

#include "instructions.h"
#include "typeset.h"

typedef enum {
    USE_SOLVING,
    USE_WORKSHEET,
    USE_READING,
    USE_COUNT,
} GridUse;

/* The most grids on a page that leaves their cells large enough, by their use. */
static const struct {
    unsigned largest_size;
    unsigned on_full_page[USE_COUNT], on_half_page[USE_COUNT];
} comforts[] = {
    {4, {6, 4, 12}, {6, 4, 12}}, {6, {6, 4, 12}, {4, 1, 12}}, {9, {4, 1, 12}, {2, 1, 12}},
    {12, {2, 1, 12}, {1, 1, 6}}, {16, {1, 1, 6}, {1, 1, 2}},  {GRID_MAX_SIZE, {1, 1, 2}, {1, 1, 1}},
};

static unsigned comfortable_per_page(const BookPlan *plan, const Sheet *sheet, size_t index) {
    GridUse use = sheet->is_worksheet ? USE_WORKSHEET : USE_SOLVING;
    use = sheet->content == SHOWS_SOLUTION ? USE_READING : use;
    const Rules *rules = sheet->items[index].puzzle->rules;
    const bool is_half = plan->options.paper == PAPER_A5;
    /* On a small page, cages and lines need the room of the next size. */
    const bool is_crowded = is_half && use == USE_SOLVING && rules->relation_count > 0;
    size_t row = 0;
    while (MIN(rules->size + is_crowded, GRID_MAX_SIZE) > comforts[row].largest_size) {
        row++;
    }
    const unsigned most =
        is_half ? comforts[row].on_half_page[use] : comforts[row].on_full_page[use];
    /* A solution is never larger than its puzzle. */
    return MAX(most, plan->options.per_page);
}

/* How many of the next `left` items the sheet takes. If the user chose its arrangement, only a
 * worksheet with other rules ends it early. */
static size_t count_taken(Renderer *renderer, const BookPlan *plan, const Sheet *sheet, size_t left,
                          bool is_chosen) {
    const unsigned slots = arrangement_slots(sheet->arrangement);
    const PrintItem *items = sheet->items;
    size_t count = 0;
    while (count < MIN(left, slots) &&
           (!sheet->is_worksheet ||
            instructions_are_alike(items[0].puzzle, items[count].puzzle, sheet->content)) &&
           (is_chosen || slots == 1 ||
            (slots <= comfortable_per_page(plan, sheet, count) &&
             sheet_holds_rules(renderer, sheet, count)))) {
        count++;
    }
    return count;
}

/* The least arrangement that holds a short section, so that its grids fill the page. */
static unsigned most_slots(const BookPlan *plan, const Section *section) {
    const unsigned limit =
        section->content == SHOWS_SOLUTION ? SHEET_MOST_SLOTS : SHEET_MOST_PUZZLES;
    unsigned slots = (unsigned)MIN(MAX(section->count, plan->options.per_page), limit);
    while (sheet_arrangement(slots) == NULL) {
        slots++;
    }
    return slots;
}

/* Gives the sheet the arrangement that takes the most items. Among equals it has the most slots, so
 * that the last grids of a section are the size of the others; but puzzles that the next one will
 * not join grow to fill their page. */
static void fill(Renderer *renderer, const BookPlan *plan, const Section *section, Sheet *sheet,
                 size_t left) {
    const unsigned chosen = sheet->content == SHOWS_SOLUTION ? plan->options.solutions_per_page
                                                             : plan->options.per_page;
    if (chosen > 0) {
        sheet->arrangement = sheet_arrangement(chosen);
        sheet->count = count_taken(renderer, plan, sheet, left, true);
        return;
    }
    const bool may_grow = sheet->content != SHOWS_SOLUTION;
    for (unsigned slots = most_slots(plan, section);
         slots >= MAX(sheet->count, 1) && sheet->count < left; slots--) {
        Sheet trial = *sheet;
        trial.arrangement = sheet_arrangement(slots);
        trial.count =
            trial.arrangement != NULL ? count_taken(renderer, plan, &trial, left, false) : 0;
        if (trial.count > sheet->count || (may_grow && trial.count == sheet->count)) {
            *sheet = trial;
        }
    }
}

static PageHeading heading_of(const BookPlan *plan, const Section *section, bool opens) {
    const bool has_title = *plan->options.title != '\0';
    const bool has_name = *section->name != '\0';
    if (!has_title && !has_name) {
        return HEADING_NONE;
    }
    /* Each worksheet is handed out alone. */
    if (plan->options.is_worksheet && section->content != SHOWS_SOLUTION) {
        return has_title ? HEADING_TITLE : HEADING_SECTION;
    }
    if (opens && has_name) {
        return HEADING_SECTION;
    }
    return opens && !plan->options.has_cover ? HEADING_TITLE : HEADING_RUNNING;
}

static void add_section(Renderer *renderer, BookPlan *plan, Section section, const Budget *budget) {
    const bool is_worksheet = plan->options.is_worksheet && section.content != SHOWS_SOLUTION;
    const size_t end = section.first + section.count;
    section.page_number = plan->page_count + 1;
    g_array_append_val(plan->sections, section);
    for (size_t first = section.first; first < end && !budget_is_over(budget);) {
        Sheet sheet = {
            .items = plan->items + first,
            .first_number = plan->count > 1 ? first + 1 : 0,
            .content = section.content,
            .is_worksheet = is_worksheet,
            .frame = {plan->paper, plan->page_count + 1,
                      heading_of(plan, &section, first == section.first), plan->options.title,
                      section.name, .has_name_line = is_worksheet},
        };
        fill(renderer, plan, &section, &sheet, end - first);
        g_array_append_val(plan->sheets, sheet);
        plan->page_count += sheet_page_count(renderer, &sheet);
        first += sheet.count;
    }
}

static int compare_levels(const void *a, const void *b, void *unused) {
    (void)unused;
    return (int)((const PrintItem *)a)->level_rank - (int)((const PrintItem *)b)->level_rank;
}

static void add_level_sections(Renderer *renderer, BookPlan *plan, PanelContent content,
                               const Budget *budget) {
    /* Unlike qsort, it keeps the order within a level. */
    g_qsort_with_data(plan->items, (int)plan->count, sizeof(PrintItem), compare_levels, NULL);
    for (size_t first = 0, end = 0; first < plan->count; first = end) {
        const PrintItem *item = &plan->items[first];
        while (end < plan->count && plan->items[end].level_rank == item->level_rank) {
            end++;
        }
        char *name = typeset_capitalise(item->level != NULL ? item->level : "unrated");
        add_section(renderer, plan, (Section){name, first, end - first, .content = content},
                    budget);
    }
}

BookPlan book_plan_make(Renderer *renderer, const PrintItem *items, size_t count,
                        PrintOptions options, Extent paper, const Budget *budget) {
    BookPlan plan = {.options = options,
                     .paper = paper,
                     .items = g_memdup2(items, count * sizeof(PrintItem)),
                     .count = count,
                     .sections = g_array_new(FALSE, FALSE, sizeof(Section)),
                     .sheets = g_array_new(FALSE, FALSE, sizeof(Sheet)),
                     .page_count = options.has_cover ? 1 : 0};
    const PanelContent content = options.with_position ? SHOWS_POSITION : SHOWS_CLUES;
    if (options.has_sections) {
        add_level_sections(renderer, &plan, content, budget);
    } else {
        add_section(renderer, &plan, (Section){g_strdup(""), 0, count, .content = content}, budget);
    }
    if (options.with_solutions) {
        char *name = g_strdup(count > 1 ? "Solutions" : "Solution");
        add_section(renderer, &plan, (Section){name, 0, count, .content = SHOWS_SOLUTION}, budget);
    }
    return plan;
}

void book_plan_free(BookPlan *plan) {
    for (guint index = 0; index < plan->sections->len; index++) {
        g_free(g_array_index(plan->sections, Section, index).name);
    }
    g_array_unref(plan->sections);
    g_array_unref(plan->sheets);
    g_free(plan->items);
}
