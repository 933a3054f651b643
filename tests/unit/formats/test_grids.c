/* Every style of grid, alone, in collections, among prose, and damaged. */
#include "reading.h"

typedef struct {
    const char *row; /* '@' is a cell, and '#' the row's number */
    const char *blank;
    const char *top;  /* may be NULL, as may those below */
    const char *band; /* between bands */
    const char *bottom;
    bool is_by_columns; /* only their place tells the empty cells */
} Style;

#define RULE "+-------+-------+-------+\n"
#define SPACED "@ @ @ @ @ @ @ @ @\n"
#define BARRED "| @ @ @ | @ @ @ | @ @ @ |\n"
#define COMMAS "@,@,@,@,@,@,@,@,@"

static const Style styles[] = {
    {"@@@@@@@@@\n", .blank = "."},
    {"@@@@@@@@@\r\n", .blank = "0"},
    {"@@@@@@@@@\r", .blank = "-"},
    {"@@@@@@@@@\n", .blank = "x"},
    {"@@@@@@@@@\n", .blank = "*"},
    {"@@@@@@@@@\n", .blank = "_"},
    {"@@@@@@@@@\n", .blank = "?"},
    {"@@@ @@@ @@@\n", ".", .band = "\n"},
    {"@@@|@@@|@@@\n", ".", .band = "-----------\n"},
    {"@@@!@@@!@@@\n", "X", .band = "---!---!---\n"},
    {SPACED, .blank = "-"},
    {SPACED, .blank = "·"},
    {SPACED, .blank = "–"},
    {SPACED, .blank = "□"},
    {SPACED, .blank = "O"},
    {SPACED "\n", .blank = "0"},
    {SPACED, "0", .top = "9\n"},
    {SPACED, "0", .top = "3 3\n"},
    {SPACED, ".", .top = "2024-01-15\n"},
    {SPACED, ".", .top = "1 2 3 4 5 6 7 8 9\n-----------------\n"},
    {"@\u00A0@\u00A0@\u2003@\u200B @ @\u3000@ @ @\n", .blank = "."},
    {"0@ 0@ 0@ 0@ 0@ 0@ 0@ 0@ 0@\n", .blank = "0"},
    {"> > " SPACED, .blank = "."},
    {"    " BARRED, ".", "```text\n    " RULE, "    " RULE, .bottom = "    " RULE "```\n"},
    {BARRED, ".", "[code]" RULE, RULE, .bottom = "+-------+-------+-------+[/code]\n"},
    {BARRED, "-", RULE, RULE, .bottom = RULE},
    {BARRED, " ", RULE, RULE, RULE, true},
    {"| @ @ @ | @ @ @ | @ @ @ |  <- row #\n", .blank = "."},
    {"@ @ @ | @ @ @ | @ @ @\n", "0", .band = "- - - - - - - - - - -\n"},
    {"@ @ @ | @ @ @ | @ @ @\n", " ", .band = "------+-------+------\n", .is_by_columns = true},
    {"# " BARRED, ".", "    1 2 3   4 5 6   7 8 9\n  " RULE, "  " RULE, .bottom = "  " RULE},
    {"#│ @ @ @ │ @ @ @ │ @ @ @ │\n", " ", "   A B C   D E F   G H I\n ┌───────┬───────┬───────┐\n",
     " ├───────┼───────┼───────┤\n", " └───────┴───────┴───────┘\n", true},
    {"Row #: " SPACED, .blank = "0"},
    {"#. @@@@@@@@@\n", .blank = "0"},
    {"|@|@|@||@|@|@||@|@|@|\n", " ", .band = "=====================\n"},
    {"[@][@][@][@][@][@][@][@][@]\n", .blank = " "},
    {"| @ | @ | @ | @ | @ | @ | @ | @ | @ |\n", "",
     .top = "| A | B | C | D | E | F | G | H | I |\n|---|---|---|---|---|---|---|---|:-:|\n"},
    {"| **#** | @ | @ | @ | @ | @ | @ | @ | @ | @ |\n", " ",
     .top =
         "|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---|---|---|---|---|---|---|---|---|---|\n"},
    {COMMAS "\n", .blank = ""},
    {COMMAS ",\n", .blank = "0"},
    {COMMAS "\n", .blank = "NaN"},
    {"," COMMAS ",,\n", "0", .top = "My puzzle,,,,,,,,,,,\n,,,,,,,,,,,\n"},
    {"#," COMMAS "\n", "", .top = "ID,c1,c2,c3,c4,c5,c6,c7,c8,c9\n"},
    {"#," COMMAS "\n", "", .top = ",1,2,3,4,5,6,7,8,9\n"},
    {"@; @; @; @; @; @; @; @; @\n", "_", .top = "sep=;\n"},
    {"@\t@\t@\t@\t@\t@\t@\t@\t@\n", .blank = ""},
    {"\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\"\n", .blank = ""},
    {"@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0\n", .blank = "0"},
    {"@,00;@,00;@,00;@,00;@,00;@,00;@,00;@,00;@,00\n", .blank = "0"},
    {"@.00E+00,"
     "@,@,@,@,@,@,@,@\n",
     .blank = "0"},
    {"[@, @, @, @, @, @, @, @, @]\n", .blank = "0"},
    {"  - [@, @, @, @, @, @, @, @, @]\n", "0", .top = "grid:\n"},
    {"\"@@@@@@@@@\" +\n", .blank = "."},
    {"@ & @ & @ & @ & @ & @ & @ & @ & @ \\\\\n", .blank = " "},
    {"<tr><td>@</td><td>@</td><td>@</td><td>@</td><td>@</td><td>@</td><td>@</td><td>@</td>"
     "<td>@</td></tr>\n",
     "&nbsp;", "<table>\n", .bottom = "</table>\n"},
    {BARRED, ".", "Code: Select all" RULE, RULE, .bottom = RULE},
};

