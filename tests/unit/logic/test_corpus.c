/* Tests the techniques against HoDoKu's regression library, and the rating against Sudoku
 * Explainer's. */
#include "hint_checks.h"
#include "logic/step_build.h"

enum {
    SIZE = 9,
    /* The benchmark rates them all. */
    RATED_STRIDE = 10,
    NESTED_STRIDE = 40
};

/* The library's codes. */
static const struct {
    const char *codes;
    Technique technique;
} named[] = {
    {"0000", TECHNIQUE_FULL_HOUSE},
    {"0002", TECHNIQUE_HIDDEN_SINGLE},
    {"0003", TECHNIQUE_NAKED_SINGLE},
    {"0100", TECHNIQUE_POINTING},
    {"0101", TECHNIQUE_CLAIMING},
    {"0110 0200", TECHNIQUE_NAKED_PAIR},
    {"0111 0201", TECHNIQUE_NAKED_TRIPLE},
    {"0202", TECHNIQUE_NAKED_QUAD},
    {"0210", TECHNIQUE_HIDDEN_PAIR},
    {"0211", TECHNIQUE_HIDDEN_TRIPLE},
    {"0212", TECHNIQUE_HIDDEN_QUAD},
    {"0300", TECHNIQUE_X_WING},
    {"0301", TECHNIQUE_SWORDFISH},
    {"0302", TECHNIQUE_JELLYFISH},
    {"0310 0311 0312 0320 0321 0322", TECHNIQUE_FINNED_FISH},
    {"03111 03121 03211 03221", TECHNIQUE_FINNED_FISH},
    {"0331 0332 0340 0341 0342 03411 03421", TECHNIQUE_FRANKEN_FISH},
    {"0362 0363 0364 03621", TECHNIQUE_MUTANT_FISH},
    {"0400", TECHNIQUE_SKYSCRAPER},
    {"0401 0404", TECHNIQUE_TWO_STRING_KITE},
    {"0402 0405", TECHNIQUE_EMPTY_RECTANGLE},
    {"0403", TECHNIQUE_TURBOT_FISH},
    {"0500 0501", TECHNIQUE_SIMPLE_COLOURING},
    {"0502 0503", TECHNIQUE_MULTI_COLOURING},
    {"0600 0601 0602 0603 0604 0605", TECHNIQUE_UNIQUE_RECTANGLE},
    {"0606", TECHNIQUE_HIDDEN_RECTANGLE},
    {"0607 0608", TECHNIQUE_AVOIDABLE_RECTANGLE},
    {"0610", TECHNIQUE_BUG},
    {"0701", TECHNIQUE_X_CHAIN},
    {"0702", TECHNIQUE_XY_CHAIN},
    {"0703", TECHNIQUE_REMOTE_PAIR},
    {"0706 0707", TECHNIQUE_NICE_LOOP},
    {"0708", TECHNIQUE_AIC},
    {"0709 0710 0711", TECHNIQUE_GROUPED_AIC},
    {"0800", TECHNIQUE_XY_WING},
    {"0801", TECHNIQUE_XYZ_WING},
    {"0803", TECHNIQUE_W_WING},
    {"0901", TECHNIQUE_ALS_XZ},
    {"0902", TECHNIQUE_ALS_XY_WING},
    {"0903", TECHNIQUE_ALS_CHAIN},
    {"0904", TECHNIQUE_DEATH_BLOSSOM},
    {"1101", TECHNIQUE_SUE_DE_COQ},
    {"1201 1202", TECHNIQUE_TEMPLATE},
};

static bool technique_of(const char *field, Technique *technique) {
    char code[8] = {0};
    memcpy(code, field, strcspn(field, "-") % sizeof code);
    for (size_t at = 0; at < COUNT_OF(named); at++) {
        if (strstr(named[at].codes, code) != NULL) {
            *technique = named[at].technique;
            return true;
        }
    }
    return false;
}

