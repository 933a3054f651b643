/* Tests hints as a player meets them, and ratings as the generator uses them. */
#include "hint_checks.h"

#define EASY "..9.41.......2...3684.................5...1.7.....92...4.....2..9.8..7.5.185..69."
#define X_WING "286739154734.5.9685918462376759.348.84956.7.33124786959.7.8534.1536.487.4.83.75.."
#define SKYSCRAPER \
    "42395....8157642936793.2.5.9478.35.61364.5...2586..34.7.45.61323.1247..556213..7."
#define RECTANGLE \
    "24956...3736.4..955819734264.238561.8.3.16.5.61579..3.12.63954.35..2.961964.5.3.2"
#define CHAIN ".8.5..9.4.698..7.5.5..9738683..2.5479....52382453781696.378.451..4.5.8935.8.34672"
#define BEYOND "....5.......6.......9....8..76...............9..56...4.41...........2.......1...."
#define TWO_WAYS "12343412.1.3.3.1"

static Hint next_hint(const Puzzle *puzzle) {
    const HintList list = find_hints(puzzle, (HintRequest){0});
    const Hint hint = list.items[0];
    free(list.items);
    return hint;
}

static Document open_line(const char *line) {
    Puzzle puzzle = testing_puzzle(line);
    return document_open(&puzzle);
}

static void write_cell(Document *document, unsigned row, unsigned column, Cell content) {
    document_set_cell(document, cell_at(document->puzzle.rules->size, row - 1, column - 1),
                      content);
    document_commit(document, "test");
}

/* Checks the next hint, then applies it if it can be. */
static void check_next(Document *document, HintKind kind, const char *words, bool can_apply) {
    Hint hint = next_hint(&document->puzzle);
    assert_int_equal(hint.kind, kind);
    assert_contains(hint.explanation, words);
    assert_true(hint.title[0] != '\0' && hint.glossary[0] != '\0' && hint.nudge[0] != '\0');
    assert_int_equal(hint_apply(&hint, document), can_apply);
    assert_int_equal(document_commit(document, "hint"), can_apply);
    hint_free(&hint);
}

TEST(a_hint_has_three_stages) {
    Puzzle puzzle = testing_puzzle(SKYSCRAPER);
    Hint hint = next_hint(&puzzle);
    assert_string_equal(hint.nudge, "Look at all the places where 1 can still go.");
    assert_string_equal(hint.title, "Skyscraper");
    assert_contains(hint.explanation, "So 1 can be removed from r4c5 and r6c9.");
    assert_null(hint.caveat);
    const HintCell victim = hint_cell(&hint, 0, cell_at(9, 3, 4));
    assert_true(cell_set_has(&hint.area, cell_at(9, 3, 4)));
    assert_false(victim.is_in_pattern);
    assert_int_equal(victim.removed, digit_set_of(1));
    assert_int_equal(victim.candidates, digit_set_of(1) | digit_set_of(2));
    assert_int_equal(hint_cell(&hint, 0, hint.step.marks.items[0].cell).first, digit_set_of(1));
    assert_int_equal(hint_cell(&hint, 0, hint.step.marks.items[1].cell).second, digit_set_of(1));
    hint_free(&hint);
    puzzle_free(&puzzle);
}

TEST(mistakes_come_first_and_can_be_mended) {
    Document document = open_line(EASY);
    write_cell(&document, 7, 1, (Cell){.centre = digit_set_of(3) | digit_set_of(7)});
    write_cell(&document, 9, 9, (Cell){.value = 1});
    check_next(&document, HINT_CONFLICT, "Two 1s in row 9 (r9c2, r9c9). So 1 can be", true);
    write_cell(&document, 1, 1, (Cell){.value = 5});
    check_next(&document, HINT_WRONG_ENTRY, "your entry in r1c1", true);
    check_next(&document, HINT_MISSING_CANDIDATE, "r7c1 leave out 5", true);
    check_next(&document, HINT_STEP, "So r7c1 is 5.", true);
    document_free(&document);
}

TEST(an_elimination_is_not_repeated) {
    Document document = open_line(X_WING);
    write_cell(&document, 7, 9, (Cell){.centre = digit_set_of(1) | digit_set_of(6)});
    check_next(&document, HINT_STEP, "So 2 can be removed from r9c5 and r9c9.", true);
    assert_int_equal(document.puzzle.cells[cell_at(9, 8, 4)].centre,
                     digit_set_of(1) | digit_set_of(9));
    HintList list = find_all_steps(&document.puzzle, TECHNIQUE_X_WING);
    assert_int_equal(list.items[0].kind, HINT_STUCK);
    hint_list_free(&list);
    document_free(&document);
}

