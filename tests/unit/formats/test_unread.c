/* What may be a rule is named, in every format; captions and bookkeeping are not. */
#include "reading.h"

#define ROWS_4 "[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,2]]"
#define EMPTY_ROWS "[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]"
#define IPUZ "{\"version\":\"http://ipuz.org/v2\",\"kind\":[\"http://ipuz.org/sudoku#1\""
#define GRID_4 "1 . . .\n. . . .\n. . 3 .\n. . . 2\n"

static void check_all(const char *const (*cases)[2], size_t count) {
    for (size_t index = 0; index < count; index++) {
        g_autofree char *names = reading_unread(cases[index][0]);
        assert_string_equal(names, cases[index][1]);
    }
}

TEST(names_unknown_keys_of_json) {
    static const char *const cases[][2] = {
        {"{\"grid\":" ROWS_4 ",\"anti_knight\":true,\"nonConsecutive\":1}",
         "anti_knight, nonConsecutive\n"},
        {"{\"puzzle\":" ROWS_4 ",\"cage_count\":3,\"dots\":[[0,0]]}", "cage_count, dots\n"},
        {"{\"grid\":" ROWS_4 ",\"meta\":{\"size\":4,\"sudokuX\":true},\"type\":\"thermo\"}",
         "sudokuX, type: thermo\n"},
        {"{\"grid\":" ROWS_4 ",\"clues\":[{\"kind\":\"arrow\"}],\"boxes\":[0,0,1]}",
         "kind: arrow, boxes\n"},
        {"{\"whispers\":true,\"puzzles\":[{\"q\":" ROWS_4 "},{\"q\":" ROWS_4 ",\"xv\":[1]}]}",
         "whispers\nxv, whispers\n"},
        {"{\"grid\":[[{\"value\":1,\"odd\":true},{},{},{}]," EMPTY_ROWS "]}", "odd\n"},
        {"{\"grid\":" ROWS_4 ",\"a\\u001b[2J,b\":true}", "a [2J b\n"},
        {"{\"id\":7,\"grid\":" ROWS_4
         ",\"createdAt\":\"2024\",\"difficulty\":{\"se\":2},\"clue_count\":2,"
         "\"type\":\"Classic 4x4\",\"thermo\":[],\"knight\":false,\"solutionURL\":\"a\"}",
         "\n"},
    };
    check_all(cases, COUNT_OF(cases));
}

TEST(names_unknown_parts_of_ipuz_and_fpuzzles) {
    static const char *const cases[][2] = {
        {IPUZ ",\"https://example.org/kinds/antiking#2\"],\"puzzle\":" ROWS_4 "}",
         "kind: antiking\n"},
        {IPUZ "],\"puzzle\":[[{\"style\":\"a\"},0,0,0]," EMPTY_ROWS
              "],\"styles\":{\"a\":{\"greaterthan\":\"B\"}}}",
         "the cell style greaterthan\n"},
        {IPUZ "],\"puzzle\":" ROWS_4
              ",\"org.example:renban\":[1],\"org.example:level\":2,\"copyright\":\"A\"}",
         "renban\n"},
        {IPUZ "],\"puzzle\":" ROWS_4 ",\"zones\":[{\"rect\":[2,2,3,3]}]}", "\n"},
        {IPUZ "],\"puzzle\":" ROWS_4 ",\"cages\":[{\"cells\":[[1,1],[2,1]],\"value\":3}]}",
         "whether zones and cages count from 0 or from 1\n"},
        {IPUZ "],\"puzzle\":" ROWS_4 ",\"cages\":[{\"cells\":[[4,1],[3,1]],\"value\":7}]}", "\n"},
        {"{\"size\":4,\"grid\":[[{\"c\":\"#A8A8A8\"},{\"fog\":true},{},{}]," EMPTY_ROWS
         "],\"line\":[{}]}",
         "fog\n"},
        {"{\"size\":4,\"grid\":[[{\"highlight\":\"#FF0000\"},{},{},{}]," EMPTY_ROWS
         "],\"cage\":[{\"value\":\"solution: 1\"}]}",
         "\n"},
    };
    check_all(cases, COUNT_OF(cases));
}