/* "436" is the digit 4 in r3c6. */
static void read_candidates(const char *field, Step *step, void (*add)(Step *, CellIndex, Digit)) {
    for (field += strspn(field, " "); strlen(field) >= 3; field += 3 + strspn(field + 3, " ")) {
        add(step, cell_at(SIZE, field[1] - '1', field[2] - '1'), digit_from_symbol(field[0]));
    }
}

static Puzzle read_position(const char *grid, const char *deleted) {
    Puzzle puzzle = puzzle_with_entries(grid);
    Step gone = {0};
    read_candidates(deleted, &gone, step_add_elimination);
    for (size_t at = 0; at < gone.eliminations.count; at++) {
        cross_out(&puzzle, gone.eliminations.items[at].cell, gone.eliminations.items[at].digit);
    }
    step_free(&gone);
    return puzzle;
}

/* `fields` starts at the grid. With no result listed, any step counts. */
static bool finds_case(Technique technique, char *fields) {
    const char *grid = next_field(&fields, ":");
    Puzzle puzzle = read_position(grid, next_field(&fields, ":"));
    Step wanted = {0};
    read_candidates(next_field(&fields, ":"), &wanted, step_add_elimination);
    read_candidates(next_field(&fields, ":"), &wanted, step_add_placement);
    HintList list = find_all_steps(&puzzle, technique);
    bool is_found = false;
    for (size_t at = 0; at < list.count && list.items[at].kind == HINT_STEP; at++) {
        is_found |= wanted.eliminations.count + wanted.placements.count == 0 ||
                    step_has_same_result(&list.items[at].step, &wanted);
    }
    hint_list_free(&list);
    step_free(&wanted);
    puzzle_free(&puzzle);
    return is_found;
}

static GString *read_corpus(const char *name) {
    char *path = testing_corpus_path(name);
    GString *text = testing_read_file(path);
    free(path);
    return text;
}

TEST(finds_the_cases_of_the_named_techniques) {
    g_autoptr(GString) text = read_corpus("logic/reglib.txt");
    unsigned count = 0;
    unsigned found = 0;
    for (char *rest = text->str; rest != NULL;) {
        char *line = next_field(&rest, "\r\n");
        Technique technique = TECHNIQUE_COUNT;
        const char *code = *line++ == ':' ? next_field(&line, ":") : NULL;
        if (code == NULL || !technique_of(code, &technique)) {
            continue;
        }
        next_field(&line, ":");
        const bool is_found = finds_case(technique, line);
        if (strstr(code, "-x") != NULL) {
            assert_false(is_found);
            continue;
        }
        count++;
        found += is_found;
        if (!is_found) {
            print_message("missed %s: %s\n", code, line);
        }
    }
    print_message("found %u of %u cases\n", found, count);
    assert_true(count > 0 && found * 1000 >= count * 995);
}

/* Fails unless 99% of every `stride`th puzzle are within `tolerance` tenths of their labels. */
static void check_ratings(const char *name, unsigned stride, int tolerance) {
    g_autoptr(GString) text = read_corpus(name);
    unsigned count = 0;
    unsigned near = 0;
    unsigned number = 0;
    for (char *rest = text->str; rest != NULL && *rest != '\0'; number++) {
        char *line = next_field(&rest, "\n");
        if (number % stride == 0) {
            Puzzle puzzle = testing_puzzle(next_field(&line, "\t"));
            const unsigned tenths = (unsigned)(strtod(line, NULL) * 10 + 0.1);
            count++;
            near += abs((int)rate(&puzzle, (RatingOptions){0}).tenths - (int)tenths) <= tolerance;
            puzzle_free(&puzzle);
        }
    }
    assert_true(count > 0 && near * 100 >= count * 99);
}

TEST(rates_as_sudoku_explainer_does) {
    check_ratings("logic/rated.tsv", RATED_STRIDE, 0);
    check_ratings("logic/rated-nested.tsv", NESTED_STRIDE, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_the_cases_of_the_named_techniques),
        cmocka_unit_test(rates_as_sudoku_explainer_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
