/* Turns the slips that the search finds into a ranked list of repairs, and applies one. */
#include "sudoku/compose/repairs.h"

#include "likelihood.h"
#include "search.h"
#include "sentences.h"
#include "sudoku/solver/solver.h"

#include <string.h>

enum {
    /* Two empty rows of one band could change places, so a finished puzzle does not end in them. */
    EMPTY_ROWS_OF_UNFINISHED_GRID = 2,
    MOST_MISSING_PLACES = 2,
};

/* One explanation is clearly likelier than another at these odds. */
static const double CLEAR_ODDS = 4;

/* Only a classic grid shows this: under other rules, the last rows may well be empty. */
static bool is_still_being_typed(const TypedGrid *typed) {
    const Rules *rules = typed->rules;
    if (!rules->is_classic) {
        return false;
    }
    const unsigned first = rules->cell_count - EMPTY_ROWS_OF_UNFINISHED_GRID * rules->size;
    for (unsigned cell = first; cell < rules->cell_count; cell++) {
        if (typed->givens[cell] != 0) {
            return false;
        }
    }
    return true;
}

/* Equal for slips that are one repair. A missing given is only pointed at, so its digit is left
 * out. */
static GBytes *result_key(Slip slip, const TypedGrid *typed) {
    struct {
        uint16_t clue;
        uint16_t sum;
        Digit givens[GRID_MAX_CELLS + 1]; /* an even length leaves no padding */
    } key = {.clue = slip.clue, .sum = slip.sum};
    if (slip.kind == REPAIR_MISSING_GIVEN) {
        slip.digit = UINT8_MAX;
    }
    slip_undo(&slip, typed, key.givens);
    return g_bytes_new(&key, sizeof key);
}

/* Slips with the same result add their likelihoods, and the simplest kind speaks for them. */
static GArray *merge_equivalents(const GArray *found, const TypedGrid *typed) {
    GArray *merged = g_array_new(FALSE, FALSE, sizeof(Suspect));
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (unsigned at = 0; at < found->len; at++) {
        const Suspect *suspect = &g_array_index(found, Suspect, at);
        g_autoptr(GBytes) key = result_key(suspect->slip, typed);
        guint index = 0;
        if (g_ptr_array_find_with_equal_func(keys, key, g_bytes_equal, &index)) {
            Suspect *same = &g_array_index(merged, Suspect, index);
            same->likelihood += suspect->likelihood;
            same->slip = suspect->slip.kind < same->slip.kind ? suspect->slip : same->slip;
        } else {
            g_ptr_array_add(keys, g_steal_pointer(&key));
            g_array_append_vals(merged, suspect, 1);
        }
    }
    return merged;
}

static void list_repairs(const GArray *ranked, const TypedGrid *typed, const char *symbols,
                         Repairs *repairs) {
    double total = likelihood_of_other_causes(typed);
    for (unsigned at = 0; at < ranked->len; at++) {
        total += g_array_index(ranked, Suspect, at).likelihood;
    }
    repairs->count = MIN(ranked->len, (unsigned)REPAIRS_MAX);
    for (unsigned at = 0; at < repairs->count; at++) {
        const Suspect *suspect = &g_array_index(ranked, Suspect, at);
        Repair *repair = &repairs->items[at];
        *repair = (Repair){.kind = suspect->slip.kind,
                           .clue = suspect->slip.clue,
                           .sum = suspect->slip.sum,
                           .chance = suspect->likelihood / total};
        slip_undo(&suspect->slip, typed, repair->givens);
        slip_describe(&suspect->slip, typed, symbols, repair);
    }
}

static bool is_first_clear(const Repairs *repairs) {
    if (repairs->count == 0) {
        return false;
    }
    const double first = repairs->items[0].chance;
    const double second = repairs->count > 1 ? repairs->items[1].chance : 0;
    return first >= CLEAR_ODDS * second && first > 1 - first;
}

/* The fewest leading repairs for a missing given that are clearly likelier than all else. */
static CellSet missing_places(const Repairs *repairs) {
    CellSet places = {0};
    double chance = 0;
    for (unsigned at = 0; at < repairs->count && at < MOST_MISSING_PLACES; at++) {
        const Repair *repair = &repairs->items[at];
        if (repair->kind != REPAIR_MISSING_GIVEN) {
            break;
        }
        cell_set_add(&places, repair->focus);
        chance += repair->chance;
        if (chance >= CLEAR_ODDS * (1 - chance)) {
            return places;
        }
    }
    return (CellSet){0};
}

void repairs_find(const Puzzle *puzzle, const char *symbols, Budget *budget, Repairs *repairs) {
    memset(repairs, 0, sizeof *repairs);
    TypedGrid typed = {.rules = puzzle->rules};
    for (unsigned cell = 0; cell < typed.rules->cell_count; cell++) {
        typed.givens[cell] = cell_clue(puzzle->cells[cell]).value;
    }
    if (is_still_being_typed(&typed)) {
        return;
    }
    Solutions solutions;
    const Verdict verdict = solver_count_puzzle(puzzle, 2, budget, &solutions);
    if (verdict == VERDICT_ONE || verdict == VERDICT_UNKNOWN) {
        repairs->is_cut_short = verdict == VERDICT_UNKNOWN;
        return;
    }
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Suspect));
    repairs->is_cut_short = !search_slips(puzzle, &typed, budget, found);
    g_autoptr(GArray) ranked = merge_equivalents(found, &typed);
    suspects_sort(ranked);
    list_repairs(ranked, &typed, symbols, repairs);
    repairs->is_clear = is_first_clear(repairs);
    repairs->missing = missing_places(repairs);
}

void repair_apply(const Repair *repair, Document *document) {
    if (repair->kind == REPAIR_WRONG_SUM) {
        g_auto(Layout) layout = layout_copy(&document->puzzle.rules->layout);
        layout.clues[repair->clue].value = repair->sum;
        document_set_layout(document, &layout, NULL);
        return;
    }
    for (CellIndex index = 0; index < document->puzzle.rules->cell_count; index++) {
        const Cell cell = document->puzzle.cells[index];
        if (cell_clue(cell).value != repair->givens[index]) {
            document_set_cell(document, index,
                              (Cell){.value = repair->givens[index],
                                     .is_given = true,
                                     .colours = cell.colours,
                                     .allowed = cell.allowed});
        }
    }
}
