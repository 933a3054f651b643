/* Version 2 of our own format, the choice of version, and histories of any length. */
#include "reading.h"
#include "round_trip.h"
#include "sudoku/core/document.h"

#define HEADER(version) "{\n  \"format\": \"sudoku-tui\",\n  \"version\": " #version ",\n"
#define OPENING                                                                           \
    HEADER(2)                                                                             \
    "\"puzzles\": [{\"rules\": [\"cage=3 r1c1 r1c2\"], \"givens\": [\"1...\", \"....\", " \
    "\"....\", \"....\"]"
#define WITH(fields) OPENING ", " fields "}]}"

static Document open_blank(unsigned size) {
    const Layout layout = layout_classic(size);
    Puzzle puzzle = testing_puzzle_with(&layout, "");
    return document_open(&puzzle);
}

static GString *round_trip(const Puzzle *puzzle, const char *header) {
    GString *file = g_string_new(NULL);
    assert_null(round_trip_check(format_native(), puzzle, file));
    assert_true(g_str_has_prefix(file->str, header));
    return file;
}

/* The sample stands for the files that people have. It must never be changed. */
TEST(version_2_reads_and_writes_back_unchanged) {
    g_autoptr(GString) sample = reading_fixture("version-2.sudoku");
    Puzzle puzzle = reading_first(sample->str);
    g_autoptr(GString) file = round_trip(&puzzle, HEADER(2));
    assert_string_equal(file->str, sample->str);
    const Session *session = &puzzle.session;
    assert_true(session->pen == PEN_MARK_COLOUR && session->shows_pairs && session->ink == 4);
    assert_int_equal(puzzle.cells[6].colours, 0421);
    assert_int_equal(cell_mark_colour(&puzzle.cells[6], 3), 9);
    const Clue cage = testing_clue(RULE_CAGE, 7, 6, "r2c1 r2c2");
    assert_true(puzzle_is_struck(&puzzle, &cage, 041) && puzzle_is_struck(&puzzle, &cage, 022));
    Document document = document_open(&puzzle);
    assert_true(document_go_to(&document, 0));
    assert_string_equal(document.puzzle.captions.texts[CAPTION_TITLE], "Draft");
    assert_true(document.puzzle.strikes.count == 1 && document.puzzle.cells[6].colours == 0);
    document_free(&document);
}

TEST(only_new_work_needs_version_2_even_when_it_was_undone) {
    Document document = open_blank(9);
    document.puzzle.session = (Session){.pen = PEN_MARK_COLOUR, .shows_pairs = true, .ink = 3};
    document_set_cell(&document, 0, (Cell){.colours = 1});
    document_commit(&document, "colour");
    document_set_cell(&document, 0, (Cell){.colours = 2});
    document_commit(&document, "a\"quote\\");
    g_autoptr(GString) saved = round_trip(&document.puzzle, HEADER(1));
    assert_contains(saved->str, "\"session\": {\n        \"pen\": \"colour\"\n      }");

    g_autoptr(GString) autosave = g_string_new(NULL);
    format_write_autosave(&document.puzzle, autosave);
    Puzzle resumed = reading_first(autosave->str);
    assert_true(resumed.session.pen == PEN_MARK_COLOUR && resumed.session.shows_pairs);
    puzzle_free(&resumed);

    document_set_cell(&document, 0, (Cell){.colours = 3});
    document_commit(&document, "colour");
    document_undo(&document);
    text_free(round_trip(&document.puzzle, HEADER(2)));
    document_free(&document);
}

TEST(a_later_puzzle_raises_the_header_or_else_states_its_own_version) {
    Puzzle puzzles[] = {reading_first(FIRST), reading_first(SECOND)};
    puzzles[1].cells[0].colours = 3;
    g_autoptr(GString) file = g_string_new(NULL);
    assert_true(format_write(format_native(), puzzles, 2, file, NULL));
    assert_true(g_str_has_prefix(file->str, HEADER(2)));
    assert_lacks(file->str + strlen(HEADER(2)), "version");

    Writer writer = {.format = format_native()};
    g_autoptr(GString) rest = g_string_new(NULL);
    assert_true(writer_add(&writer, &puzzles[0], g_string_truncate(file, 0), NULL));
    assert_true(writer_add(&writer, &puzzles[1], rest, NULL));
    writer_finish(&writer, rest);
    assert_contains(rest->str, "\"version\": 2");
    g_string_append(file, rest->str);
    assert_reads(file->str, FIRST "\n" SECOND "\n");
    puzzle_free(&puzzles[0]);
    puzzle_free(&puzzles[1]);
}

TEST(a_history_too_long_for_version_1_is_packed) {
    Document document = open_blank(GRID_MAX_SIZE);
    const DigitSet all = digit_set_all(GRID_MAX_SIZE);
    for (unsigned step = 0; step < 2000; step++) {
        for (unsigned cell = 0; cell < GRID_MAX_CELLS; cell++) {
            document_set_cell(&document, (CellIndex)cell,
                              (Cell){.corner = all, .centre = all ^ (step % 2)});
        }
        document_commit(&document, "centre-mark");
    }
    g_autoptr(GString) file = round_trip(&document.puzzle, HEADER(2));
    assert_in_range(file->len, 1, 200000);
    document_free(&document);
}

/* Reads a file in version 1 with `count` steps that each end as given, and counts its steps. */
static size_t read_spelled(unsigned count, const char *ending) {
    g_autoptr(GString) file =
        g_string_new(HEADER(1) "\"puzzles\": [{\"givens\": [\"....\", \"....\", \"....\", "
                               "\"....\"], \"history\": {\"steps\": [");
    for (unsigned step = 0; step < count; step++) {
        g_string_append(file, step > 0 ? ",\n\"0 mark r1c1" : "\"0 mark r1c1");
        g_string_append(file, ending);
    }
    Puzzle puzzle = reading_first(g_string_append(file, "], \"current\": 0}}]}")->str);
    const size_t steps = puzzle.history->revision_count - 1;
    puzzle_free(&puzzle);
    return steps;
}

