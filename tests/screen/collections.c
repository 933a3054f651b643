/* Writes numbered puzzles to files, and reads them back. */
#include "collections.h"

enum {
    BLANKS = 60
};

Puzzle collections_puzzle(unsigned number) {
    char line[] = EASY_SOLUTION;
    Random random = random_make(number, 0);
    line[0] = '.';
    for (unsigned blank = 0; blank < BLANKS; blank++) {
        line[random_below(&random, sizeof line - 1)] = '.';
    }
    Puzzle puzzle = testing_puzzle(line);
    g_autofree char *title = g_strdup_printf("No. %u", number);
    captions_set(&puzzle.captions, CAPTION_TITLE, title);
    return puzzle;
}

void collections_write(const char *path, unsigned count) {
    g_autoptr(GString) text = g_string_new(NULL);
    Writer writer = {.format = format_for_path(path)};
    for (unsigned number = 1; number <= count; number++) {
        Puzzle puzzle = collections_puzzle(number);
        assert_true(writer_add(&writer, &puzzle, text, NULL));
        puzzle_free(&puzzle);
    }
    writer_finish(&writer, text);
    testing_write_file(path, text->str);
}

static void clear_puzzle(void *puzzle) {
    puzzle_free(puzzle);
}

GArray *collections_read(const char *path) {
    GArray *puzzles = g_array_new(FALSE, FALSE, sizeof(Puzzle));
    g_array_set_clear_func(puzzles, clear_puzzle);
    Collection *collection = collection_open_file(path, NULL, NULL);
    assert_non_null(collection);
    Puzzle puzzle;
    ReadStatus status;
    while ((status = collection_read(collection, puzzles->len, &puzzle, NULL)) == READ_PUZZLE) {
        g_array_append_val(puzzles, puzzle);
    }
    assert_int_equal(status, READ_END);
    collection_close(collection);
    return puzzles;
}

void collections_check_title(const char *path, unsigned number, const char *title) {
    g_autoptr(GArray) puzzles = collections_read(path);
    assert_in_range(number, 1, puzzles->len);
    const Puzzle *puzzle = &g_array_index(puzzles, Puzzle, number - 1);
    assert_string_equal(captions_get(&puzzle->captions, CAPTION_TITLE), title);
}
