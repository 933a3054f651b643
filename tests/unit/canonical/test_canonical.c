/* The canonical form against brute force, random disguises, and the rules of variants. */
#include "disguise.h"

#include "sudoku/core/symmetry.h"

static bool have_one_form(const Puzzle *a, const Puzzle *b) {
    g_autofree char *first = form_of(a);
    g_autofree char *second = form_of(b);
    return strcmp(first, second) == 0;
}

/* Line `line` of a 4x4 under one of the eight orders that keep its bands together. */
static unsigned reorder(unsigned order, unsigned line) {
    return ((line / 2) ^ (order & 1)) * 2 + ((line % 2) ^ (order >> (1 + line / 2) & 1));
}

/* The least of all 128 arrangements, each with its digits numbered as they first appear. */
static char *least_by_brute_force(const Puzzle *puzzle) {
    char least[] = "zzzzzzzzzzzzzzzz";
    for (unsigned motion = 0; motion < 128; motion++) {
        char line[sizeof least] = "";
        char labels[5] = {'.'};
        char next = '1';
        for (unsigned cell = 0; cell < 16; cell++) {
            const unsigned row = reorder(motion & 7, cell / 4);
            const unsigned column = reorder(motion >> 3 & 7, cell % 4);
            const Digit value =
                puzzle->cells[motion < 64 ? row * 4 + column : column * 4 + row].value;
            if (labels[value] == '\0') {
                labels[value] = next++;
            }
            line[cell] = labels[value];
        }
        if (strcmp(line, least) < 0) {
            memcpy(least, line, sizeof least);
        }
    }
    return g_strdup(least);
}

/* Fails if the key has been seen with another value. */
static void check_pairing(GHashTable *seen, const char *key, const char *value) {
    const char *before = g_hash_table_lookup(seen, key);
    assert_string_equal(before != NULL ? before : value, value);
    g_hash_table_insert(seen, g_strdup(key), g_strdup(value));
}

TEST(small_grids_fall_into_the_classes_that_brute_force_finds) {
    static const char *const solutions[] = {"1234341221434321", "1234341223414123"};
    g_autoptr(GHashTable) by_form = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) by_force = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Random random = random_make(1, 0);
    for (unsigned trial = 0; trial < 5000; trial++) {
        g_auto(Puzzle) puzzle = testing_puzzle(solutions[trial % 2]);
        for (unsigned count = random_below(&random, 40); count > 0; count--) {
            const Digit value = random_below(&random, 20) == 0 ? 1 : 0; /* some have repeats */
            puzzle.cells[random_below(&random, 16)] = (Cell){value, .is_given = value != 0};
        }
        g_auto(Puzzle) disguised = disguise(&puzzle, &random);
        g_autofree char *form = form_of(&disguised);
        g_autofree char *least = least_by_brute_force(&puzzle);
        check_pairing(by_form, form, least);
        check_pairing(by_force, least, form);
    }
    assert_in_range(g_hash_table_size(by_form), 500, 4000);
}

/* Part of the most regular of solutions, whose symmetries give the search the most to do. */
static Puzzle patterned_puzzle(unsigned size, unsigned percent, Random *random) {
    const Layout layout = layout_classic(size);
    Puzzle puzzle = testing_puzzle_with(&layout, "");
    for (unsigned cell = 0; cell < size * size; cell++) {
        const unsigned row = cell / size;
        const unsigned shift = row % layout.box.height * layout.box.width + row / layout.box.height;
        if (random_below(random, 100) < percent) {
            puzzle.cells[cell] = (Cell){(Digit)((shift + cell) % size + 1), .is_given = true};
        }
    }
    return puzzle;
}

TEST(no_disguise_changes_the_form_at_any_size_or_fullness) {
    static const unsigned sizes[][2] = {{6, 40}, {8, 10}, {9, 40}, {12, 4}, {16, 1}, {25, 1}};
    static const unsigned percents[] = {0, 2, 5, 12, 30, 98, 100};
    Random random = random_make(2, 0);
    for (size_t index = 0; index < COUNT_OF(sizes); index++) {
        for (unsigned trial = 0; trial < sizes[index][1] * COUNT_OF(percents); trial++) {
            g_auto(Puzzle) puzzle =
                patterned_puzzle(sizes[index][0], percents[trial % COUNT_OF(percents)], &random);
            g_auto(Puzzle) disguised = disguise(&puzzle, &random);
            assert_true(have_one_form(&puzzle, &disguised));
        }
    }
}

TEST(rows_of_different_bands_cannot_change_places) {
    Random random = random_make(3, 0);
    for (unsigned trial = 0; trial < 100; trial++) {
        g_auto(Puzzle) puzzle = patterned_puzzle(9, 35, &random);
        g_auto(Puzzle) swapped = puzzle_copy(&puzzle);
        memcpy(swapped.cells, puzzle.cells + 27, 9 * sizeof(Cell));
        memcpy(swapped.cells + 27, puzzle.cells, 9 * sizeof(Cell));
        assert_false(have_one_form(&puzzle, &swapped));
    }
}

