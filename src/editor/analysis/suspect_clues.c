/* Finds mistyped givens and cage sums, and says which they are. */
#include "analysis/suspect_clues.h"

#include "sudoku/compose/analysis.h"

enum {
    SUSPECTS_NAMED = 3
};

typedef struct {
    const Puzzle *puzzle;
    DigitSet clues[GRID_MAX_CELLS];
    Budget *budget;
    CellSet *cells;
    GPtrArray *names;
} Inquiry;

/* Takes the name. */
static void add_suspect(Inquiry *inquiry, char *name, const CellIndex *cells, size_t count) {
    cell_set_add_all(inquiry->cells, cells, count);
    g_ptr_array_add(inquiry->names, name);
}

static bool is_as_likely(const Typo *a, const Typo *b) {
    return a->leaves_one == b->leaves_one && (a->fixes != 0) == (b->fixes != 0);
}

static void suspect_givens(Inquiry *inquiry, const char *symbols) {
    g_auto(Solver) solver = solver_make(inquiry->puzzle->rules);
    Typos typos;
    analysis_typos(&solver, inquiry->clues, inquiry->budget, &typos);
    for (unsigned at = 0; at < typos.count && is_as_likely(&typos.items[0], &typos.items[at]);
         at++) {
        const Typo *typo = &typos.items[at];
        const CellName cell = cell_name(inquiry->puzzle->rules->size, typo->cell);
        char *name =
            digit_set_count(typo->fixes) == 1
                ? g_strdup_printf("%s (%c?)", cell.text, symbols[digit_set_first(typo->fixes)])
                : g_strdup(cell.text);
        add_suspect(inquiry, name, &typo->cell, 1);
    }
}

static Verdict count_without_value(Inquiry *inquiry, size_t index, Solutions *solutions) {
    g_auto(Layout) layout = layout_copy(&inquiry->puzzle->rules->layout);
    layout.clues[index].value = 0;
    const Rules *rules = rules_create(&layout, NULL);
    Solver solver = solver_make(rules);
    const Verdict verdict = solver_count(&solver, inquiry->clues, 2, inquiry->budget, solutions);
    solver_free(&solver);
    rules_release(rules);
    return verdict;
}

static void suspect_sum(Inquiry *inquiry, const Clue *clue, const Digit *solution) {
    unsigned sum = 0;
    for (unsigned at = 0; at < clue->cell_count; at++) {
        sum += solution[clue->cells[at]];
    }
    const CellName first = cell_name(inquiry->puzzle->rules->size, clue->cells[0]);
    char *name =
        g_strdup_printf("the %s at %s (%u?)", rule_type(clue->kind)->noun, first.text, sum);
    add_suspect(inquiry, name, clue->cells, clue->cell_count);
}

static void suspect_sums(Inquiry *inquiry) {
    const Layout *layout = &inquiry->puzzle->rules->layout;
    for (size_t index = 0; index < layout->clue_count && !budget_is_over(inquiry->budget);
         index++) {
        const Clue *clue = &layout->clues[index];
        Solutions solutions;
        if (clue_has_sum(clue) && count_without_value(inquiry, index, &solutions) >= VERDICT_ONE) {
            suspect_sum(inquiry, clue, solutions.first);
        }
    }
}

static void describe(const Inquiry *inquiry, GString *advice) {
    const size_t count = inquiry->names->len;
    if (count == 0) {
        g_string_append(advice, budget_is_over(inquiry->budget)
                                    ? "The search for a typo was cut short"
                                    : "No single clue is to blame");
        return;
    }
    g_string_append(advice, count == 1 ? "The likely typo is " : "The typo may be ");
    for (size_t at = 0; at < count && at < SUSPECTS_NAMED; at++) {
        if (at > 0) {
            g_string_append(advice, at + 1 == count ? " or " : ", ");
        }
        g_string_append(advice, inquiry->names->pdata[at]);
    }
    if (count > SUSPECTS_NAMED) {
        g_string_append_printf(advice, " or %zu more, all marked", count - SUSPECTS_NAMED);
    }
}

char *typos_find(const Puzzle *puzzle, const char *symbols, Budget *budget, CellSet *cells) {
    GString *advice = g_string_new(NULL);
    Inquiry inquiry = {.puzzle = puzzle,
                       .budget = budget,
                       .cells = cells,
                       .names = g_ptr_array_new_with_free_func(g_free)};
    puzzle_clues(puzzle, inquiry.clues);
    suspect_givens(&inquiry, symbols);
    suspect_sums(&inquiry);
    describe(&inquiry, advice);
    g_ptr_array_unref(inquiry.names);
    return g_string_free(advice, FALSE);
}
