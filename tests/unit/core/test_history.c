/* Tests the packed history, the copies that share it, candidate colours and strikes. */
#include "testing.h"

#include "sudoku/core/document.h"
#include "sudoku/core/symmetry.h"

static Document open_killer(Clue *cage) {
    Layout layout = layout_classic(6);
    const Clue other = testing_clue(RULE_CAGE, 9, 6, "r6c1 r6c2");
    *cage = testing_clue(RULE_CAGE, 7, 6, "r2c1 r2c2");
    layout_add(&layout, cage);
    layout_add(&layout, &other);
    Puzzle puzzle = testing_puzzle_with(&layout, "1");
    layout_free(&layout);
    return document_open(&puzzle);
}

TEST(each_candidate_keeps_its_own_colour) {
    Cell cell = {0};
    for (unsigned digit = 1; digit <= GRID_MAX_SIZE; digit++) {
        cell_set_mark_colour(&cell, digit, COLOUR_COUNT - 2);
        cell_set_mark_colour(&cell, digit, digit % (COLOUR_COUNT + 1));
    }
    for (unsigned digit = 1; digit <= GRID_MAX_SIZE; digit++) {
        assert_int_equal(cell_mark_colour(&cell, digit), digit % (COLOUR_COUNT + 1));
    }
    assert_true(cell_equals(cell_clue(cell), (Cell){0}) && !cell_equals(cell, (Cell){0}));
}

TEST(a_strike_is_undone_and_is_no_clue) {
    Clue cage;
    Document document = open_killer(&cage);
    const Puzzle *puzzle = &document.puzzle;
    const uint64_t clues = puzzle_clue_fingerprint(puzzle);
    const uint64_t position = puzzle_fingerprint(puzzle);
    document_toggle_struck(&document, &cage, 041);
    assert_true(document_commit(&document, "strike") && puzzle_is_struck(puzzle, &cage, 041));
    assert_false(puzzle_is_struck(puzzle, &cage, 022));
    assert_true(puzzle_clue_fingerprint(puzzle) == clues && puzzle_fingerprint(puzzle) != position);
    Puzzle bare = puzzle_copy_clues(puzzle);
    assert_int_equal(puzzle_parts(&bare) & PART_STRIKES, 0);
    puzzle_free(&bare);
    assert_true(document_undo(&document) && puzzle_fingerprint(puzzle) == position);
    assert_true(document_redo(&document) && puzzle_is_struck(puzzle, &cage, 041));
    document_toggle_struck(&document, &cage, 022);
    document_toggle_struck(&document, &cage, 022);
    assert_false(document_commit(&document, "strike"));
    document_free(&document);
}

TEST(a_strike_follows_its_cage_and_goes_with_it) {
    Clue cage;
    Document document = open_killer(&cage);
    const Puzzle *puzzle = &document.puzzle;
    document_toggle_struck(&document, &cage, 041);
    document_commit(&document, "strike");
    Puzzle moved;
    assert_true(symmetry_move_puzzle(SYMMETRY_ROTATE_180, puzzle, &moved, NULL));
    document_set_position(&document, &moved);
    document_commit(&document, "rotate");
    puzzle_free(&moved);
    const Clue turned = testing_clue(RULE_CAGE, 7, 6, "r5c5 r5c6");
    assert_true(puzzle_is_struck(puzzle, &turned, 041) && puzzle->strikes.count == 1);

    Layout layout = layout_copy(&puzzle->rules->layout);
    layout_remove(&layout, 0);
    assert_true(document_set_layout(&document, &layout, NULL));
    assert_true(puzzle_is_struck(puzzle, &turned, 041));
    layout.clues[0].value++;
    assert_true(document_set_layout(&document, &layout, NULL));
    layout_free(&layout);
    document_commit(&document, "cage");
    assert_int_equal(puzzle->strikes.count, 0);
    assert_true(document_undo(&document) && puzzle_is_struck(puzzle, &turned, 041));
    assert_true(document_undo(&document) && puzzle_is_struck(puzzle, &cage, 041));
    document_free(&document);
}

static void play(Document *document, Random *random, unsigned steps) {
    for (unsigned step = 0; step < steps; step++) {
        const Cell cell = {.centre = random_below(random, 64)};
        document_set_cell(document, (CellIndex)(1 + random_below(random, 35)), cell);
        document_commit(document, step % 2 == 0 ? "even" : "odd");
    }
}

TEST(a_copy_is_untouched_by_later_work) {
    Clue cage;
    Random random = random_make(1, 0);
    Document document = open_killer(&cage);
    play(&document, &random, 1500);
    const uint64_t work = puzzle_work_fingerprint(&document.puzzle);
    Puzzle copy = puzzle_copy(&document.puzzle);
    play(&document, &random, 100);
    document_go_to(&document, 10);
    play(&document, &random, 100);
    document_free(&document);
    document = document_open(&copy);
    assert_true(document_go_to(&document, 0));
    while (document_redo(&document)) {
    }
    assert_true(puzzle_work_fingerprint(&document.puzzle) == work);
    assert_false(history_changes_givens(document.puzzle.history, document.puzzle.cells));
    document_set_cell(&document, 0, (Cell){.value = 2, .is_given = true});
    document_commit(&document, "given");
    assert_true(history_changes_givens(document.puzzle.history, document.puzzle.cells));
    document_free(&document);
}

TEST(stepping_back_lists_what_changed) {
    Clue cage;
    Document document = open_killer(&cage);
    document_set_cell(&document, 7, (Cell){.centre = 7});
    document_commit(&document, "mark");
    document_set_cell(&document, 7, (Cell){.value = 2, .centre = 5});
    document_commit(&document, "digit");
    document_set_cell(&document, 7, (Cell){0});
    Cell cells[36];
    CellChange changes[36];
    document_committed_cells(&document, cells);
    assert_int_equal(history_step_back(document.puzzle.history, 2, cells, changes), 1);
    assert_true(changes[0].cell == 7 && cell_equals(changes[0].before, (Cell){.centre = 7}) &&
                cell_equals(changes[0].after, (Cell){.value = 2, .centre = 5}));
    assert_true(cell_equals(cells[7], changes[0].before));
    document_free(&document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_candidate_keeps_its_own_colour),
        cmocka_unit_test(a_strike_is_undone_and_is_no_clue),
        cmocka_unit_test(a_strike_follows_its_cage_and_goes_with_it),
        cmocka_unit_test(a_copy_is_untouched_by_later_work),
        cmocka_unit_test(stepping_back_lists_what_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