static const Style source_styles[] = {
    {"  [@, @, @, @, @, @, @, @, @],\n", "None", "board = [\n", .bottom = "]\n"},
    {" [@ @ @ @ @ @ @ @ @]\n", "0", "[", .bottom = "]\n"},
    {"  {@,@,@,@,@,@,@,@,@}, // row #\n", "0", "int grid[9][9] = {\n", .bottom = "};\n"},
    {"> ['@','@','@','@','@','@','@','@','@'],\n", ".", "> [\n", .bottom = "> ]\n"},
    {"[“@”,“@”,“@”,“@”,“@”,“@”,“@”,“@”,“@”],", ".", "[", .bottom = "]\n"},
    {"\"@@@@@@@@@\",\n", ".", "{name: 'Easy', rows: [\n", .bottom = "]}\n"},
    {"vec![@,@,@,@,@,@,@,@,@],\n", "-1", "let board = vec![\n", .bottom = "];\n"},
};

/* Rows count from 1; 0 damages none. */
typedef struct {
    unsigned short_row, lost_row, doubled_row;
} Damage;

static void append_row(const Style *style, const char *cells, unsigned number, bool is_short,
                       GString *out) {
    const char *last_cell = strrchr(style->row, '@');
    const char *last_but_one = last_cell - 1;
    while (*last_but_one != '@') {
        last_but_one--;
    }
    for (const char *at = style->row; *at != '\0'; at++) {
        if (is_short && at > last_but_one && at <= last_cell) {
            continue;
        }
        if (*at == '@' && *cells++ == '.') {
            g_string_append(out, style->blank);
        } else if (*at == '#') {
            g_string_append_printf(out, "%u", number);
        } else {
            g_string_append_len(out, *at == '@' ? cells - 1 : at, 1);
        }
    }
}

static void append_grid(const Style *style, const char *line, Damage damage, GString *out) {
    g_string_append(out, style->top != NULL ? style->top : "");
    for (unsigned row = 1; row <= 9; row++) {
        g_string_append(out, row % 3 == 1 && row > 1 && style->band != NULL ? style->band : "");
        for (unsigned copies = (row != damage.lost_row) + (row == damage.doubled_row); copies > 0;
             copies--) {
            append_row(style, line + (row - 1) * 9, row, row == damage.short_row, out);
        }
    }
    g_string_append(out, style->bottom != NULL ? style->bottom : "");
}

/* Three grids, of which the middle one has the damage. */
static char *make_collection(const Style *style, const char *separator, Damage damage) {
    GString *text = g_string_new(NULL);
    append_grid(style, FIRST, (Damage){0}, text);
    g_string_append(text, separator);
    append_grid(style, SECOND, damage, text);
    g_string_append(text, separator);
    append_grid(style, FIRST, (Damage){0}, text);
    return g_string_free(text, FALSE);
}

static void check_style(const Style *style) {
    static const char *const separators[] = {"\n\n", "\nPuzzle 2 of 300, rated 7.2 on 1 May 2024\n",
                                             "# 2\n"};
    g_autoptr(GString) text = g_string_new(NULL);
    append_grid(style, SECOND, (Damage){0}, text);
    assert_reads(text->str, SECOND "\n");
    for (size_t index = 0; index < COUNT_OF(separators); index++) {
        char *collection = make_collection(style, separators[index], (Damage){0});
        assert_reads(collection, FIRST "\n" SECOND "\n" FIRST "\n");
        free(collection);
    }
}

