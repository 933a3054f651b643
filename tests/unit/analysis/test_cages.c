/* Making killers unique and minimal by their cages, from seeded random beginnings. */
#include "testing.h"

#include "sudoku/compose/cages.h"
#include "sudoku/core/adjacency.h"

static DigitSet open_cells[GRID_MAX_CELLS];

static void open_all(unsigned size) {
    for (unsigned cell = 0; cell < size * size; cell++) {
        open_cells[cell] = digit_set_all(size);
    }
}

static Solutions solve(const Layout *layout) {
    g_auto(Puzzle) puzzle = testing_puzzle_with(layout, "");
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    Solutions solutions;
    solver_count_puzzle(&puzzle, 2, &budget, &solutions);
    return solutions;
}

static Verdict make_unique(Layout *layout, Symmetry symmetry, uint64_t seed) {
    Random random = random_make(seed, 0);
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    open_all(layout->size);
    return cages_make_unique(layout, open_cells, symmetry, &random, &budget);
}

static void add_cage(Layout *layout, unsigned sum, const char *cells) {
    const Clue cage = testing_clue(RULE_CAGE, sum, layout->size, cells);
    layout_add(layout, &cage);
}

/* Every cage has a sum, is one piece, and overlaps no other. Returns how many cells they have. */
static unsigned check_cages(const Layout *layout) {
    CellSet caged = {0};
    unsigned count = 0;
    for (size_t index = 0; index < layout->clue_count; index++) {
        const Clue *cage = &layout->clues[index];
        if (cage->kind == RULE_CAGE) {
            assert_true(clue_has_sum(cage));
            assert_true(cells_are_connected(layout->size, cage->cells, cage->cell_count));
            cell_set_add_all(&caged, cage->cells, cage->cell_count);
            count += cage->cell_count;
        }
    }
    assert_int_equal(cell_set_count(&caged), count);
    return count;
}

static bool has_symmetry(const Layout *layout, Symmetry symmetry) {
    bool is_symmetric = true;
    for (size_t index = 0; index < layout->clue_count; index++) {
        const Clue *cage = &layout->clues[index];
        const Clue *image = layout_find(layout, RULE_CAGE,
                                        symmetry_move_cell(symmetry, layout->size, cage->cells[0]));
        for (unsigned at = 0; at < cage->cell_count; at++) {
            is_symmetric &=
                image != NULL &&
                clue_has_cell(image, symmetry_move_cell(symmetry, layout->size, cage->cells[at]));
        }
    }
    return is_symmetric;
}

TEST(three_cages_grow_into_a_whole_killer) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        g_auto(Layout) layout = layout_classic(9);
        add_cage(&layout, 3, "r1c1 r1c2");
        add_cage(&layout, 24, "r5c4 r5c5 r5c6");
        add_cage(&layout, 0, "r8c9 r9c9");
        assert_int_equal(make_unique(&layout, SYMMETRY_NONE, seed), VERDICT_ONE);
        assert_int_equal(check_cages(&layout), 81);
        const Solutions solutions = solve(&layout);
        assert_int_equal(solutions.verdict, VERDICT_ONE);
        assert_int_equal(solutions.first[0] + solutions.first[1], 3);
        assert_int_equal(layout_find(&layout, RULE_CAGE, cell_at(9, 4, 4))->value, 24);
    }
}

TEST(any_symmetry_is_kept_and_minimising_keeps_the_solution) {
    size_t merged = 0;
    for (uint64_t seed = 0; seed < 3 * (uint64_t)SYMMETRY_COUNT; seed++) {
        const Symmetry symmetry = (Symmetry)(seed % SYMMETRY_COUNT);
        g_auto(Layout) layout = layout_classic(seed % 3 == 0 ? 4 : 6);
        assert_int_equal(make_unique(&layout, symmetry, seed), VERDICT_ONE);
        assert_true(has_symmetry(&layout, symmetry));
        const Solutions before = solve(&layout);
        const size_t count = layout.clue_count;
        Random random = random_make(seed, 1);
        Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
        assert_true(cages_minimise(&layout, open_cells, symmetry, &random, &budget));
        check_cages(&layout);
        assert_true(has_symmetry(&layout, symmetry));
        const Solutions after = solve(&layout);
        assert_int_equal(after.verdict, VERDICT_ONE);
        assert_memory_equal(before.first, after.first, (size_t)layout.size * layout.size);
        merged += count - layout.clue_count;
    }
    assert_true(merged > 20);
}

TEST(cages_that_fill_the_grid_are_split) {
    g_auto(Layout) layout = layout_classic(4);
    add_cage(&layout, 10, "r1c1 r1c2 r1c3 r1c4");
    add_cage(&layout, 10, "r2c1 r2c2 r2c3 r2c4");
    add_cage(&layout, 10, "r3c1 r3c2 r3c3 r3c4");
    add_cage(&layout, 10, "r4c1 r4c2 r4c3 r4c4");
    assert_int_equal(make_unique(&layout, SYMMETRY_NONE, 1), VERDICT_ONE);
    assert_int_equal(check_cages(&layout), 16);
    assert_int_equal(solve(&layout).verdict, VERDICT_ONE);
}

TEST(other_rules_and_overlapping_cages_stay) {
    g_auto(Layout) layout = layout_classic(6);
    const Clue thermometer = testing_clue(RULE_THERMOMETER, 0, 6, "r6c1 r6c2 r6c3");
    layout_add(&layout, &thermometer);
    add_cage(&layout, 3, "r1c1 r1c2");
    add_cage(&layout, 8, "r1c2 r2c2");
    g_auto(Layout) before = layout_copy(&layout);
    assert_int_equal(make_unique(&layout, SYMMETRY_ROTATE_180, 1), VERDICT_ONE);
    assert_int_equal(solve(&layout).verdict, VERDICT_ONE);
    for (size_t index = 0; index < before.clue_count; index++) {
        assert_true(layout_index_of(&layout, &before.clues[index]) < layout.clue_count);
    }
}

TEST(a_failure_leaves_the_layout) {
    g_auto(Layout) layout = layout_classic(4);
    add_cage(&layout, 3, "r1c1 r1c2");
    Random random = random_make(1, 0);
    const atomic_bool cancel = true;
    Budget budget = budget_make(BUDGET_UNLIMITED, &cancel);
    open_all(4);
    assert_int_equal(cages_make_unique(&layout, open_cells, SYMMETRY_NONE, &random, &budget),
                     VERDICT_UNKNOWN);
    add_cage(&layout, 3, "r1c3 r1c4");
    assert_int_equal(make_unique(&layout, SYMMETRY_NONE, 1), VERDICT_NONE);
    assert_int_equal(layout.clue_count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_cages_grow_into_a_whole_killer),
        cmocka_unit_test(any_symmetry_is_kept_and_minimising_keeps_the_solution),
        cmocka_unit_test(cages_that_fill_the_grid_are_split),
        cmocka_unit_test(other_rules_and_overlapping_cages_stay),
        cmocka_unit_test(a_failure_leaves_the_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