TEST(names_unknown_elements_and_attributes_of_xml) {
    static const char *const cases[][2] = {
        {"<sudoku diagonal='true' knight='false'>\n<grid>" FIRST
         "</grid>\n<cages><cage sum='3'/></cages>\n</sudoku>",
         "diagonal, cages\n"},
        {"<puzzles>\n<puzzle>\n<grid>" FIRST "</grid>\n<antiking/>\n</puzzle>\n<puzzle>" SECOND
         "</puzzle>\n</puzzles>",
         "antiking\n\n"},
        {"<opensudoku><level>easy</level><sourceURL>a</sourceURL><game data='" FIRST
         "' mistake_counter='2' variant='x'/></opensudoku>",
         "variant: x\n"},
    };
    check_all(cases, COUNT_OF(cases));
}

TEST(names_unknown_columns_labels_and_parameters) {
    static const char *const cases[][2] = {
        {"puzzle,difficulty,knight,type\n" FIRST ",3,yes,classic\n" SECOND ",1,,killer\n",
         "knight\ntype: killer\n"},
        {"sep=;\nid;startpos;sandwich\n1;" FIRST ";10 0 35\n", "sandwich\n"},
        {FIRST ",hard,3.4\n" SECOND ",antiknight\n", "\nwords in a column without a header\n"},
        {"row,col,value,cage\n1,1,1,A\n4,4,4,B\n", "cage\n"},
        {"Rules: anti-knight\nAuthor: Ann\n" GRID_4, "Rules: anti-knight\n"},
        {"# diagonal = true\n# TODO: sort these\n" FIRST "\n" SECOND "\n", "diagonal\n\n"},
        {GRID_4 "\nCages:\nsum 3 r1c1 r1c2\n", "\nafter: Cages, a list of cells\n"},
        {"Rules: Normal sudoku rules apply.\nHere is one that I did at 12:30\n" GRID_4
         "Difficulty: Expert\n",
         "\n"},
        {"https://sudokuexchange.com/play/?s=" FIRST_ZEROS "&d=2&utm_source=a&diag=1", "diag\n"},
        {"https://example.org/play?variant=windoku&p=" FIRST_ZEROS, "variant: windoku\n"},
    };
    check_all(cases, COUNT_OF(cases));
}

TEST(keeps_the_list_of_names_short) {
    g_autoptr(GString) text = g_string_new("{\"grid\":" ROWS_4);
    for (unsigned key = 0; key < 1000; key++) {
        g_string_append_printf(text, ",\"zone%u\":true", key);
    }
    g_autofree char *names = reading_unread(g_string_append_c(text, '}')->str);
    assert_true(g_str_has_prefix(names, "zone0, zone1") && g_str_has_suffix(names, ", ...\n"));
    assert_in_range(strlen(names), 100, 200);
    g_autofree char *cut = reading_unread(
        "{\"grid\":" ROWS_4 ",\"rules\":\"Digits that are a knight's move apart must differ\"}");
    assert_string_equal(cut, "rules: Digits that are a knight's move apart ...\n");
}

static GString *overlapping_grids(unsigned size) {
    GString *text = g_string_new(NULL);
    for (unsigned cell = 0; cell < size * size; cell++) {
        const unsigned row = cell / size;
        const unsigned column = cell % size;
        const bool is_given = row < 9 && column < 9 && cell % 2 == 0;
        g_string_append_printf(text, "%c%c", is_given ? FIRST_SOLVED[row * 9 + column] : '.',
                               column + 1 < size ? ' ' : '\n');
    }
    return text;
}

TEST(does_not_take_overlapping_grids_for_a_large_one) {
    g_autoptr(GString) samurai = overlapping_grids(21);
    g_autoptr(GString) twin = overlapping_grids(15);
    g_autofree char *names = reading_unread(twin->str);
    assert_refuses(samurai->str, "this is a samurai");
    assert_contains(names, "overlap");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_unknown_keys_of_json),
        cmocka_unit_test(names_unknown_parts_of_ipuz_and_fpuzzles),
        cmocka_unit_test(names_unknown_elements_and_attributes_of_xml),
        cmocka_unit_test(names_unknown_columns_labels_and_parameters),
        cmocka_unit_test(keeps_the_list_of_names_short),
        cmocka_unit_test(does_not_take_overlapping_grids_for_a_large_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
