#include "sudoku/compose/clues.h"

#include "survey.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* The rivals of a solution that are weighed before each new clue. */
    MAX_RIVALS = 500,
    /* A search that needs more is given up: another clue makes it easier. */
    STEP_NODES = 4 * MAX_RIVALS,
};

/* A puzzle being changed, and the solution that it is to keep. */
typedef struct {
    Solver *solver;
    Symmetry symmetry;
    DigitSet allowed[GRID_MAX_CELLS];
    DigitSet bare[GRID_MAX_CELLS]; /* what a cell allows once its clue is taken away */
    Digit solution[GRID_MAX_CELLS];
} Draft;

typedef struct {
    CellIndex cells[SYMMETRY_MAX_ORBIT];
    unsigned count;
} Orbit;

typedef struct {
    unsigned cell_count;
    Digit *grids;
    unsigned count;
} Rivals;

static Orbit orbit_of(const Draft *draft, CellIndex cell) {
    Orbit orbit;
    orbit.count = symmetry_orbit(draft->symmetry, draft->solver->rules->size, cell, orbit.cells);
    return orbit;
}

static void copy_sets(const Draft *draft, DigitSet *to, const DigitSet *from) {
    memcpy(to, from, draft->solver->rules->cell_count * sizeof(DigitSet));
}

static Verdict start_draft(Draft *draft, const DigitSet *allowed, Budget *budget) {
    Solutions solutions;
    solver_count(draft->solver, allowed, 2, budget, &solutions);
    if (solutions.count > 0) {
        memcpy(draft->solution, solutions.first, draft->solver->rules->cell_count);
    }
    copy_sets(draft, draft->allowed, allowed);
    return solutions.verdict;
}

/* Takes away the clues of the cell's orbit unless that lets in another solution, which would have
 * to differ in one of its cells. */
static bool ask_removable(void *context, CellIndex first, Budget *budget) {
    Draft *draft = context;
    const Orbit orbit = orbit_of(draft, first);
    DigitSet trial[GRID_MAX_CELLS];
    copy_sets(draft, trial, draft->allowed);
    for (unsigned at = 0; at < orbit.count; at++) {
        const CellIndex cell = orbit.cells[at];
        trial[cell] = draft->bare[cell];
        const Answer answer =
            solver_find_without(draft->solver, trial, cell, draft->solution[cell], budget, NULL);
        if (answer != ANSWER_NO) {
            return answer == ANSWER_YES;
        }
    }
    copy_sets(draft, draft->allowed, trial);
    return true;
}

/* One cell of each orbit that has a clue to take away, in random order. */
static CellList list_removable(const Draft *draft, Random *random) {
    CellList list = {0};
    CellSet listed = {0};
    for (CellIndex cell = 0; cell < draft->solver->rules->cell_count; cell++) {
        if (draft->allowed[cell] != draft->bare[cell] && !cell_set_has(&listed, cell)) {
            const Orbit orbit = orbit_of(draft, cell);
            cell_set_add_all(&listed, orbit.cells, orbit.count);
            list.cells[list.count++] = cell;
        }
    }
    random_shuffle(random, list.cells, list.count, sizeof(CellIndex));
    return list;
}

Verdict clues_minimise(Solver *solver, DigitSet *allowed, Symmetry symmetry, Random *random,
                       Budget *budget, bool *is_minimal) {
    Draft draft = {.solver = solver, .symmetry = symmetry};
    const Verdict verdict = start_draft(&draft, allowed, budget);
    *is_minimal = false;
    if (verdict == VERDICT_ONE) {
        for (unsigned cell = 0; cell < solver->rules->cell_count; cell++) {
            draft.bare[cell] = digit_set_all(solver->rules->size);
        }
        CellList open = list_removable(&draft, random);
        *is_minimal = survey_all(&open, ask_removable, &draft, budget);
        copy_sets(&draft, allowed, draft.allowed);
    }
    return verdict;
}

static const Digit *rival(const Rivals *rivals, unsigned index) {
    return rivals->grids + (size_t)index * rivals->cell_count;
}

static bool keep_rival(void *context, const Digit *solution) {
    Rivals *rivals = context;
    memcpy(rivals->grids + (size_t)rivals->count * rivals->cell_count, solution,
           rivals->cell_count);
    return ++rivals->count < MAX_RIVALS;
}