TEST(reads_every_style) {
    for (size_t index = 0; index < COUNT_OF(styles); index++) {
        check_style(&styles[index]);
    }
}

TEST(reads_arrays_in_source_code) {
    for (size_t index = 0; index < COUNT_OF(source_styles); index++) {
        check_style(&source_styles[index]);
    }
}

static void check_damage(const Style *style, const char *separator, Damage damage,
                         const char *cause) {
    char *text = make_collection(style, separator, damage);
    char *summary = reading_summary(text, strlen(text), NULL);
    const char *middle = summary + strcspn(summary, "\n") + 1;
    const char *last = middle + strcspn(middle, "\n");
    const bool is_right = strncmp(summary, FIRST "\n", sizeof FIRST) == 0 &&
                          strcmp(last, "\n" FIRST "\n") == 0 && strstr(middle, cause) != NULL;
    if (!is_right) {
        fprintf(stderr, "rows like %sread as:\n%swithout \"%s\"\n", style->row, summary, cause);
    }
    free(text);
    free(summary);
    assert_true(is_right);
}

static bool loses_last_cell_unseen(const Style *style) {
    return style->is_by_columns && style->top == NULL;
}

TEST(names_a_short_row_and_reads_the_other_grids) {
    for (size_t index = 0; index < COUNT_OF(styles); index++) {
        for (unsigned row = 1; row <= 8 && !loses_last_cell_unseen(&styles[index]); row += 3) {
            char cause[64];
            snprintf(cause, sizeof cause, "row %u has 8 cells, not 9", row);
            check_damage(&styles[index], "\n\n", (Damage){.short_row = row},
                         styles[index].is_by_columns ? "out of line" : cause);
        }
    }
}

TEST(never_borrows_a_row_from_the_next_grid) {
    for (size_t index = 0; index < COUNT_OF(styles); index++) {
        const Style *style = &styles[index];

        check_damage(style, "\n\n", (Damage){.lost_row = 5}, "row");
        check_damage(style, "\n\n", (Damage){.doubled_row = 5}, "row");
    }
    check_damage(&styles[0], "\n", (Damage){.lost_row = 5}, "11:1: the grid has 8 rows, not 9");
    check_damage(&styles[0], "", (Damage){.lost_row = 5}, "10:1: the grid has 8 rows, not 9");
    check_damage(&styles[0], "", (Damage){.doubled_row = 5}, "10:1: the grid has 10 rows, not 9");
    check_damage(&styles[0], "", (Damage){.short_row = 1}, "10:1: row 1 has 8 cells, not 9");
}

TEST(reads_long_stacks_of_grids_without_separators) {
    const Style stacked[] = {styles[0],
                             styles[8],
                             {COMMAS "\n", .blank = ""},
                             {BARRED, ".", NULL, RULE, .bottom = RULE}};
    for (size_t index = 0; index < COUNT_OF(stacked); index++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_autoptr(GString) expected = g_string_new(NULL);
        for (unsigned copy = 0; copy < 50; copy++) {
            append_grid(&stacked[index], copy % 3 == 0 ? FIRST : SECOND, (Damage){0}, text);
            g_string_append(expected, copy % 3 == 0 ? FIRST "\n" : SECOND "\n");
        }
        assert_reads(text->str, expected->str);
    }
}

TEST(reads_spaces_as_empty_cells_and_rows_without_their_last_tabs) {
    assert_reads(
        "  8 7 9\n 93 8   6\n7     4 2\n2  3   4\n    6\n5   24\n     58\n    362\n35 94  6\n",
        SECOND "\n");
    assert_reads(
        "\t\t8\t\t7\t\t9\n\t9\t3\t\t8\t\t\t\t6\n7\t\t\t\t\t\t4\t\t2\n2\t\t\t3\t\t\t\t4\n\t\t\t\t6\n"
        "5\t\t\t\t2\t4\n\t\t\t\t\t5\t8\n\t\t\t\t3\t6\t2\n3\t5\t\t9\t4\t\t\t6\n",
        SECOND "\n");
}

TEST(refuses_cells_that_are_no_values) {
    assert_reads(
        "1 . . .\n. 12 . .\n. . . 3\n. . 2 .\n",
        "2:3: r2c2 holds 12, which is neither a value of a 4x4 grid nor this grid's empty cell\n");
    assert_refuses("1...\n.5..\n...3\n..2.\n", "2:2: r2c2 holds '5'");
    assert_refuses("1...\n.x..\n...3\n..2.\n", "2:2: r2c2 holds 'x'");
}

