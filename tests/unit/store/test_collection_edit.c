/* Edits of a collection's file against a plain list, and undoing them byte for byte. */
#include "testing.h"

#include "sudoku/store/collection_edit.h"

#define FIRST "..9.41.......2...3684.................5...1.7.....92...4.....2..9.8..7.5.185..69."
#define SECOND "000040002900001007057000000040080006060905030500070080000000310200700009600050000"
#define SECOND_SOLVED \
    "316547892982631457457892163749183526168925734523476981874269315235718649691354278"
#define THIRD "1..6....7....27..6.6..81.9......942.28..7..61.941......7.94..8.4..73....9....6..5"

typedef struct {
    char *folder, *path;
    Error error;
} Scratch;

static Scratch scratch_make(const char *content) {
    Scratch scratch = {.folder = testing_make_folder()};
    scratch.path = testing_path(scratch.folder, "puzzles");
    testing_write_file(scratch.path, content);
    return scratch;
}

/* Checks what the file holds in the end. */
static void scratch_close(Scratch *scratch, const char *content) {
    g_autoptr(GString) found = testing_read_file(scratch->path);
    assert_string_equal(found->str, content);
    free(scratch->path);
    testing_remove_folder(scratch->folder);
}

static EditOutcome apply(Scratch *scratch, const CollectionEdit *edit, CollectionEdit *undo) {
    static const atomic_bool never;
    atomic_uint percent = 0;
    return collection_edit_apply(scratch->path, edit, undo, &never, &percent, &scratch->error);
}

static Puzzle puzzle_at(const Scratch *scratch, uint64_t index) {
    Collection *collection = collection_open_file(scratch->path, NULL, NULL);
    Puzzle puzzle = {0};
    collection_read(collection, index, &puzzle, NULL);
    collection_close(collection);
    return puzzle;
}

static uint64_t fingerprint_at(const Scratch *scratch, uint64_t index) {
    g_auto(Puzzle) puzzle = puzzle_at(scratch, index);
    return puzzle.rules != NULL ? puzzle_work_fingerprint(&puzzle) : 0;
}

static CollectionEdit random_edit(const Scratch *scratch, unsigned count, Random *random) {
    const unsigned kind = random_below(random, count > 1 ? 4 : 2);
    CollectionEdit edit = {
        .takes = kind > 0, .puts = kind < 3, .from = random_below(random, count)};
    edit.expected = fingerprint_at(scratch, edit.from);
    edit.to = kind == 1 ? edit.from : random_below(random, count + !edit.takes);
    if (kind < 2) {
        g_autofree char *title = g_strdup_printf("Week %u", random_below(random, 1000));
        edit.puzzle = testing_puzzle(kind == 0 ? THIRD : FIRST);
        captions_set(&edit.puzzle.captions, CAPTION_TITLE, title);
    }
    return edit;
}

static void check_random_edits(const char *content, uint64_t seed) {
    enum {
        EDITS = 25,
        MOST = EDITS + 3
    };
    Random random = random_make(seed, 0);
    Scratch scratch = scratch_make(content);
    CollectionEdit undos[EDITS];
    unsigned count = 3;
    for (unsigned step = 0; step < EDITS; step++) {
        uint64_t before[MOST];
        for (unsigned index = 0; index < count; index++) {
            before[index] = fingerprint_at(&scratch, index);
        }
        g_auto(CollectionEdit) edit = random_edit(&scratch, count, &random);
        if (apply(&scratch, &edit, &undos[step]) != EDIT_DONE) {
            fail_msg("step %u: %s", step, scratch.error.message);
        }
        for (unsigned index = 0; index < count; index++) {
            const bool is_gone =
                edit.takes && index == edit.from && (!edit.puts || edit.puzzle.rules != NULL);
            assert_true(is_gone ||
                        fingerprint_at(&scratch, collection_edit_follow(&undos[step], index)) ==
                            before[index]);
        }
        assert_true(edit.puzzle.rules == NULL ||
                    fingerprint_at(&scratch, edit.to) == puzzle_work_fingerprint(&edit.puzzle));
        count = count + edit.puts - edit.takes;
        assert_true(fingerprint_at(&scratch, count) == 0);
    }
    for (unsigned step = EDITS; step-- > 0;) {
        g_auto(CollectionEdit) redo = {0};
        assert_int_equal(apply(&scratch, &undos[step], &redo), EDIT_DONE);
        collection_edit_free(&undos[step]);
    }
    scratch_close(&scratch, content);
}

