/* Start-up, keys, idling and memory of the editor, in turns with a peer on the same terminal.
 *
 * Usage: bench_keystroke [--quick] [PEER [ARGUMENT...]]
 * The peer is a path, such as /usr/games/nudoku; it must move with h, j, k and l. --quick leaves
 * out the waits for files, of which the largest takes 820 MB under /tmp. */
#include "file_delays.h"
#include "measure.h"
#include "sudoku/core/document.h"
#include "sudoku/formats/format.h"
#include "terminal.h"

#include <unistd.h>

enum {
    STARTS = 21,
    KEYS = 160,
    HISTORY_STEPS = 10000,
    REST_SECONDS = 1,
    IDLE_SECONDS = 3,
    CASE_LIMIT = 16,
};

typedef struct {
    const char *name;
    PtyOptions options;
    char *home;
    Pty *pty;
    StartFigures start;
    KeyFigures keys;
    long wake_ups;
} Case;

/* Every corner and centre mark in every empty cell, reached by a long way round. */
static char *write_heavy_puzzle(const char *folder) {
    Puzzle puzzle = testing_puzzle(PUZZLE);
    Document document = document_open(&puzzle);
    const DigitSet all = digit_set_all(document.puzzle.rules->size);
    Random random = random_make(1, 0);
    while (document.puzzle.history->revision_count < HISTORY_STEPS) {
        const CellIndex cell = (CellIndex)random_below(&random, document.puzzle.rules->cell_count);
        if (PUZZLE[cell] == '.') {
            const DigitSet marks = (DigitSet)random_next(&random) & all;
            document_set_cell(&document, cell, (Cell){.corner = all, .centre = marks});
            document_commit(&document, "centre-mark");
        }
    }
    for (CellIndex cell = 0; cell < document.puzzle.rules->cell_count; cell++) {
        if (PUZZLE[cell] == '.') {
            document_set_cell(&document, cell, (Cell){.corner = all, .centre = all});
        }
    }
    document_commit(&document, "fill");
    g_autoptr(GString) bytes = g_string_new(NULL);
    Error error;
    assert_true(format_write(format_native(), &document.puzzle, 1, bytes, &error));
    char *path = testing_path(folder, "heavy.sudoku");
    testing_write_file(path, bytes->str);
    document_free(&document);
    return path;
}

static void measure_starts(Case *cases, size_t count) {
    for (unsigned round = 0; round < STARTS; round++) {
        for (Case *one = cases; one < cases + count; one++) {
            char *home = testing_make_folder();
            one->options.home = home;
            measure_start(one->options, &one->start);
            testing_remove_folder(home);
        }
    }
}

static void measure_keys(Case *cases, size_t count) {
    Random random = random_make(2, 0);
    for (unsigned index = 0; index < KEYS; index++) {
        const char key = measure_next_key(&random, index);
        for (Case *one = cases; one < cases + count; one++) {
            measure_key(one->pty, key, &one->keys);
        }
    }
}

static void measure_idling(Case *cases, size_t count) {
    sleep(REST_SECONDS);
    for (Case *one = cases; one < cases + count; one++) {
        one->wake_ups = -measure_sleeps(one->pty);
    }
    sleep(IDLE_SECONDS);
    for (Case *one = cases; one < cases + count; one++) {
        one->wake_ups += measure_sleeps(one->pty);
    }
}

static void print_case(Case *one) {
    KeyFigures *keys = &one->keys;
    printf("| %-12s | %3dx%d | %-6s |", one->name, one->options.columns, one->options.rows,
           one->options.background != NULL ? "dark" : "silent");
    Samples *const times[] = {&one->start.full_ms, &one->start.processor_ms, &keys->first_ms,
                              &keys->settled_ms, &keys->processor_ms};
    for (size_t index = 0; index < COUNT_OF(times); index++) {
        printf(" %5.2f |", samples_median(times[index]));
    }
    printf(" %5.2f | %4.0f | %3.1f | %4.1f |\n", samples_percentile(&keys->settled_ms, 95),
           samples_mean(&keys->bytes), (double)one->wake_ups / IDLE_SECONDS,
           measure_peak_megabytes(one->pty));
}

static void run_cases(Case *cases, size_t count) {
    measure_starts(cases, count);
    for (Case *one = cases; one < cases + count; one++) {
        one->options.home = one->home = testing_make_folder();
        one->pty = measure_open(one->options);
    }
    measure_keys(cases, count);
    measure_idling(cases, count);
    for (Case *one = cases; one < cases + count; one++) {
        print_case(one);
        pty_close(one->pty);
        testing_remove_folder(one->home);
    }
}

static void run_at_size(int columns, int rows, const char *const *peer, const char *light,
                        const char *heavy) {
    const struct {
        const char *name;
        const char *const *command;
    } programs[] = {{"peer", peer},
                    {"Edit, empty", WORDS(TEST_PROGRAM)},
                    {"Edit, puzzle", PROGRAM("--edit", light)},
                    {"Solve", PROGRAM(light)},
                    {"Solve, heavy", PROGRAM(heavy)}};
    Case *cases = memory_allocate(CASE_LIMIT, sizeof(Case));
    size_t count = 0;
    for (size_t index = peer[0] == NULL; index < COUNT_OF(programs); index++) {
        for (int answers = 0; answers <= (index > 0); answers++) {
            cases[count].name = programs[index].name;
            cases[count++].options = (PtyOptions){.command = programs[index].command,
                                                  .columns = columns,
                                                  .rows = rows,
                                                  .background = answers ? DARK_BACKGROUND : NULL};
        }
    }
    run_cases(cases, count);
    free(cases);
}

int main(int argc, char **argv) {
    const bool is_quick = argc > 1 && strcmp(argv[1], "--quick") == 0;
    const char *const *peer = (const char *const *)argv + 1 + is_quick;
    char *folder = testing_make_folder();
    g_autofree char *light = testing_path(folder, "puzzle.txt");
    testing_write_file(light, PUZZLE "\n");
    g_autofree char *heavy = write_heavy_puzzle(folder);

    puts("| Case | Size | Background | Start ms | Start CPU | Key ms | Settled ms | Key CPU | "
         "Settled 95% | Bytes a key | Wake-ups a second | Peak MB |\n"
         "|---|---|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    run_at_size(80, 24, peer, light, heavy);
    run_at_size(160, 50, peer, light, heavy);
    if (!is_quick) {
        putchar('\n');
        file_delays_report_autosave("fresh puzzle", light);
        file_delays_report_autosave("heavy puzzle", heavy);
        file_delays_report_opening(folder, 1);
        file_delays_report_opening(folder, 10000000);
    }
    testing_remove_folder(folder);
    return 0;
}
