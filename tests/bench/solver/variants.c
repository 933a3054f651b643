/* The time to prove published variant puzzles unique on one thread, set-up included.
 *
 *     bench_solver_variants [COMMAND]
 *
 * The puzzles are those of variants/published.tsv. The peer's command is run once. Its standard
 * input has a line for each puzzle: the second column of variants/published-iss.tsv. For each it
 * writes a line that starts with its count of solutions, up to 2, and the milliseconds of processor
 * time that it took to set up and count. Warming up and repeating are its own business. */
#include "common.h"
#include "sudoku/formats/reader.h"
#include "sudoku/solver/solver.h"

#include <math.h>

enum {
    MAX_ROUNDS = 5,
    SLOWEST_SHOWN = 10,
};

/* A puzzle is timed again only while it has taken less than this. */
#define REPEAT_SECONDS 0.3

/* Columns of the two files. */
enum {
    COLUMN_NAME = 0,
    COLUMN_LINK = 2,
    COLUMN_SOLUTION = 3,
    COLUMN_NOTATION = 1,
};

typedef struct {
    const char *name;
    double own_ms, peer_ms;
} Result;

static void fail_on(const char *name, const char *problem) {
    fprintf(stderr, "%s: %s\n", name, problem);
    exit(EXIT_FAILURE);
}

/* An array of rows, each a vector of strings. */
static GPtrArray *read_table(const char *path) {
    g_autoptr(GString) content = testing_read_file(path);
    g_auto(GStrv) lines = g_strsplit(content->str, "\n", -1);
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    for (char **line = lines; *line != NULL && **line != '\0'; line++) {
        g_ptr_array_add(rows, g_strsplit(*line, "\t", -1));
    }
    return rows;
}

static const char *field(const GPtrArray *rows, unsigned row, unsigned column) {
    return ((char **)g_ptr_array_index(rows, row))[column];
}

/* Compiles the rules afresh, as a program that has just read the puzzle must. */
static double time_once(const Puzzle *puzzle, Solutions *solutions) {
    const double start = bench_seconds();
    Puzzle compiled = *puzzle;
    compiled.rules = rules_create(&puzzle->rules->layout, NULL);
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    solver_count_puzzle(&compiled, 2, &budget, solutions);
    rules_release(compiled.rules);
    return bench_seconds() - start;
}

static double measure_own(const char *name, const char *link, const char *solution) {
    Reader *reader = reader_open_memory(link, strlen(link), NULL);
    Puzzle puzzle;
    Error error = {0};
    if (reader_next(reader, &puzzle, &error) != READ_PUZZLE) {
        fail_on(name, error.message);
    }
    reader_close(reader);
    Solutions solutions;
    double best = time_once(&puzzle, &solutions);
    for (unsigned round = 1; round < MAX_ROUNDS && round * best < REPEAT_SECONDS; round++) {
        const double seconds = time_once(&puzzle, &solutions);
        best = MIN(best, seconds);
    }
    for (unsigned cell = 0; cell < puzzle.rules->cell_count; cell++) {
        if (solutions.verdict != VERDICT_ONE ||
            digit_symbol(solutions.first[cell]) != solution[cell]) {
            fail_on(name, "the published solution is not the only one found");
        }
    }
    puzzle_free(&puzzle);
    return best * 1000;
}

static void write_notations(const char *path, const GPtrArray *notations, const Result *results) {
    g_autoptr(GString) lines = g_string_new(NULL);
    for (unsigned row = 0; row < notations->len; row++) {
        if (strcmp(field(notations, row, COLUMN_NAME), results[row].name) != 0) {
            fail_on(results[row].name, "the two files list different puzzles");
        }
        g_string_append_printf(lines, "%s\n", field(notations, row, COLUMN_NOTATION));
    }
    testing_write_file(path, lines->str);
}

static void measure_peer(const char *command, Result *results, unsigned count) {
    g_autofree char *table = bench_corpus_path("variants/published-iss.tsv");
    g_autoptr(GPtrArray) notations = read_table(table);
    if (notations->len != count) {
        fail_on(table, "the two files list different puzzles");
    }
    char *folder = testing_make_folder();
    g_autofree char *input = g_build_filename(folder, "puzzles.txt", NULL);
    g_autofree char *output = g_build_filename(folder, "times.txt", NULL);
    write_notations(input, notations, results);
    g_autofree char *redirected = g_strdup_printf("(%s) <'%s' >'%s'", command, input, output);
    int status = 0;
    bench_run(redirected, &status);
    g_autoptr(GPtrArray) answers = read_table(output);
    testing_remove_folder(folder);
    if (status != 0 || answers->len != count) {
        fail_on(command, "it did not answer for every puzzle");
    }
    for (unsigned row = 0; row < count; row++) {
        char *rest = NULL;
        const bool is_unique = strtoul(field(answers, row, 0), &rest, 10) == 1;
        results[row].peer_ms = g_ascii_strtod(rest, NULL);
        if (!is_unique || results[row].peer_ms <= 0) {
            fail_on(results[row].name, "the peer's answer is not a count of 1 and a time");
        }
    }
}

static void print_row(const char *name, double own_ms, double peer_ms) {
    printf("%-40s %10.3f", name, own_ms);
    if (peer_ms > 0) {
        printf(" %10.3f %9.1f", peer_ms, peer_ms / own_ms);
    }
    putchar('\n');
}

static int slowest_first(const void *a, const void *b) {
    const Result *first = a;
    const Result *second = b;
    return (first->own_ms < second->own_ms) - (first->own_ms > second->own_ms);
}

/* The slowest puzzles, any that the peer is quicker at, and then the whole set. */
static void report(Result *results, unsigned count) {
    qsort(results, count, sizeof(Result), slowest_first);
    printf("%-40s %10s %10s %9s\n", "puzzle", "ours, ms", "peer, ms", "it / ours");
    Result total = {0};
    Result mean = {NULL, 1, 1};
    for (unsigned row = 0; row < count; row++) {
        const Result *result = &results[row];
        if (row < SLOWEST_SHOWN || (result->peer_ms > 0 && result->peer_ms < result->own_ms)) {
            print_row(result->name, result->own_ms, result->peer_ms);
        }
        total.own_ms += result->own_ms;
        total.peer_ms += result->peer_ms;
        mean.own_ms *= pow(result->own_ms, 1.0 / count);
        mean.peer_ms *= pow(result->peer_ms, 1.0 / count);
    }
    printf("\n%u puzzles\n", count);
    print_row("geometric mean", mean.own_ms, mean.peer_ms);
    print_row("total", total.own_ms, total.peer_ms);
}

int main(int argc, char **argv) {
    if (argc > 2) {
        fprintf(stderr, "usage: %s [COMMAND]\n", argv[0]);
        return EXIT_FAILURE;
    }
    g_autofree char *table = bench_corpus_path("variants/published.tsv");
    g_autoptr(GPtrArray) rows = read_table(table);
    g_autofree Result *results = g_new0(Result, rows->len);
    for (unsigned row = 0; row < rows->len; row++) {
        results[row].name = field(rows, row, COLUMN_NAME);
        results[row].own_ms = measure_own(results[row].name, field(rows, row, COLUMN_LINK),
                                          field(rows, row, COLUMN_SOLUTION));
    }
    if (argc == 2) {
        measure_peer(argv[1], results, rows->len);
    }
    report(results, rows->len);
    return EXIT_SUCCESS;
}