TEST(random_edits_do_what_they_say_and_undo_to_the_same_bytes) {
    g_autoptr(GString) ours = g_string_new(NULL);
    Puzzle puzzles[] = {testing_puzzle(FIRST), testing_puzzle(SECOND), testing_puzzle(THIRD)};
    assert_true(format_write(format_native(), puzzles, COUNT_OF(puzzles), ours, NULL));
    check_random_edits(ours->str, 1);
    check_random_edits(
        "# Spring\n" FIRST "\tMonday\n\n# caf\xE9\n" SECOND "\n" THIRD "  # last\n# end\n", 2);
    check_random_edits("\xEF\xBB\xBF" FIRST "\r\n" SECOND " Tuesday\r\n" THIRD, 3);
    for (size_t index = 0; index < COUNT_OF(puzzles); index++) {
        puzzle_free(&puzzles[index]);
    }
}

/* Sets the first cell of the second puzzle. */
static void check_changed_line(const char *content, Digit value, const char *expected) {
    Scratch scratch = scratch_make(content);
    g_auto(CollectionEdit) undo = {0};
    g_auto(CollectionEdit) edit = {.takes = true,
                                   .puts = true,
                                   .from = 1,
                                   .to = 1,
                                   .expected = fingerprint_at(&scratch, 1),
                                   .puzzle = puzzle_at(&scratch, 1)};
    edit.puzzle.cells[0] = (Cell){value, .is_given = true};
    assert_int_equal(apply(&scratch, &edit, &undo), EDIT_DONE);
    scratch_close(&scratch, expected);
}

#define SECOND_BUT_FIRST \
    "00040002900001007057000000040080006060905030500070080000000310200700009600050000"

TEST(a_changed_line_keeps_its_style_and_its_solution_while_that_holds) {
    check_changed_line(FIRST "\n" SECOND " " SECOND_SOLVED " # Tuesday\n", 3,
                       FIRST "\n3" SECOND_BUT_FIRST " " SECOND_SOLVED " # Tuesday\n");
    check_changed_line("puzzle,solution,title\n" FIRST ",,Mon\n" SECOND "," SECOND_SOLVED ",Tue\n",
                       8, "puzzle,solution,title\n" FIRST ",,Mon\n8" SECOND_BUT_FIRST ",,Tue\n");
}

static void check_deleting_is_refused(const char *content, const char *reason) {
    Scratch scratch = scratch_make(content);
    g_auto(CollectionEdit) undo = {0};
    const CollectionEdit edit = {.takes = true, .expected = fingerprint_at(&scratch, 0)};
    assert_int_equal(apply(&scratch, &edit, &undo), EDIT_FAILED);
    assert_contains(scratch.error.message, reason);
    scratch_close(&scratch, content);
}

TEST(an_edit_that_would_harm_other_puzzles_is_refused) {
    check_deleting_is_refused(FIRST " " THIRD "\n" SECOND "\n", "stand alone on a line");
    check_deleting_is_refused(SECOND "\n" SECOND_SOLVED "\n" FIRST "\n", "read differently");
    check_deleting_is_refused(FIRST "\r" SECOND "\r" THIRD "\r", "");
    check_deleting_is_refused(FIRST "\n", "at least one");
    check_deleting_is_refused("[\"" FIRST "\", \"" THIRD "\"]\n", "can be changed");
}

TEST(a_puzzle_that_another_program_has_changed_is_left_alone) {
    Scratch scratch = scratch_make(FIRST "\n" SECOND "\n");
    const CollectionEdit edit = {.takes = true, .from = 1, .expected = fingerprint_at(&scratch, 1)};
    testing_write_file(scratch.path, THIRD "\n" FIRST "\n" SECOND "\n");
    g_auto(CollectionEdit) undo = {0};
    assert_int_equal(apply(&scratch, &edit, &undo), EDIT_CLASHES);
    scratch_close(&scratch, THIRD "\n" FIRST "\n" SECOND "\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_edits_do_what_they_say_and_undo_to_the_same_bytes),
        cmocka_unit_test(a_changed_line_keeps_its_style_and_its_solution_while_that_holds),
        cmocka_unit_test(an_edit_that_would_harm_other_puzzles_is_refused),
        cmocka_unit_test(a_puzzle_that_another_program_has_changed_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
