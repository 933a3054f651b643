/* `print`: rates and solves the puzzles, then makes one PDF of them all. */
#include "sudoku/print/print.h"
#include "batch/batch.h"
#include "json_line.h"
#include "subcommand.h"
#include "sudoku/base/memory.h"
#include "sudoku/compose/answer_key.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MOST_PUZZLES = 20000 /* a book is built in memory */
};

typedef struct {
    Puzzle puzzle;
    AnswerKey key;
} Entry;

typedef struct {
    PrintOptions options;
    Entry **entries; /* by index, so threads never share one; NULL for a damaged puzzle */
} Book;

static const char *paper_choice(size_t index) {
    return paper_names[index];
}

static const Option options[] = {
    {"output", "FILE", "the PDF to write; - is standard output", .letter = 'o'},
    {.name = "per-page",
     .argument = "N",
     .help = "1, 2, 4 or 6 puzzles (default: as many as suit)"},
    {.name = "solutions", .help = "add pages of solutions at the end"},
    {"paper", "NAME", "the size of the pages (default a4)", .choice = paper_choice},
    TIME_LIMIT_OPTION,
    {0},
};

static void free_rater(void *state) {
    rater_free(*(Rater **)state);
}

static ExitStatus add_puzzle(const BatchItem *item) {
    const Book *book = item->context;
    if (item->index >= MOST_PUZZLES) {
        error_set(item->error, "not printed: one PDF holds at most %d puzzles", MOST_PUZZLES);
        return STATUS_ERROR;
    }
    Rater **rater = item->state;
    *rater = *rater != NULL ? *rater : rater_create();
    Entry *entry = memory_allocate(1, sizeof(Entry));
    entry->puzzle = puzzle_copy_position(item->puzzle);
    Budget budget = batch_budget(item, answer_key_budget(item->cancel));
    answer_key_find(&entry->key, *rater, item->puzzle, &budget);
    book->entries[item->index] = entry;
    if (item->wants_json) {
        json_line_append(
            json_pack("{s:s?, s:b}", "level", entry->key.level, "unique", entry->key.fault == NULL),
            item->out);
    }
    if (entry->key.fault == NULL) {
        return STATUS_OK;
    }
    error_set(item->error, "warning: %s, so it is printed without a level%s", entry->key.fault,
              book->options.with_solutions ? " or a solution" : "");
    return book->options.with_solutions ? STATUS_FAILS : STATUS_OK;
}

static size_t list_items(const Book *book, PrintItem *items) {
    size_t count = 0;
    for (size_t index = 0; index < MOST_PUZZLES; index++) {
        const Entry *entry = book->entries[index];
        if (entry != NULL) {
            items[count++] = (PrintItem){&entry->puzzle, entry->key.level,
                                         entry->key.fault == NULL ? entry->key.solution : NULL};
        }
    }
    return count;
}

/* With no puzzle, the batch has already said why. */
static bool write_book(const Book *book, Output *output) {
    g_autofree PrintItem *items = memory_allocate(MOST_PUZZLES, sizeof(PrintItem));
    const size_t count = list_items(book, items);
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    Error error;
    const bool is_built = print_pdf(items, count, book->options, &budget, output->buffer, &error);
    if (!is_built && count > 0) {
        output_report(output->name, &error);
    }
    return is_built;
}

static void free_entries(Book *book) {
    for (size_t index = 0; index < MOST_PUZZLES; index++) {
        if (book->entries[index] != NULL) {
            puzzle_free(&book->entries[index]->puzzle);
            free(book->entries[index]);
        }
    }
    free(book->entries);
}

static bool read_options(const Arguments *arguments, PrintOptions *chosen, Error *error) {
    const char *path = arguments_value(arguments, "output");
    const char *per_page = arguments_value(arguments, "per-page");
    if (path == NULL) {
        return error_set(error, "say where to write the pages, as in -o puzzles.pdf");
    }
    if (strcmp(path, "-") == 0 && (isatty(STDOUT_FILENO) || arguments_has(arguments, "json"))) {
        return error_set(error, "a PDF cannot share standard output with a terminal or --json");
    }
    if (format_for_path(path) != NULL) {
        return error_set(error, "-o names a puzzle file, which a PDF must not replace");
    }
    if (per_page != NULL && (strlen(per_page) != 1 || digit_from_symbol(*per_page) == 0)) {
        return error_set(error, "a page holds 1, 2, 4 or 6 puzzles");
    }
    *chosen = (PrintOptions){.per_page = per_page != NULL ? digit_from_symbol(*per_page) : 0U,
                             .paper = (Paper)arguments_choice(arguments, "paper", PAPER_A4),
                             .with_solutions = arguments_has(arguments, "solutions")};
    return print_check_options(*chosen, error);
}

static ExitStatus run(const Arguments *arguments) {
    Book book = {0};
    Error error;
    if (!read_options(arguments, &book.options, &error)) {
        return arguments_refuse(arguments, "%s", error.message);
    }
    book.entries = memory_allocate(MOST_PUZZLES, sizeof(Entry *));
    ExitStatus status =
        batch_run(arguments, &(BatchJob){.process = add_puzzle,
                                         .context = &book,
                                         .state_size = sizeof(Rater *),
                                         .free_state = free_rater,
                                         .omits_errors = !arguments_has(arguments, "json")});
    Output output;
    if (output_open(&output, arguments_value(arguments, "output"))) {
        output.is_discarded = !write_book(&book, &output);
        status = output_close(&output, output.is_discarded ? STATUS_ERROR : status);
    } else {
        status = STATUS_ERROR;
    }
    free_entries(&book);
    return status;
}

const Subcommand subcommand_print = {
    .name = "print",
    .summary = "make a PDF of the puzzles, ready to print",
    .usage = "-o FILE.pdf [OPTION]... [FILE]...",
    .details = "Each grid has its clues, title, author, level and any special rules. A puzzle\n"
               "without exactly one solution is printed with a warning; with --solutions, the\n"
               "exit status is then 1.",
    .options = options,
    .is_batch = true,
    .run = run,
};
