/* True candidates. Each solution found vouches for a digit in every cell, so the solver is steered
 * towards digits that none has shown yet, and asked only about what is still in doubt. */
#include "sudoku/compose/analysis.h"

#include "survey.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>

enum {
    /* A puzzle with no more solutions than this is settled by listing them. */
    LISTED_SOLUTIONS = 256
};

typedef struct {
    Solver *solver;
    DigitSet allowed[GRID_MAX_CELLS]; /* less what has been ruled out */
    DigitSet unseen[GRID_MAX_CELLS];  /* in no solution so far */
    DigitSet rare[GRID_MAX_CELLS];    /* not known to be in two */
    DigitSet proven[GRID_MAX_CELLS];  /* known to be in exactly one */
    /* By cell and digit, a hash of the first solution with it. Another hash is another solution. */
    uint32_t witnesses[GRID_MAX_CELLS][GRID_MAX_SIZE];
    unsigned listed;
} Census;

static void note_solution(Census *census, const Digit *solution) {
    const unsigned cell_count = census->solver->rules->cell_count;
    uint32_t hash = 0;
    for (unsigned cell = 0; cell < cell_count; cell++) {
        hash = hash * 33 + solution[cell];
    }
    for (unsigned cell = 0; cell < cell_count; cell++) {
        const DigitSet digit = digit_set_of(solution[cell]);
        uint32_t *witness = &census->witnesses[cell][solution[cell] - 1];
        if ((census->unseen[cell] & digit) != 0) {
            census->unseen[cell] &= ~digit;
            *witness = hash;
        } else if (*witness != hash) {
            census->rare[cell] &= ~digit;
        }
    }
}

/* A listing never repeats itself, so it needs no hashes to tell once from twice. */
static bool note_listed(void *context, const Digit *solution) {
    Census *census = context;
    for (unsigned cell = 0; cell < census->solver->rules->cell_count; cell++) {
        census->rare[cell] &= ~digit_set_of(solution[cell]) | census->unseen[cell];
    }
    note_solution(census, solution);
    return ++census->listed <= LISTED_SOLUTIONS;
}

static Census *start_census(Solver *solver, const DigitSet *allowed) {
    const Rules *rules = solver->rules;
    Census *census = memory_resize(NULL, 1, sizeof(Census));
    census->solver = solver;
    census->listed = 0;
    for (unsigned cell = 0; cell < rules->cell_count; cell++) {
        const DigitSet digits = allowed[cell] & digit_set_all(rules->size);
        census->allowed[cell] = census->unseen[cell] = census->rare[cell] = digits;
        census->proven[cell] = 0;
    }
    return census;
}

/* Looks for a solution with one of `digits` in the cell. */
static Answer find_with(Census *census, CellIndex cell, DigitSet digits, const DigitSet *preferred,
                        Budget *budget) {
    const DigitSet kept = census->allowed[cell];
    Digit solution[GRID_MAX_CELLS];
    census->allowed[cell] = digits;
    const Answer answer = solver_find(census->solver, census->allowed, preferred, budget, solution);
    census->allowed[cell] = kept;
    if (answer == ANSWER_YES) {
        note_solution(census, solution);
    }
    return answer;
}

static void rule_out_unseen(Census *census, unsigned cell) {
    census->allowed[cell] &= ~census->unseen[cell];
    census->rare[cell] &= ~census->unseen[cell];
    census->unseen[cell] = 0;
}

static bool ask_possible(void *context, CellIndex cell, Budget *budget) {
    Census *census = context;
    while (census->unseen[cell] != 0) {
        const Answer answer = find_with(census, cell, census->unseen[cell], census->unseen, budget);
        if (answer == ANSWER_UNKNOWN) {
            return false;
        }
        if (answer == ANSWER_NO) {
            rule_out_unseen(census, cell);
        }
    }
    return true;
}

static bool count_with(Census *census, CellIndex cell, DigitSet digit, Budget *budget) {
    const DigitSet kept = census->allowed[cell];
    Solutions solutions;
    census->allowed[cell] = digit;
    solver_count(census->solver, census->allowed, 2, budget, &solutions);
    census->allowed[cell] = kept;
    if (solutions.verdict == VERDICT_SEVERAL) {
        note_solution(census, solutions.first);
        note_solution(census, solutions.second);
        census->rare[cell] &= ~digit;
    } else if (solutions.verdict == VERDICT_ONE) {
        census->proven[cell] |= digit;
    }
    return solutions.verdict != VERDICT_UNKNOWN;
}

static bool ask_deciding(void *context, CellIndex cell, Budget *budget) {
    Census *census = context;
    for (DigitSet rest = census->rare[cell] & ~census->proven[cell]; rest != 0;) {
        const DigitSet digit = digit_set_of(digit_set_pop(&rest));
        /* A steered search may find a second solution for many cells at once. */
        if (find_with(census, cell, digit, census->rare, budget) == ANSWER_UNKNOWN ||
            ((census->rare[cell] & digit) != 0 && !count_with(census, cell, digit, budget))) {
            return false;
        }
    }
    return true;
}

static bool take_census(Census *census, bool finds_deciding, Budget *budget) {
    const Rules *rules = census->solver->rules;
    if (solver_visit(census->solver, census->allowed, note_listed, census, budget)) {
        for (unsigned cell = 0; cell < rules->cell_count; cell++) {
            rule_out_unseen(census, cell);
            census->proven[cell] = finds_deciding && census->listed > 1 ? census->rare[cell] : 0;
        }
        return true;
    }
    CellList open = survey_every_cell(rules);
    if (!survey_all(&open, ask_possible, census, budget)) {
        return false;
    }
    open = survey_every_cell(rules);
    return !finds_deciding || survey_all(&open, ask_deciding, census, budget);
}

static bool analyse(Solver *solver, const DigitSet *allowed, bool finds_deciding, Budget *budget,
                    TrueCandidates *candidates) {
    Census *census = start_census(solver, allowed);
    const bool is_finished = take_census(census, finds_deciding, budget);
    for (unsigned cell = 0; cell < solver->rules->cell_count; cell++) {
        candidates->possible[cell] = census->allowed[cell] & ~census->unseen[cell];
        candidates->deciding[cell] = census->proven[cell];
        candidates->undecided[cell] = census->unseen[cell];
    }
    free(census);
    return is_finished;
}

bool analysis_candidates(Solver *solver, const DigitSet *allowed, Budget *budget,
                         TrueCandidates *candidates) {
    return analyse(solver, allowed, false, budget, candidates);
}

bool analysis_deciding_candidates(Solver *solver, const DigitSet *allowed, Budget *budget,
                                  TrueCandidates *candidates) {
    return analyse(solver, allowed, true, budget, candidates);
}
