/* Tests the puzzle packs that ship. When a change to the rating or the hints fails this, run
 * scripts/make-packs. */
#include "made.h"
#include "true_level.h"

#include "sudoku/formats/reader.h"
#include "sudoku/logic/hint.h"

#include <strings.h>

/* Returns the number of puzzles. */
static unsigned check_pack(const char *name, void (*check)(const Puzzle *, const char *name)) {
    g_autoptr(GString) path = g_string_new(NULL);
    g_string_append_printf(path, "%s/puzzles/%s.sudoku", TEST_SOURCE_FOLDER, name);
    g_autoptr(GString) bytes = testing_read_file(path->str);
    Reader *reader = reader_open_memory(bytes->str, bytes->len, NULL);
    Puzzle puzzle;
    Error error;
    unsigned count = 0;
    for (ReadStatus status; (status = reader_next(reader, &puzzle, &error)) != READ_END; count++) {
        assert_int_equal(status, READ_PUZZLE);
        check(&puzzle, name);
        puzzle_free(&puzzle);
    }
    reader_close(reader);
    return count;
}

static void check_title_names_level(const Puzzle *puzzle, const char *name) {
    const char *title = captions_get(&puzzle->captions, CAPTION_TITLE);
    const char *level = level_names[true_level(puzzle)];
    if (strncasecmp(title, level, strlen(level)) != 0) {
        fail_msg("%s: \"%s\" is %s", name, title, level);
    }
}

static void check_lean_variant(const Puzzle *puzzle, const char *name) {
    check_title_names_level(puzzle, name);
    assert_in_range(puzzle_given_count(puzzle), 0, 12);
    assert_nothing_redundant(puzzle);
}

static void check_pack_names_level(const Puzzle *puzzle, const char *name) {
    assert_string_equal(level_names[true_level(puzzle)], name);
}

static void check_hints_suit_level(const Puzzle *puzzle, const char *name) {
    static const Technique bounds[LEVEL_COUNT + 1] = {
        TECHNIQUE_FULL_HOUSE, TECHNIQUE_NAKED_SINGLE, TECHNIQUE_NAKED_PAIR,
        TECHNIQUE_X_CHAIN,    TECHNIQUE_ALS_XZ,       TECHNIQUE_TRIAL_AND_ERROR};
    Level level;
    Technique hardest = 0;
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    assert_true(level_named(name, &level) && hint_find_hardest(puzzle, &budget, &hardest));
    if (hardest < bounds[level] || hardest >= bounds[level + 1]) {
        fail_msg("the hardest hint of \"%s\" is %s", captions_get(&puzzle->captions, CAPTION_TITLE),
                 technique_type(hardest)->name);
    }
}

static void check_lesson(const Puzzle *puzzle, const char *name) {
    (void)name;
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    HintList hints = hint_list_find(puzzle, (HintRequest){0}, &budget);
    assert_int_equal(hints.items[0].kind, HINT_STEP);
    assert_contains(captions_get(&puzzle->captions, CAPTION_TITLE),
                    technique_type(hints.items[0].step.technique)->title);
    assert_non_null(puzzle->captions.texts[CAPTION_NOTES]);
    true_level(puzzle);
    hint_list_free(&hints);
}

TEST(each_level_has_fifty_puzzles) {
    for (unsigned level = 0; level < LEVEL_COUNT; level++) {
        assert_true(check_pack(level_names[level], check_pack_names_level) >= 50);
    }
}

TEST(each_level_needs_harder_hints_than_the_one_before) {
    for (unsigned level = 0; level < LEVEL_COUNT; level++) {
        check_pack(level_names[level], check_hints_suit_level);
    }
}

TEST(other_sizes_and_variants_have_the_level_in_their_title) {
    static const char *const names[] = {"4x4",    "6x6",     "16x16",  "x-sudoku",
                                        "jigsaw", "windoku", "killer", "extras"};
    for (size_t at = 0; at < COUNT_OF(names); at++) {
        assert_true(check_pack(names[at], check_title_names_level) >= 10);
    }
}

TEST(lines_and_signs_have_few_givens_and_nothing_redundant) {
    for (Variant variant = VARIANT_THERMO; variant < VARIANT_COUNT; variant++) {
        assert_true(check_pack(variant_names[variant], check_lean_variant) >= 10);
    }
}

TEST(each_lesson_opens_where_its_technique_is_the_next_hint) {
    assert_true(check_pack("tutorial", check_lesson) >= 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_has_fifty_puzzles),
        cmocka_unit_test(each_level_needs_harder_hints_than_the_one_before),
        cmocka_unit_test(other_sizes_and_variants_have_the_level_in_their_title),
        cmocka_unit_test(lines_and_signs_have_few_givens_and_nothing_redundant),
        cmocka_unit_test(each_lesson_opens_where_its_technique_is_the_next_hint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