TEST(hints_lead_to_the_solution_as_the_path_says) {
    Document document = open_line(CHAIN);
    HintList path = find_hints(&document.puzzle, (HintRequest){.scope = HINTS_PATH});
    for (size_t at = 0; at < path.count; at++) {
        check_next(&document, HINT_STEP, path.items[at].explanation, true);
    }
    assert_true(document_is_solved(&document));
    check_next(&document, HINT_SOLVED, "solved", false);
    HintList again =
        find_hints(&document.puzzle, (HintRequest){.scope = HINTS_PATH, .starts_from_clues = true});
    assert_int_equal(again.count, path.count);
    hint_list_free(&again);
    hint_list_free(&path);
    document_free(&document);
}

TEST(broken_puzzles_say_what_is_wrong) {
    Document document = open_line("11..............");
    check_next(&document, HINT_CONFLICT, "The clues themselves", false);
    document_free(&document);
    document = open_line("12....3.......4.");
    check_next(&document, HINT_NO_SOLUTION, "no solution", false);
    document_free(&document);
    document = open_line(TWO_WAYS);
    check_next(&document, HINT_STUCK, "several solutions", false);
    write_cell(&document, 3, 1, (Cell){.centre = digit_set_of(3)});
    check_next(&document, HINT_DEAD_END, "none agrees", false);
    document_free(&document);
    Puzzle puzzle = testing_puzzle("123.............");
    Hint hint = next_hint(&puzzle);
    assert_int_equal(hint.kind, HINT_STEP);
    assert_contains(hint.caveat, "several solutions");
    hint_free(&hint);
    puzzle_free(&puzzle);
}

static bool has_rectangle(const Puzzle *puzzle) {
    HintList list = find_all_steps(puzzle, TECHNIQUE_UNIQUE_RECTANGLE);
    const bool is_found = list.items[0].kind == HINT_STEP;
    hint_list_free(&list);
    return is_found;
}

TEST(uniqueness_is_assumed_only_where_it_is_sound) {
    Puzzle puzzle = testing_puzzle(RECTANGLE);
    assert_true(has_rectangle(&puzzle));
    puzzle.cells[cell_at(9, 0, 5)].allowed = digit_set_all(8);
    assert_false(has_rectangle(&puzzle));
    puzzle_free(&puzzle);
    Layout layout = layout_classic(9);
    const Clue cage = testing_clue(RULE_CAGE, 6, 9, "r1c1 r1c2");
    layout_add(&layout, &cage);
    puzzle = testing_puzzle_with(&layout, RECTANGLE);
    assert_false(has_rectangle(&puzzle));
    assert_true(rate(&puzzle, (RatingOptions){0}).is_approximate);
    puzzle_free(&puzzle);
    layout_free(&layout);
}

TEST(texts_use_the_symbols_asked_for) {
    Puzzle puzzle = testing_puzzle("123.341221434321");
    HintList list = find_hints(&puzzle, (HintRequest){.symbols = ".0123"});
    assert_contains(list.items[0].explanation, "So r1c4 is 3.");
    hint_list_free(&list);
    puzzle_free(&puzzle);
}

TEST(a_cancelled_search_gives_no_answer) {
    Puzzle puzzle = testing_puzzle(CHAIN);
    const atomic_bool cancel = true;
    Budget budget = budget_make(BUDGET_UNLIMITED, &cancel);
    HintList hints = hint_list_find(&puzzle, (HintRequest){0}, &budget);
    assert_int_equal(hints.items[0].kind, HINT_UNKNOWN);
    DigitSet clues[GRID_MAX_CELLS];
    puzzle_clues(&puzzle, clues);
    Rater *rater = rater_create();
    const RatingOptions unique = {.is_unique = true};
    assert_int_equal(rater_rate(rater, puzzle.rules, clues, unique, &budget).outcome,
                     RATING_UNKNOWN);
    budget = budget_make(5, NULL);
    const Rating partial = rater_rate(rater, puzzle.rules, clues, unique, &budget);
    assert_true(partial.outcome == RATING_DONE && partial.is_lower_bound && partial.tenths < 71);
    rater_free(rater);
    hint_list_free(&hints);
    puzzle_free(&puzzle);
}

