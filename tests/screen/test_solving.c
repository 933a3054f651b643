/* Marks, selection, colours, history and the clock. */
#include "stage.h"

SCREEN_TEST(corner_and_centre_marks_are_told_apart) {
    stage_keys(stage, "Tab x 12 c 89");
    stage_keys(stage, "7");
    assert_cell(stage, "r1c1", "12  …");
    stage_keys(stage, "7");
    assert_cell(stage, "r1c1", "12 89");
    assert_ink(stage, "r1c1", INK_CORNER, "12");
    assert_ink(stage, "r1c1", INK_CENTRE, "89");
    stage_keys(stage, "z 5");
    assert_cell(stage, "r1c1", "  5  ");
    stage_keys(stage, "Delete Delete");
    assert_cell(stage, "r1c1", "12   ");
}

SCREEN_TEST(a_full_cell_has_runs_and_the_panel_has_every_mark) {
    stage_keys(stage, "Tab f");
    assert_cell(stage, "r1c1", " 1-9 ");
    assert_shows(stage, "centre 123456789");
    stage_keys(stage, "+");
    assert_cell(stage, "r1c1", "12345/ 6789");
    assert_cell(stage, "r9c9", "12345/ 6789");
    stage_command(stage, "set cells auto");
    stage_resize(stage, 160, 50);
    stage_keys(stage, "c 5 x 47");
    assert_cell(stage, "r1c1", "47       /  1 2 3  /  4   6  /  7 8 9  ");
    stage_keys(stage, "- - - - - - - -");
    assert_shows(stage, "These are the smallest cells");
}

SCREEN_TEST(a_mark_goes_into_all_selected_cells_unless_all_have_it) {
    stage_keys(stage, "Tab c 4 Shift-Right Shift-Down");
    assert_cells_on(stage, BACK_SELECTION, "r1c1 r1c2");
    stage_keys(stage, "4");
    assert_ink(stage, "r1c1", INK_CENTRE, "4");
    assert_ink(stage, "r2c2", INK_CENTRE, "4");
    stage_keys(stage, "4");
    assert_ink(stage, "r1c1", INK_CENTRE, "");
    stage_keys(stage, "u");
    assert_ink(stage, "r1c2", INK_CENTRE, "4");
    stage_keys(stage, "Esc");
    assert_cells_on(stage, BACK_SELECTION, "");
}

SCREEN_TEST(cells_apart_can_be_selected_without_shift) {
    stage_keys(stage, "Tab s l s l l s j v 2 j");
    assert_cells_on(stage, BACK_COLOUR_1 + 1, "r1c1 r1c2 r1c4 r2c4");
    assert_cells_on(stage, BACK_SELECTION, "");
}

SCREEN_TEST(placing_a_digit_tidies_marks_unless_it_conflicts) {
    stage_open(stage, EASY);
    stage_keys(stage, "f l 2");
    assert_ink(stage, "r1c3", INK_CENTRE, "3589");
    stage_keys(stage, "u");
    assert_ink(stage, "r1c3", INK_CENTRE, "23589");
    stage_keys(stage, "9");
    assert_ink(stage, "r1c3", INK_CENTRE, "2358");
    assert_ink(stage, "r1c3", INK_CLASHING_MARK, "9");
    stage_command(stage, "set notidy");
    stage_keys(stage, "2");
    assert_ink(stage, "r1c3", INK_CLASHING_MARK, "2");
}

SCREEN_TEST(a_digit_is_highlighted_and_selected_everywhere) {
    stage_open(stage, SMALL);
    stage_command(stage, "set cells 4");
    stage_keys(stage, "f d 1");
    assert_cells_on(stage, BACK_MATCH, "r1c4 r4c2");
    assert_ink(stage, "r2c1", INK_MATCHING_MARK, "1");
    assert_cells_on(stage, BACK_HOUSE, "r1c2 r1c3 r2c1 r2c2 r3c1 r4c1");
    stage_keys(stage, "a 3");
    assert_cells_on(stage, BACK_SELECTION, "r1c3 r4c1");
}

SCREEN_TEST(the_cursor_jumps) {
    stage_open(stage, EASY);
    stage_keys(stage, "e e e");
    assert_cells_on(stage, BACK_CURSOR, "r1c5");
    stage_keys(stage, "w 7 b 9");
    assert_cells_on(stage, BACK_CURSOR, "r8c8");
    stage_keys(stage, "!");
    assert_cells_on(stage, BACK_CURSOR_CONFLICT, "r1c3");
    stage_command(stage, "r4c2");
    assert_cells_on(stage, BACK_CURSOR, "r4c2");
}

