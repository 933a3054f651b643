/* The depth-first loop of the classic search; see classic.h. A board is a few hundred bytes, so it
 * is copied at a guess and never undone. `pending` is the stack of the guesses' other sides. */
#ifndef SOLVER_CLASSIC_SEARCH_H
#define SOLVER_CLASSIC_SEARCH_H

#include "classic/propagate.h"

#include "classic/guess.h"

enum {
    /* Two guesses that put a digit in a triad settle it in a chute, as the third box has no choice.
     * Only such guesses deepen the stack. */
    MAX_DEPTH = 2 * CLASSIC_SIZE * DIRECTION_COUNT * SIDE,
};

KERNEL void load(Board *board, const DigitSet *allowed) {
    *board = (Board){0};
    UNROLLED
    for (unsigned box = 0; box < CLASSIC_SIZE; box++) {
        UNROLLED
        for (unsigned plane = 0; plane < SIDE; plane++) {
            uint64_t sets = 0;
            UNROLLED
            for (unsigned slot = 0; slot < SIDE; slot++) {
                const unsigned row = (plane + SIDE - slot) % SIDE;
                const DigitSet digits = allowed[cell_of(box / SIDE, box % SIDE, row, slot)];
                sets |= (uint64_t)(digits & ALL_DIGITS) << slot * FIELD_BITS;
            }
            write_box(board->cells[plane], box / SIDE, box % SIDE, sets);
        }
    }
    UNROLLED
    for (unsigned part = 0; part < PARTS; part++) {
        cells_to_triads(board, part);
    }
}

KERNEL DigitSet read_cell(const Board *board, unsigned row, unsigned column) {
    const Vector *plane = board->cells[(row + column) % SIDE];
    return box_slot(read_box(plane, row / SIDE, column / SIDE), column % SIDE);
}

/* Returns whether to look for another. */
KERNEL bool report_solution(const Board *board, Query *query) {
    Digit *solution = query_next_solution(query);
    if (solution != NULL) {
        UNROLLED
        for (unsigned row = 0; row < CLASSIC_SIZE; row++) {
            UNROLLED
            for (unsigned column = 0; column < CLASSIC_SIZE; column++) {
                solution[row * CLASSIC_SIZE + column] =
                    digit_set_first(read_cell(board, row, column));
            }
        }
    }
    return query_accept(query);
}

/* Has the general search finish this one board. Returns whether it saw all its solutions. */
KERNEL bool hand_over(const Board *board, Query *query, Fallback fallback) {
    DigitSet allowed[CLASSIC_CELLS];
    for (unsigned cell = 0; cell < CLASSIC_CELLS; cell++) {
        allowed[cell] = read_cell(board, cell / CLASSIC_SIZE, cell % CLASSIC_SIZE);
    }
    return fallback.search(fallback.solver, allowed, query);
}

/* A ClassicSearch. It calls on the fallback after `patience` nodes without a new solution. */
KERNEL bool search(const DigitSet *allowed, Query *query, Fallback fallback) {
    Board pending[MAX_DEPTH + 1];
    Board *top = pending;
    load(top, allowed);
    uint64_t progress_at = query->budget->spent;
    while (budget_spend(query->budget, 1)) {
        if (propagate(top)) {
            const uint64_t found = query->count;
            Chute chute;
            if (!choose_chute(top, &chute)) {
                if (!report_solution(top, query)) {
                    return false;
                }
            } else if (query->budget->spent - progress_at < fallback.solver->patience) {
                split(top + 1, top, choose_guess(top, chute, query));
                top++;
                continue;
            } else if (found == 0) {
                /* Nothing would be repeated, and one search learns more than many small ones. */
                return fallback.search(fallback.solver, allowed, query);
            } else if (!hand_over(top, query, fallback)) {
                return false;
            }
            progress_at = query->count > found ? query->budget->spent : progress_at;
        }
        if (top == pending) {
            return true;
        }
        top--;
    }
    return false;
}

#endif
