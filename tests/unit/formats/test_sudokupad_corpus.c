/* Published SudokuPad links: most open and solve from the inferred rules alone, and none gets a
 * wrong answer, with its solution or without. It prints the figures. */
#include "sudoku/solver/solver.h"
#include "sudokupad_text.h"

#include "formats/containers/lz_string.h"

enum {
    FIELD_NAME,
    FIELD_VERDICT,
    FIELD_LINK,
    FIELD_SOLUTION,
};

#define WORK_FOR_EACH (1000 * BUDGET_WORK_IN_MS)

typedef struct {
    unsigned opened, unique, solved;
} Tally;

/* The link's text, with its solution under a name that means nothing. */
static GString *hide_solution(const char *link) {
    g_autofree char *packed = g_uri_unescape_string(strstr(link, "N4"), NULL);
    GString *text = g_string_new(NULL);
    assert_true(lz_string_unpack(packed, text, NULL));
    g_string_replace(text, "solution:", "hidden:", 0);
    g_string_replace(text, "\"solution\":", "\"id\":", 0);
    return text;
}

static bool open_puzzle(const char *text, Puzzle *puzzle) {
    Reader *reader = reader_open_memory(text, strlen(text), NULL);
    Error error;
    const bool is_open = reader_next(reader, puzzle, &error) == READ_PUZZLE;
    reader_close(reader);
    if (!is_open) {
        assert_contains(error.message, "not supported");
    }
    return is_open;
}

/* Returns whether the known rules have exactly one solution. */
static bool check_answer(const Puzzle *puzzle, char *const *row) {
    Budget budget = budget_make_with_work(BUDGET_UNLIMITED, WORK_FOR_EACH, NULL);
    Solutions solutions;
    const bool is_solved = solver_count_puzzle(puzzle, 2, &budget, &solutions) == VERDICT_ONE;
    const bool has_key = strlen(row[FIELD_SOLUTION]) == puzzle->rules->cell_count;
    for (unsigned cell = 0; is_solved && has_key && cell < puzzle->rules->cell_count; cell++) {
        if (digit_symbol(solutions.first[cell]) != g_ascii_toupper(row[FIELD_SOLUTION][cell])) {
            fail_msg("%s gets a wrong answer", row[FIELD_NAME]);
        }
    }
    return is_solved;
}

static void check_corpus(bool hides_solutions) {
    g_autoptr(GPtrArray) rows = testing_corpus_table("variants/sudokupad.tsv");
    Tally tally = {0};
    for (unsigned index = 0; index < rows->len; index++) {
        char *const *row = rows->pdata[index];
        const bool is_unique = strcmp(row[FIELD_VERDICT], "unique") == 0;
        g_autoptr(GString) text =
            hides_solutions ? hide_solution(row[FIELD_LINK]) : g_string_new(row[FIELD_LINK]);
        g_auto(Puzzle) puzzle = {0};
        tally.unique += is_unique;
        if (open_puzzle(text->str, &puzzle)) {
            const Extras *extras = puzzle.rules->layout.extras;
            assert_false(hides_solutions && extras != NULL && extras_have_solution(extras));
            tally.opened++;
            tally.solved += check_answer(&puzzle, row) && is_unique;
            if (!hides_solutions) {
                sudokupad_check_round_trips(&puzzle);
            }
        }
    }
    print_message("%u of %u open; %u of %u solve\n", tally.opened, rows->len, tally.solved,
                  tally.unique);
    assert_true(100 * tally.opened >= 95 * rows->len);
    assert_true(100 * tally.solved >= 90 * tally.unique);
}

TEST(as_published) {
    check_corpus(false);
}

TEST(without_their_solutions) {
    check_corpus(true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(as_published),
        cmocka_unit_test(without_their_solutions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