SCREEN_TEST(the_mouse_selects_and_writes) {
    stage_open(stage, EASY);
    stage_point(stage, EVENT_PRESS, "r2c1");
    stage_point(stage, EVENT_DRAG, "r2c2");
    stage_point(stage, EVENT_DRAG, "r2c3");
    assert_cells_on(stage, BACK_SELECTION, "r2c1 r2c2");
    stage_click_text(stage, "corner");
    stage_click_text(stage, "3 4 5 6 7 8 9\n");
    assert_ink(stage, "r2c2", INK_CORNER, "3");
    stage_click_text(stage, "undo");
    assert_ink(stage, "r2c2", INK_CORNER, "");
    stage_command(stage, "set mouse off");
    assert_false(editor_wants_mouse(stage->editor));
}

SCREEN_TEST(an_undone_branch_can_be_reached_again) {
    stage_open(stage, EASY);
    stage_keys(stage, "l 2");
    stage_command(stage, "checkpoint fork");
    stage_keys(stage, "l 3 u 5 t");
    assert_shows(stage, "Branch from step 1");
    stage_keys(stage, "j j Enter");
    assert_memory_equal(stage_values(stage), "123", 3);
    stage_keys(stage, ">");
    assert_memory_equal(stage_values(stage), "125", 3);
    stage_command(stage, "back fork");
    assert_memory_equal(stage_values(stage), "12.", 3);
    stage_command(stage, "restart");
    assert_string_equal(stage_values(stage), EASY);
    stage_keys(stage, "u");
    assert_memory_equal(stage_values(stage), "12.", 3);
    stage_command(stage, "forget fork");
    stage_command(stage, "back");
    assert_shows(stage, "There is no checkpoint");
    stage_command(stage, "checkpoint guess-2");
    stage_command(stage, "checkpoint");
    assert_shows(stage, "\"guess-1\"");
    stage_command(stage, "checkpoint");
    assert_shows(stage, "\"guess-3\"");
}

SCREEN_TEST(a_command_that_changes_nothing_is_no_step) {
    stage_open(stage, EASY);
    stage_keys(stage, "l 2 2 f f l Delete Delete");
    assert_int_equal(stage->editor->document.puzzle.history->revision_count, 4);
}

SCREEN_TEST(the_clock_pauses_and_hides_the_grid) {
    stage_open(stage, EASY);
    stage_wait(stage, 61500);
    assert_int_equal(editor_deadline(stage->editor) - stage->editor->now_ms, 500);
    stage_keys(stage, "l p 2");
    stage_wait(stage, 30000);
    assert_shows(stage, "Paused");
    assert_hides(stage, "┃");
    assert_string_equal(stage_values(stage), EASY);
    assert_true(editor_deadline(stage->editor) == NO_DEADLINE);
    stage_keys(stage, "p");
    editor_wake(stage->editor, stage->editor->now_ms + 30000);
    stage_wait(stage, 1000);
    assert_shows(stage, "1:02");
}

SCREEN_TEST(solve_mode_gives_nothing_away_until_asked) {
    stage_open(stage, EASY);
    stage_keys(stage, "l 2 l 5 l l 9");
    assert_hides(stage, "solution");
    assert_cells_on(stage, BACK_FLAG, "");
    stage_command(stage, "check");
    assert_cells_on(stage, BACK_FLAG, "r1c3");
    stage_command(stage, "rewind");
    assert_memory_equal(stage_values(stage), "12.6.", 5);
    assert_cells_on(stage, BACK_FLAG, "");
    stage_command(stage, "reveal");
    assert_memory_equal(stage_values(stage), "12.69", 5);
    stage_command(stage, "solve");
    assert_string_equal(stage_values(stage), EASY_SOLUTION);
    stage_keys(stage, "u");
    assert_memory_equal(stage_values(stage), "12.69.", 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        screen_test(corner_and_centre_marks_are_told_apart),
        screen_test(a_full_cell_has_runs_and_the_panel_has_every_mark),
        screen_test(a_mark_goes_into_all_selected_cells_unless_all_have_it),
        screen_test(cells_apart_can_be_selected_without_shift),
        screen_test(placing_a_digit_tidies_marks_unless_it_conflicts),
        screen_test(a_digit_is_highlighted_and_selected_everywhere),
        screen_test(the_cursor_jumps),
        screen_test(the_mouse_selects_and_writes),
        screen_test(an_undone_branch_can_be_reached_again),
        screen_test(a_command_that_changes_nothing_is_no_step),
        screen_test(the_clock_pauses_and_hides_the_grid),
        screen_test(solve_mode_gives_nothing_away_until_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