/* With every solution at hand, aims for one with a digit that the fewest others share. */
static void aim_for_rarest(Draft *draft, const Rivals *rivals) {
    unsigned fewest = UINT32_MAX;
    for (unsigned cell = 0; cell < rivals->cell_count; cell++) {
        unsigned shares[GRID_MAX_SIZE + 1] = {0};
        for (unsigned index = 0; index < rivals->count; index++) {
            shares[rival(rivals, index)[cell]]++;
        }
        for (unsigned index = 0; index < rivals->count; index++) {
            const Digit *grid = rival(rivals, index);
            if (shares[grid[cell]] < fewest) {
                fewest = shares[grid[cell]];
                memcpy(draft->solution, grid, rivals->cell_count);
            }
        }
    }
}

static unsigned count_ruled_out(const Draft *draft, const Orbit *orbit, const Rivals *rivals) {
    unsigned count = 0;
    for (unsigned index = 0; index < rivals->count; index++) {
        bool differs = false;
        for (unsigned at = 0; at < orbit->count; at++) {
            differs |= rival(rivals, index)[orbit->cells[at]] != draft->solution[orbit->cells[at]];
        }
        count += differs;
    }
    return count;
}

/* Gives the orbit that rules out the most rivals; among equals, the first in `order`. */
static void add_best_clues(Draft *draft, const Rivals *rivals, const CellList *order) {
    Orbit best = {0};
    unsigned best_count = 0;
    for (unsigned at = 0; at < order->count; at++) {
        if (digit_set_count(draft->allowed[order->cells[at]]) == 1) {
            continue;
        }
        const Orbit orbit = orbit_of(draft, order->cells[at]);
        const unsigned count = count_ruled_out(draft, &orbit, rivals);
        if (best.count == 0 || count > best_count) {
            best = orbit;
            best_count = count;
        }
    }
    for (unsigned at = 0; at < best.count; at++) {
        draft->allowed[best.cells[at]] = digit_set_of(draft->solution[best.cells[at]]);
    }
}

static bool add_clues_until_unique(Draft *draft, uint64_t step_nodes, Random *random,
                                   Budget *budget) {
    const Rules *rules = draft->solver->rules;
    CellList order = survey_every_cell(rules);
    random_shuffle(random, order.cells, order.count, sizeof(CellIndex));
    Rivals rivals = {rules->cell_count, memory_resize(NULL, MAX_RIVALS, rules->cell_count), 0};
    bool is_unique = false;
    while (!is_unique && !budget_is_over(budget)) {
        Budget part = budget_part(budget, step_nodes);
        rivals.count = 0;
        const bool has_all =
            solver_visit(draft->solver, draft->allowed, keep_rival, &rivals, &part);
        budget_spend(budget, part.spent);
        if (has_all) {
            aim_for_rarest(draft, &rivals);
        }
        is_unique = has_all && rivals.count == 1;
        if (!is_unique) {
            add_best_clues(draft, &rivals, &order);
        }
    }
    free(rivals.grids);
    return is_unique;
}

Verdict clues_make_unique(Solver *solver, DigitSet *allowed, Symmetry symmetry, Random *random,
                          Budget *budget) {
    Draft draft = {.solver = solver, .symmetry = symmetry};
    const uint64_t spent_before = budget->spent;
    const Verdict verdict = start_draft(&draft, allowed, budget);
    if (verdict != VERDICT_SEVERAL) {
        return verdict;
    }
    /* A puzzle that was hard to judge gets more for each step. */
    const uint64_t step_nodes = STEP_NODES + 2 * (budget->spent - spent_before);
    if (solver_find_random(solver, allowed, random, budget, draft.solution) != ANSWER_YES ||
        !add_clues_until_unique(&draft, step_nodes, random, budget)) {
        return VERDICT_UNKNOWN;
    }
    copy_sets(&draft, draft.bare, allowed);
    CellList added = list_removable(&draft, random);
    survey_once(&added, ask_removable, &draft, step_nodes, budget);
    copy_sets(&draft, allowed, draft.allowed);
    return VERDICT_ONE;
}
