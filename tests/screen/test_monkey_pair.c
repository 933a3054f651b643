/* Two editors change and save the puzzles of one collection at random, and neither is waited for.
 * Every change is a title that is used once, and a puzzle's history keeps all that it has had. So
 * the titles in the file may only grow, and in the end must be all that were given.
 * SUDOKU_MONKEY_EVENTS and SUDOKU_MONKEY_SEED set the run. */
#include "collections.h"

#define BOOK "book.sudoku"

enum {
    USUAL_EVENTS = 1200,
    EVENTS_PER_LIFE = 600,
    EVENTS_PER_AUDIT = 20,
    BUSY_PUZZLES = 5, /* few, so that the two often meet */
    SMALL_BOOK = 8,
    LARGE_BOOK = 300, /* its saves go on in the background */
};

typedef struct {
    Editor *editors[2];
    unsigned titles_given;
    bool was_in_file[EVENTS_PER_LIFE];
    unsigned puzzle_count;
} Pair;

static void note_titles(const Puzzle *puzzle, bool *is_in_file) {
    const History *history = puzzle->history;
    for (uint32_t index = 0; history != NULL && index < history->setup_count; index++) {
        const char *title = captions_get(&history_setup(history, index)->captions, CAPTION_TITLE);
        if (title[0] == 'T') {
            is_in_file[strtoul(title + 1, NULL, 10)] = true;
        }
    }
}

static void audit(Pair *pair) {
    g_autoptr(GArray) puzzles = collections_read(BOOK);
    bool is_in_file[EVENTS_PER_LIFE] = {false};
    assert_true(puzzles->len >= pair->puzzle_count);
    pair->puzzle_count = puzzles->len;
    for (unsigned index = 0; index < puzzles->len; index++) {
        note_titles(&g_array_index(puzzles, Puzzle, index), is_in_file);
    }
    for (unsigned title = 0; title < pair->titles_given; title++) {
        if (pair->was_in_file[title] && !is_in_file[title]) {
            fail_msg("T%u is not in the file", title);
        }
        pair->was_in_file[title] = is_in_file[title];
    }
}

static void press(Editor *editor, Key key) {
    editor_handle(editor, &(Event){.kind = EVENT_KEY, .key = key});
}

static void act(Pair *pair, Editor *editor, Random *random) {
    static const char *const lines[] = {"w", "w", "w!", "next", "previous", "unsaved", "digit 1"};
    const uint32_t choice = random_below(random, COUNT_OF(lines) + 3);
    char line[32];
    if (editor->screen != SCREEN_GRID) {
        press(editor, choice % 2 == 0 ? 'y' : KEY_ESCAPE);
        return;
    }
    if (choice < COUNT_OF(lines)) {
        snprintf(line, sizeof line, "%s", lines[choice]);
    } else if (choice == COUNT_OF(lines)) {
        snprintf(line, sizeof line, "puzzle %u", random_below(random, BUSY_PUZZLES) + 1);
    } else {
        snprintf(line, sizeof line, "title T%u", pair->titles_given++);
    }
    editor_run(editor, line);
}

static void run_and_finish(Editor *editor, const char *line) {
    editor->screen = SCREEN_GRID;
    editor_run(editor, line);
    editor_finish_jobs(editor);
}

/* As a user would who keeps both versions of everything. */
static void save_everything(Editor *editor) {
    run_and_finish(editor, "");
    for (unsigned round = 0; editor_unsaved_notice(editor) != NULL; round++) {
        assert_true(round < EVENTS_PER_LIFE);
        run_and_finish(editor, "w!");
        run_and_finish(editor, "unsaved");
    }
}

static void live(Random *random, unsigned puzzle_count) {
    void *state = NULL;
    assert_int_equal(stage_set_up(&state), 0);
    Stage *stage = state;
    Pair pair = {{stage->editor, stage_make_editor(stage)}, .puzzle_count = puzzle_count};
    collections_write(BOOK, puzzle_count);
    run_and_finish(pair.editors[0], "e " BOOK);
    run_and_finish(pair.editors[1], "e " BOOK);
    for (unsigned count = 1; count <= EVENTS_PER_LIFE; count++) {
        Editor *editor = pair.editors[random_below(random, 2)];
        act(&pair, editor, random);
        editor_tick(editor, editor->now_ms + random_below(random, 100));
        editor_start_background_work(editor);
        if (count % EVENTS_PER_AUDIT == 0) {
            audit(&pair);
        }
    }
    save_everything(pair.editors[0]);
    save_everything(pair.editors[1]);
    memset(pair.was_in_file, true, sizeof pair.was_in_file);
    audit(&pair);
    editor_destroy(pair.editors[1], NULL);
    assert_int_equal(stage_tear_down(&state), 0);
}

TEST(two_monkeys_lose_nothing_of_one_collection) {
    const uint64_t events = stage_number_from("SUDOKU_MONKEY_EVENTS", USUAL_EVENTS);
    for (uint64_t life = 0; life * EVENTS_PER_LIFE < events; life++) {
        Random random = random_make(stage_number_from("SUDOKU_MONKEY_SEED", 1), life);
        live(&random, life % 2 == 0 ? LARGE_BOOK : SMALL_BOOK);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_monkeys_lose_nothing_of_one_collection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