static void append_large(unsigned size, const char *symbols, const char *between, GString *text,
                         GString *expected) {
    const BoxShape box = box_shape_usual(size);
    for (unsigned cell = 0; cell < size * size; cell++) {
        const unsigned row = cell / size;
        const unsigned value =
            (cell * cell + row) % 7 < 3
                ? 0
                : (row * box.width + row / box.height + 2 * size - cell % size) % size + 1;
        if (symbols != NULL) {
            g_string_append_c(text, symbols[value]);
        } else {
            g_string_append_printf(text, "%2u", value);
        }
        g_string_append(text, cell % size == size - 1 ? "\n" : between);
        g_string_append_c(expected, digit_symbol(value));
    }
    g_string_append_c(expected, '\n');
}

TEST(reads_other_sizes_in_their_alphabets) {
    static const struct {
        unsigned size;
        const char *symbols, *between;
    } cases[] = {
        {4, ".1234", ""},
        {6, "0123456", " "},
        {8, ".12345678", ""},
        {9, ".ABCDEFGHI", " "},
        {10, NULL, " "},
        {12, NULL, ","},
        {12, ".123456789ABC", ""},
        {16, NULL, " "},
        {16, ".0123456789ABCDEF", ""},
        {16, "-0123456789abcdef", " "},
        {16, "0123456789ABCDEFG", ""},
        {16, ".ABCDEFGHIJKLMNOP", ""},
        {16, "_abcdefghijklmnop", " "},
        {25, NULL, "\t"},
        {25, ".ABCDEFGHIJKLMNOPQRSTUVWXY", ""},
        {25, ".123456789ABCDEFGHIJKLMNOP", ""},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_autoptr(GString) expected = g_string_new(NULL);
        for (unsigned copy = 0; copy < 2; copy++) {
            append_large(cases[index].size, cases[index].symbols, cases[index].between, text,
                         expected);
            assert_reads(text->str, expected->str);
            g_string_append_c(text, '\n');
        }
    }
}

TEST(takes_the_box_shape_from_bars_or_else_from_the_givens) {
    Puzzle drawn = reading_first("1.|..|..\n..|..|..\n..|..|..\n..|..|..\n..|..|..\n..|..|.2\n");
    Puzzle inferred = reading_first("1.......1...........................");
    assert_int_equal(drawn.rules->layout.box.height, 3);
    assert_int_equal(inferred.rules->layout.box.height, 3);
    puzzle_free(&drawn);
    puzzle_free(&inferred);
}

TEST(takes_captions_from_headings) {
    static const struct {
        const char *heading, *title, *author;
    } cases[] = {
        {"Grid 07\n", "Grid 07", ""},
        {"% caf\xE9 - easy\n# a remark\n", "café - easy", ""},
        {"#AAnn\n#DMorning\n#B2024-01-15\n", "Morning", "Ann"},
        {"## Morning\nby Ann\n\n", "Morning", "Ann"},
        {"Title: Morning\nAuthor: Ann\nRated hard\n", "Morning", "Ann"},
        {"Difficulty: Easy\n", "", ""},
        {"I am stuck on this one.\n", "", ""},
        {"% \x1B]0;owned\x07x\n", "]0;owned x", ""},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_append(text, cases[index].heading);
        append_grid(&styles[0], FIRST, (Damage){0}, text);
        Puzzle puzzle = reading_first(text->str);
        assert_string_equal(captions_get(&puzzle.captions, CAPTION_TITLE), cases[index].title);
        assert_string_equal(captions_get(&puzzle.captions, CAPTION_AUTHOR), cases[index].author);
        puzzle_free(&puzzle);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_style),
        cmocka_unit_test(reads_arrays_in_source_code),
        cmocka_unit_test(names_a_short_row_and_reads_the_other_grids),
        cmocka_unit_test(never_borrows_a_row_from_the_next_grid),
        cmocka_unit_test(reads_long_stacks_of_grids_without_separators),
        cmocka_unit_test(reads_spaces_as_empty_cells_and_rows_without_their_last_tabs),
        cmocka_unit_test(refuses_cells_that_are_no_values),
        cmocka_unit_test(reads_other_sizes_in_their_alphabets),
        cmocka_unit_test(takes_the_box_shape_from_bars_or_else_from_the_givens),
        cmocka_unit_test(takes_captions_from_headings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
