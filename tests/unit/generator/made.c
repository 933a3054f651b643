/* Generates puzzles for the tests, and checks them by other means than the generator's. */
#include "made.h"

#include "sudoku/compose/placed_clues.h"
#include "true_level.h"

Puzzle make_with(Generator *generator, uint64_t index) {
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    Puzzle puzzle;
    Error error;
    if (!generator_make(generator, index, &budget, &puzzle, &error)) {
        fail_msg("%s", error.message);
    }
    return puzzle;
}

Puzzle make(Recipe recipe, uint64_t index) {
    Error error;
    Generator *generator = generator_create(&recipe, NULL, &error);
    if (generator == NULL) {
        fail_msg("%s", error.message);
    }
    const Puzzle puzzle = make_with(generator, index);
    if (recipe.level == LEVEL_ANY) {
        assert_int_equal(generator_last_level(generator), true_level(&puzzle));
    }
    generator_free(generator);
    return puzzle;
}

void assert_nothing_redundant(const Puzzle *puzzle) {
    DigitSet clues[GRID_MAX_CELLS];
    puzzle_clues(puzzle, clues);
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    RedundantClues redundant;
    assert_true(placed_clues_redundant(puzzle->rules, clues, &budget, &redundant));
    assert_int_equal(redundant.count, 0);
    g_auto(Solver) solver = solver_make(puzzle->rules);
    for (unsigned cell = 0; cell < puzzle->rules->cell_count; cell++) {
        if (puzzle->cells[cell].is_given) {
            Solutions solutions;
            clues[cell] = digit_set_all(puzzle->rules->size);
            assert_int_equal(solver_count(&solver, clues, 2, &budget, &solutions), VERDICT_SEVERAL);
            clues[cell] = digit_set_of(puzzle->cells[cell].value);
        }
    }
}