TEST(a_history_in_version_1_may_pass_the_limits_on_bytes_lines_and_parts) {
    g_autofree char *padded = g_strdup_printf("%*s", 1 << 15, "r1c1=c1234\"");
    const unsigned long_steps = READER_MAX_DOCUMENT_BYTES / (1 << 15) + 1;
    assert_int_equal(read_spelled(long_steps, padded), long_steps);
    const unsigned many_steps = READER_MAX_DOCUMENT_VALUES + 1;
    assert_int_equal(read_spelled(many_steps, "\""), many_steps);
}

TEST(what_is_no_history_still_meets_the_limits) {
    static const char *const cases[][2] = {{", \"history\": {\"steps\": [", "[],"},
                                           {", \"history\": {}, \"entries\": [", "\"........\","}};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        g_autoptr(GString) file = g_string_append(g_string_new(OPENING), cases[index][0]);
        for (unsigned part = 0; part < READER_MAX_DOCUMENT_VALUES; part++) {
            g_string_append(file, cases[index][1]);
        }
        g_autofree char *summary = reading_summary(file->str, file->len, NULL);
        assert_contains(summary, "more than the limit");
    }
}

TEST(any_number_of_checkpoints_and_setups_comes_back) {
    Document document = open_blank(4);
    for (unsigned count = 0; count < 10001; count++) {
        g_autofree char *name = g_strdup_printf("guess-%u", count);
        document_set_caption(&document, CAPTION_TITLE, count % 2 == 0 ? "even" : "odd");
        document_commit(&document, "title");
        history_add_checkpoint(document.puzzle.history, name, count);
    }
    g_autoptr(GString) file = round_trip(&document.puzzle, HEADER(2));
    assert_lacks(strstr(file->str, "\"odd\"") + 1, "\"odd\"");
    document_free(&document);
}

TEST(the_new_fields_are_checked) {
    static const char *const cases[][2] = {
        {WITH("\"version\": 3"), "from 0 to 2"},
        {WITH("\"more_colours\": {\"r1c1\": \"A\"}"), "digits from 1 to 9"},
        {WITH("\"mark_colours\": {\"r1c1\": \"1..\"}"), "4 colours or dots"},
        {WITH("\"struck\": {\"cage=4 r1c1 r1c2\": \"13\"}"), "is not a cage among the rules"},
        {WITH("\"struck\": {\"cage=3 r1c1 r1c2\": \"15\"}"), "digits from 1 to 4"},
        {WITH("\"session\": {\"ink\": 10}"), "from 0 to 9"},
        {WITH("\"history\": {\"setups\": [{}, 1]}"), "does not come before it"},
        {WITH("\"history\": {\"packed\": [\"AA?A\"]}"), "is not base64"},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        assert_refuses(cases[index][0], cases[index][1]);
    }
}

TEST(packed_steps_are_checked) {
    static const struct {
        uint8_t bytes[16];
        size_t length;
        const char *cause;
    } cases[] = {
        {{1, 0, 0, 1, 'x', 1, 0}, 7, "is damaged"},                    /* a parent before 0 */
        {{0, 2, 0, 1, 'x', 1, 0}, 7, "is damaged"},                    /* no such setup */
        {{0, 0, 16, 1, 'x', 1, 0}, 7, "is damaged"},                   /* the cursor outside */
        {{0, 0, 0, 0, 1, 0}, 6, "is damaged"},                         /* no label */
        {{0, 0, 0, 1, 'x', 2, 0}, 7, "is damaged"},                    /* cut short */
        {{0, 0, 0, 1, 'x', 4, 0, 16, 4, 1}, 10, "impossible"},         /* a cell outside */
        {{0, 0, 0, 1, 'x', 4, 0, 1, 1, 10}, 10, "impossible"},         /* the digit 5 */
        {{0, 0, 0, 1, 'x', 4, 0, 1, 1, 1}, 10, "impossible"},          /* an empty given */
        {{0, 0, 0, 1, 'x', 6, 0, 1, 4, 1, 1, 32}, 12, "impossible"},   /* a cell twice */
        {{0, 0, 0, 1, 'x', 6, 0, 1, 128, 10, 1, 1}, 12, "impossible"}, /* the colour 10 */
        {{0, 0, 0, 1, 'x', 3, 1, 1, 3}, 9, "impossible"},              /* no such cage */
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        g_autofree char *packed = g_base64_encode(cases[index].bytes, cases[index].length);
        g_autofree char *file =
            g_strdup_printf(WITH("\"history\": {\"packed\": [\"%s\"]}"), packed);
        assert_refuses(file, cases[index].cause);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_2_reads_and_writes_back_unchanged),
        cmocka_unit_test(only_new_work_needs_version_2_even_when_it_was_undone),
        cmocka_unit_test(a_later_puzzle_raises_the_header_or_else_states_its_own_version),
        cmocka_unit_test(a_history_too_long_for_version_1_is_packed),
        cmocka_unit_test(a_history_in_version_1_may_pass_the_limits_on_bytes_lines_and_parts),
        cmocka_unit_test(what_is_no_history_still_meets_the_limits),
        cmocka_unit_test(any_number_of_checkpoints_and_setups_comes_back),
        cmocka_unit_test(the_new_fields_are_checked),
        cmocka_unit_test(packed_steps_are_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