TEST(beyond_the_techniques_is_trial_and_error) {
    Layout layout = layout_classic(9);
    layout_add_rule(&layout, RULE_ANTI_KING);
    layout_add_rule(&layout, RULE_FALLING_DIAGONAL);
    layout_add_rule(&layout, RULE_RISING_DIAGONAL);
    const Clue cage = testing_clue(RULE_CAGE, 13, 9, "r4c2 r4c3"); /* rules out nested chains */
    layout_add(&layout, &cage);
    Puzzle puzzle = testing_puzzle_with(&layout, BEYOND);
    layout_free(&layout);
    HintList path = find_hints(&puzzle, (HintRequest){.scope = HINTS_PATH});
    bool is_met = false;
    for (size_t at = 0; at < path.count; at++) {
        assert_int_equal(path.items[at].kind, HINT_STEP);
        is_met |= strstr(path.items[at].explanation, "trial and error") != NULL;
    }
    assert_true(is_met);
    const Rating rating = rate(&puzzle, (RatingOptions){0});
    assert_true(rating.outcome == RATING_DONE && rating.is_lower_bound && rating.tenths >= 95);
    hint_list_free(&path);
    puzzle_free(&puzzle);
}

TEST(ratings_stay_as_they_are_and_stop_at_a_ceiling) {
    static const struct {
        const char *line;
        unsigned tenths;
        Technique hardest;
    } cases[] = {
        {EASY, 15, TECHNIQUE_HIDDEN_SINGLE},
        {X_WING, 42, TECHNIQUE_XY_WING},
        {RECTANGLE, 45, TECHNIQUE_UNIQUE_RECTANGLE},
        {SKYSCRAPER, 66, TECHNIQUE_X_FORCING_CHAIN},
        {CHAIN, 71, TECHNIQUE_FORCING_CHAIN},
        {"8.7.1243.6.2..3...1.38....5235..8.47971.2.368486.375..3682...54.29.....3.1438....", 88,
         TECHNIQUE_DYNAMIC_CHAIN},
        {"7814692535928731466341259878.5916.323.62548...2938756....6.8..595.7.261..6.5.13..", 62,
         TECHNIQUE_ALIGNED_PAIR},
        {"547826319893.41.2612639.4.83.29581.4.812.49354591.3.82938412..72.5.39841.14.8.293", 56,
         TECHNIQUE_BUG},
        {"...968341634...928819...567......6...9.6.57.4.6..1.89.941.3.28.325...47.7864.21..", 71,
         TECHNIQUE_FORCING_CHAIN},
        {".29.563.4.534892....6.32..55..824...2986734516..59182.362945178985317642.7.268539", 68,
         TECHNIQUE_Y_CYCLE},
        {"62..18749......628879426315.82...4.7.9.8.42.1461275893.36.82.74..8....3225...3.86", 75,
         TECHNIQUE_ALIGNED_TRIPLE},
        {"9..2.....41...86258.24.17933..5.4..219.3264.72.4..7.3.6.18.2...52...9...7.96..2..", 83,
         TECHNIQUE_CELL_FORCING_CHAIN},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        Puzzle puzzle = testing_puzzle(cases[at].line);
        const Rating rating = rate(&puzzle, (RatingOptions){.ceiling = cases[at].tenths});
        assert_int_equal(rating.outcome, RATING_DONE);
        assert_int_equal(rating.tenths, cases[at].tenths);
        assert_int_equal(rating.hardest, cases[at].hardest);
        assert_false(rating.is_approximate || rating.is_lower_bound);
        const RatingOptions lower = {.ceiling = cases[at].tenths - 1, .is_unique = true};
        assert_int_equal(rate(&puzzle, lower).outcome, RATING_TOO_HARD);
        puzzle_free(&puzzle);
    }
}

TEST(levels_have_their_bounds) {
    static const unsigned ceilings[] = {15, 28, 54, 74};
    for (Level level = 0; level < LEVEL_EXTREME; level++) {
        Level named = LEVEL_COUNT;
        assert_true(level_named(level_names[level], &named));
        assert_int_equal(level_ceiling(named), ceilings[level]);
        assert_int_equal(level_of(ceilings[level]), level);
        assert_int_equal(level_of(ceilings[level] + 1), level + 1);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    rating_append_number(&(Rating){.tenths = 95, .is_lower_bound = true}, text);
    assert_string_equal(text->str, "at least 9.5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_has_three_stages),
        cmocka_unit_test(mistakes_come_first_and_can_be_mended),
        cmocka_unit_test(an_elimination_is_not_repeated),
        cmocka_unit_test(hints_lead_to_the_solution_as_the_path_says),
        cmocka_unit_test(broken_puzzles_say_what_is_wrong),
        cmocka_unit_test(uniqueness_is_assumed_only_where_it_is_sound),
        cmocka_unit_test(texts_use_the_symbols_asked_for),
        cmocka_unit_test(a_cancelled_search_gives_no_answer),
        cmocka_unit_test(beyond_the_techniques_is_trial_and_error),
        cmocka_unit_test(ratings_stay_as_they_are_and_stop_at_a_ceiling),
        cmocka_unit_test(levels_have_their_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