TEST(the_candidates_of_a_sukaku_count_and_entries_do_not) {
    Random random = random_make(4, 0);
    for (unsigned trial = 0; trial < 50; trial++) {
        g_auto(Puzzle) puzzle = patterned_puzzle(9, 0, &random);
        for (unsigned cell = 1; cell < 81; cell++) {
            puzzle.cells[cell].allowed = random_below(&random, digit_set_all(9));
        }
        g_auto(Puzzle) disguised = disguise(&puzzle, &random);
        puzzle.cells[0].value = 5;
        assert_true(have_one_form(&puzzle, &disguised));
        puzzle.cells[0].allowed = 3;
        assert_false(have_one_form(&puzzle, &disguised));
    }
}

TEST(every_rule_turns_and_mirrors_with_its_puzzle) {
    Random random = random_make(5, 0);
    for (RuleKind kind = RULE_REGION + 1; kind < RULE_KIND_COUNT; kind++) {
        g_auto(Layout) layout = layout_classic(kind % 2 == 0 ? 6 : 9);
        for (unsigned count = 0; count < 3; count++) {
            testing_add_random_clue(&layout, &random, kind, NULL);
        }
        g_auto(Puzzle) puzzle = testing_puzzle_with(&layout, "12.4...5.3..6");
        g_auto(Puzzle) other = testing_puzzle_with(&layout, "12.4...5.3.6.");
        assert_false(have_one_form(&puzzle, &other));
        for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
            g_auto(Puzzle) moved = {0};
            if (symmetry_move_puzzle(symmetry, &puzzle, &moved, NULL) &&
                !have_one_form(&puzzle, &moved)) {
                fail_msg("%s does not follow %s", rule_type(kind)->name, symmetry_names[symmetry]);
            }
        }
    }
}

typedef struct {
    const char *cells;
    unsigned value;
    const char *givens;
} Setting;

static Puzzle puzzle_of(RuleKind kind, Setting setting) {
    g_auto(Layout) layout = layout_classic(9);
    const Clue clue = testing_clue(kind, setting.value, 9, setting.cells);
    layout_add(&layout, &clue);
    return testing_puzzle_with(&layout, setting.givens);
}

TEST(a_variant_keeps_only_the_disguises_that_its_rules_allow) {
    static const char line[] = "r5c1 r5c2 r6c3";
    static const char backward[] = "r6c3 r5c2 r5c1";
    static const struct {
        RuleKind kind;
        bool is_same;
        Setting a, b;
    } cases[] = {
        {RULE_FALLING_DIAGONAL, true, {"", 0, "12.3.1"}, {"", 0, "75.2.7"}},
        {RULE_FALLING_DIAGONAL, false, {"", 0, "1..2"}, {"", 0, ".1.2"}},
        {RULE_CAGE, false, {line, 12, "1..2"}, {line, 12, "2..1"}},
        {RULE_CAGE, false, {line, 12, ""}, {line, 13, ""}},
        {RULE_THERMOMETER, false, {line, 0, "1..2"}, {backward, 0, "1..2"}},
        {RULE_THERMOMETER, false, {line, 0, "1..2"}, {line, 0, "9..8"}},
        {RULE_WHISPER, true, {line, 0, "1..2"}, {backward, 0, "9..8"}},
        {RULE_WHISPER, false, {line, 0, "1..2"}, {line, 0, "2..1"}},
        {RULE_RENBAN, true, {line, 0, "1..2"}, {backward, 0, "9..8"}},
        {RULE_BETWEEN, true, {line, 0, "1..2"}, {backward, 0, "1..2"}},
        {RULE_PALINDROME, true, {line, 0, "1..2"}, {backward, 0, "7..4"}},
        {RULE_ODD, true, {"r5c1", 0, "1..2"}, {"r5c1", 0, "5..6"}},
        {RULE_ODD, false, {"r5c1", 0, "1..2"}, {"r5c1", 0, "2..1"}},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        g_auto(Puzzle) a = puzzle_of(cases[index].kind, cases[index].a);
        g_auto(Puzzle) b = puzzle_of(cases[index].kind, cases[index].b);
        if (have_one_form(&a, &b) != cases[index].is_same) {
            fail_msg("case %zu is judged wrongly", index);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_grids_fall_into_the_classes_that_brute_force_finds),
        cmocka_unit_test(no_disguise_changes_the_form_at_any_size_or_fullness),
        cmocka_unit_test(rows_of_different_bands_cannot_change_places),
        cmocka_unit_test(the_candidates_of_a_sukaku_count_and_entries_do_not),
        cmocka_unit_test(every_rule_turns_and_mirrors_with_its_puzzle),
        cmocka_unit_test(a_variant_keeps_only_the_disguises_that_its_rules_allow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
