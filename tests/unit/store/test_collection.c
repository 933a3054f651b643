/* Tests that a puzzle reached by a leap is the one that reading from the start gives. */
#include "testing.h"

#include "sudoku/store/collection.h"

enum {
    PUZZLES = 1500,
    LEAPS = 60,
};

#define SOLUTION "123694857849527136567381294716859423285473961394162578671945382452738619938216745"

typedef struct {
    ReadStatus status;
    uint64_t fingerprint; /* or the line of the damage */
} Outcome;

static Puzzle numbered_puzzle(unsigned number) {
    char line[] = SOLUTION;
    Random random = random_make(number, 0);
    for (unsigned blank = 0; blank < 60; blank++) {
        line[random_below(&random, sizeof line - 1)] = '.';
    }
    Puzzle puzzle = testing_puzzle(line);
    g_autofree char *title = g_strdup_printf("Number %u", number);
    captions_set(&puzzle.captions, CAPTION_TITLE, title);
    return puzzle;
}

static void append_written(const char *format, unsigned count, GString *out) {
    Writer writer = {.format = format_named(format)};
    for (unsigned number = 0; number < count; number++) {
        Puzzle puzzle = numbered_puzzle(number);
        assert_true(writer_add(&writer, &puzzle, out, NULL));
        puzzle_free(&puzzle);
    }
    writer_finish(&writer, out);
}

static Outcome outcome_of(ReadStatus status, Puzzle *puzzle, const Error *error) {
    const uint64_t mark = status == READ_PUZZLE ? puzzle_fingerprint(puzzle) : error->place.line;
    puzzle_free(puzzle);
    return (Outcome){status, mark};
}

static GArray *read_in_order(const GString *text) {
    GArray *outcomes = g_array_new(FALSE, FALSE, sizeof(Outcome));
    Reader *reader = reader_open_memory(text->str, text->len, NULL);
    Puzzle puzzle = {0};
    Error error;
    for (ReadStatus status; (status = reader_next(reader, &puzzle, &error)) != READ_END;) {
        const Outcome outcome = outcome_of(status, &puzzle, &error);
        g_array_append_val(outcomes, outcome);
    }
    reader_close(reader);
    return outcomes;
}

/* Returns whether every puzzle was within quick reach once the whole had been counted. */
static bool check_leaps(const GString *text) {
    g_autoptr(GArray) expected = read_in_order(text);
    Collection *counter =
        collection_open_bytes(g_string_new_len(text->str, (gssize)text->len), NULL);
    Collection *collection = collection_share(counter);
    assert_int_equal(collection_count(counter, budget_make(BUDGET_UNLIMITED, NULL)).seen,
                     expected->len);
    collection_close(counter);
    Random random = random_make(text->len, 0);
    bool is_quick = true;
    for (unsigned leap = 0; leap < LEAPS; leap++) {
        const uint32_t index =
            leap % 10 == 0 ? expected->len - 1 : random_below(&random, expected->len);
        Budget budget = budget_make(COLLECTION_QUICK_NODES, NULL);
        is_quick &= collection_approach(collection, index, &budget);
        Puzzle puzzle = {0};
        Error error;
        const ReadStatus status = collection_read(collection, index, &puzzle, &error);
        const Outcome found = outcome_of(status, &puzzle, &error);
        assert_int_equal(found.status, g_array_index(expected, Outcome, index).status);
        assert_int_equal(found.fingerprint, g_array_index(expected, Outcome, index).fingerprint);
    }
    assert_int_equal(collection_read(collection, expected->len, NULL, NULL), READ_END);
    collection_close(collection);
    return is_quick;
}

TEST(lines_sheets_and_lists_are_indexed_with_any_line_end) {
    static const char *const formats[] = {"line", "csv", "json", "sudoku"};
    for (size_t index = 0; index < COUNT_OF(formats); index++) {
        g_autoptr(GString) text = g_string_new(NULL);
        append_written(formats[index], PUZZLES, text);
        assert_true(check_leaps(text));
        g_autoptr(GString) windows = g_string_new("\xEF\xBB\xBF");
        for (size_t at = 0; at < text->len; at++) {
            if (text->str[at] == '\n') {
                g_string_append_c(windows, '\r');
            }
            g_string_append_c(windows, text->str[at]);
        }
        assert_true(check_leaps(windows));
    }
}

TEST(solutions_headings_and_damage_keep_their_places) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned number = 0; number < PUZZLES; number++) {
        Puzzle puzzle = numbered_puzzle(number);
        g_string_append_printf(text, number % 3 == 0 ? "Puzzle %u\n" : "# %u\n", number);
        puzzle_append_line(&puzzle, text);
        g_string_truncate(text, text->len - (number % 7 == 3));
        g_string_append(text, number % 5 != 0 ? "\n" SOLUTION "\n" : "\n");
        puzzle_free(&puzzle);
    }
    assert_true(check_leaps(text));
}

TEST(any_mix_of_formats_and_any_encoding_reads_the_same) {
    static const char *const formats[] = {"line",       "csv",  "grid", "sudoku",
                                          "opensudoku", "json", "line"};
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t index = 0; index < COUNT_OF(formats); index++) {
        append_written(formats[index], 150, text);
    }
    check_leaps(text);
    g_autoptr(GString) wide = g_string_new(NULL);
    for (size_t at = 0; at < text->len / 8; at++) {
        g_string_append_len(wide, (const char[]){text->str[at], '\0'}, 2);
    }
    assert_false(check_leaps(wide));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_sheets_and_lists_are_indexed_with_any_line_end),
        cmocka_unit_test(solutions_headings_and_damage_keep_their_places),
        cmocka_unit_test(any_mix_of_formats_and_any_encoding_reads_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
