/* The file that holds the record of play. */
#include "testing.h"

#include "sudoku/base/thread.h"
#include "sudoku/store/record.h"

#define SAMPLE TEST_DATA_FOLDER "/store/record.jsonl"

enum {
    SAMPLE_SOLVES = 5,
    SAMPLE_EXERCISES = 3,
    WRITERS = 4,
    APPENDS = 10,
};

static Record read_record(const char *path) {
    Record record = {0};
    assert_true(record_read(path, &record, NULL));
    return record;
}

static Record read_text(const char *text) {
    char *folder = testing_make_folder();
    g_autofree char *path = record_path(folder);
    testing_write_file(path, text);
    const Record record = read_record(path);
    testing_remove_folder(folder);
    return record;
}

TEST(the_frozen_sample_is_read) {
    g_auto(Record) record = read_record(SAMPLE);
    assert_int_equal(record.damaged_count, 0);
    assert_int_equal(record.solve_count, SAMPLE_SOLVES);
    const SolveEntry *helped = record_find_solve(&record, 0xc0ffee00000003);
    assert_int_equal(helped->at, 1772539200);
    assert_string_equal(helped->title.text, "Hard #8");
    assert_string_equal(helped->level.text, "hard");
    assert_int_equal(helped->elapsed_ms, 301000);
    assert_memory_equal(&helped->help, (&(HelpTaken){{3, 12, 1, 2, 1, 0}}), sizeof(HelpTaken));
    const SolveEntry *shown = record_find_solve(&record, 0xf0c0ffee00000004);
    assert_int_equal(shown->size, 6);
    assert_string_equal(shown->variant.text, "jigsaw+killer");
    assert_string_equal(shown->level.text, "");
    assert_int_equal(record.exercise_count, SAMPLE_EXERCISES);
    assert_int_equal(record.exercises[1].result, EXERCISE_RECOVERED);
}

TEST(the_sample_is_written_as_it_stands) {
    g_auto(Record) record = read_record(SAMPLE);
    char *folder = testing_make_folder();
    g_autofree char *path = testing_path(folder, "new/record.jsonl");
    assert_true(record_append(path, &record, NULL));
    g_autoptr(GString) written = testing_read_file(path);
    g_autoptr(GString) sample = testing_read_file(SAMPLE);
    g_auto(GStrv) lines = g_strsplit(sample->str, "\n", -1);
    assert_int_equal(written->len, sample->len);
    for (char **line = lines; *line != NULL; line++) {
        assert_contains(written->str, *line);
    }
    testing_remove_folder(folder);
}

TEST(a_damaged_byte_loses_no_other_line) {
    g_autoptr(GString) sample = testing_read_file(SAMPLE);
    Random random = random_make(1, 0);
    for (int trial = 0; trial < 200; trial++) {
        g_autofree char *text = g_strdup(sample->str);
        char *byte = text + random_below(&random, (uint32_t)sample->len);
        *byte = (char)(*byte == '\n' ? '\n' : 1 + random_below(&random, 255));
        g_auto(Record) record = read_text(text);
        assert_true(record.solve_count + record.exercise_count + 1 >=
                    SAMPLE_SOLVES + SAMPLE_EXERCISES);
    }
}

#define SOLVE(fields) \
    "{\"type\":\"solve\",\"at\":\"2026-01-01T00:00:00Z\",\"variant\":\"x\"," fields "}"

TEST(impossible_values_are_damage_and_unknown_ones_are_not) {
    static const char *const lines[] = {
        "\xEF\xBB\xBF" SOLVE(
            "\"puzzle\":\"1\",\"size\":9,\"later\":true,\"title\":\"a\\u001b\"") "\r",
        "",
        "{\"type\":\"from-a-later-version\"}",
        SOLVE("\"puzzle\":\"2\",\"size\":99"),
        SOLVE("\"puzzle\":\"3\",\"size\":9,\"ms\":-1"),
        SOLVE("\"puzzle\":\"g\",\"size\":9"),
        SOLVE("\"puzzle\":\"4\",\"size\":9,\"help\":{\"hints\":\"many\"}"),
        "[1]",
        SOLVE("\"puzzle\":\"1\",\"size\":4"),
        NULL};
    g_autofree char *text = g_strjoinv("\n", (char **)lines);
    g_auto(Record) record = read_text(text);
    assert_int_equal(record.solve_count, 1);
    assert_int_equal(record.solves[0].size, 9);
    assert_null(strchr(record.solves[0].title.text, '\033'));
    assert_int_equal(record.damaged_count, 5);
    assert_int_equal(record.first_damaged_line, 4);
}

static void *append_exercises(void *path) {
    PracticeEntry exercise = {0, record_name("bug"), EXERCISE_RIGHT};
    bool are_written = true;
    for (int count = 0; count < APPENDS; count++) {
        are_written &=
            record_append(path, &(Record){.exercises = &exercise, .exercise_count = 1}, NULL);
    }
    return are_written ? path : NULL;
}

TEST(writers_at_once_lose_nothing_even_after_a_torn_line) {
    char *folder = testing_make_folder();
    g_autofree char *path = record_path(folder);
    testing_write_file(path, "{\"type\":\"sol");
    pthread_t threads[WRITERS];
    for (int index = 0; index < WRITERS; index++) {
        threads[index] = thread_start(append_exercises, path);
    }
    for (int index = 0; index < WRITERS; index++) {
        void *result = NULL;
        pthread_join(threads[index], &result);
        assert_non_null(result);
    }
    g_auto(Record) record = read_record(path);
    assert_int_equal(record.exercise_count, WRITERS * APPENDS);
    assert_int_equal(record.damaged_count, 1);
    testing_remove_folder(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frozen_sample_is_read),
        cmocka_unit_test(the_sample_is_written_as_it_stands),
        cmocka_unit_test(a_damaged_byte_loses_no_other_line),
        cmocka_unit_test(impossible_values_are_damage_and_unknown_ones_are_not),
        cmocka_unit_test(writers_at_once_lose_nothing_even_after_a_torn_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
