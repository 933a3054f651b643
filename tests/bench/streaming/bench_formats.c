/* The cost of the formats without a process around them: reading and skipping plain lines, and
 * writing and reading a long history. */
#include "sudoku/base/random.h"
#include "sudoku/core/document.h"
#include "sudoku/formats/reader.h"

#include <stdio.h>
#include <time.h>

enum {
    SIZE = 9,
    CELLS = SIZE * SIZE,
    LINES = 1000000,
    STEPS = 10000,
};

static double cpu_ms(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static double time_reading(const GString *file, bool skips) {
    const double start = cpu_ms();
    Reader *reader = reader_open_memory(file->str, file->len, NULL);
    reader_skip(reader, skips ? UINT64_MAX : 0);
    for (Puzzle puzzle; reader_next(reader, &puzzle, NULL) == READ_PUZZLE;) {
        puzzle_free(&puzzle);
    }
    reader_close(reader);
    return cpu_ms() - start;
}

static void measure_lines(Random *random) {
    g_autoptr(GString) file = g_string_new(NULL);
    for (unsigned cell = 0; cell < LINES * CELLS; cell++) {
        const uint32_t digit = random_below(random, 3 * SIZE);
        g_string_append_c(file, digit_symbol(digit <= SIZE ? digit : 0));
        g_string_append(file, cell % CELLS == CELLS - 1 ? "\n" : "");
    }
    printf("read %d lines: %.0f ms\n", LINES, time_reading(file, false));
    printf("skip %d lines: %.0f ms\n", LINES, time_reading(file, true));
}

static void measure_history(Random *random) {
    const Layout layout = layout_classic(SIZE);
    const Rules *rules = rules_create(&layout, NULL);
    Puzzle puzzle = puzzle_make(rules);
    rules_release(rules);
    Document document = document_open(&puzzle);
    while (document.puzzle.history->revision_count <= STEPS) {
        document_set_cell(&document, (CellIndex)random_below(random, CELLS),
                          (Cell){.centre = random_below(random, 1 << SIZE)});
        document_commit(&document, "centre-mark");
    }
    g_autoptr(GString) file = g_string_new(NULL);
    const double start = cpu_ms();
    format_write(format_native(), &document.puzzle, 1, file, NULL);
    printf("write %d steps: %.1f ms, %zu kB\n", STEPS, cpu_ms() - start, file->len / 1000);
    printf("read %d steps: %.1f ms\n", STEPS, time_reading(file, false));
    document_free(&document);
}

int main(void) {
    Random random = random_make(1, 0);
    measure_lines(&random);
    measure_history(&random);
    return 0;
}
