/* `generate`: makes new puzzles on several threads, and writes them in order. */
#include "batch/batch.h"
#include "batch/pool.h"
#include "batch/progress.h"
#include "json_line.h"
#include "option_choices.h"
#include "subcommand.h"
#include "sudoku/base/memory.h"
#include "sudoku/base/random.h"
#include "sudoku/compose/generator.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    FLUSH_BYTES = 1 << 16
};

typedef struct {
    Puzzle puzzle; /* zeroed if it failed */
    Error error;
} Result;

typedef struct {
    Recipe recipe;
    uint64_t count;
    unsigned thread_count;
    bool wants_json;
    Writer writer;
    Generator **generators; /* by thread */
    Result *results;        /* by slot of the pool */
    atomic_bool cancel;
} Generation;

static const char *symmetry_choice(size_t index) {
    return symmetry_names[index];
}

static const Option options[] = {
    {"count", "N", "how many puzzles to make (default 1)", .letter = 'n'},
    {"level", "LEVEL", "how hard (default medium; easy up to 6x6, killers aside)",
     .choice = option_choice_level},
    {.name = "size", .argument = "N", .help = "cells along a side, from 4 to 25 (default 9)"},
    {"variant", "NAME", "the rules (default classic)", .choice = option_choice_variant},
    {"symmetry", "NAME", "of the givens and cages (default none)", .choice = symmetry_choice},
    {.name = "seed", .argument = "N", .help = "the same seed gives the same puzzles"},
    {"to", "FORMAT", "the format to write (default line; for a variant, sudoku)", .letter = 't',
     .choice = option_choice_writable_format},
    {"output", "FILE", "write to FILE, in the format of its extension", .letter = 'o'},
    {.name = "json", .help = "write one JSON object a line"},
    {"jobs", "N", "threads to use (default: one for each processor)", .letter = 'j'},
    {0},
};

static bool read_recipe(const Arguments *arguments, Recipe *recipe) {
    uint64_t size = GRID_DEFAULT_SIZE;
    recipe->seed = random_fresh_seed();
    if (!arguments_number(arguments, "size", GRID_MIN_SIZE, GRID_MAX_SIZE, &size) ||
        !arguments_number(arguments, "seed", 0, UINT64_MAX, &recipe->seed)) {
        return false;
    }
    recipe->size = (unsigned)size;
    recipe->variant = (Variant)arguments_choice(arguments, "variant", VARIANT_CLASSIC);
    recipe->symmetry = (Symmetry)arguments_choice(arguments, "symmetry", SYMMETRY_NONE);
    recipe->level = (Level)arguments_choice(arguments, "level",
                                            recipe_usual_level(recipe->size, recipe->variant));
    return true;
}

static const Format *choose_format(const Arguments *arguments, Variant variant) {
    const Format *named = option_output_format(arguments);
    if (named != NULL) {
        return named;
    }
    return variant == VARIANT_CLASSIC ? format_named("line") : format_native();
}

static void make_puzzle(void *context, unsigned thread, uint64_t slot) {
    Generation *generation = context;
    Result *result = &generation->results[slot % POOL_CAPACITY];
    Generator **generator = &generation->generators[thread];
    if (*generator == NULL) {
        *generator = generator_create(&generation->recipe, NULL, NULL);
    }
    Budget budget = budget_make(BUDGET_UNLIMITED, &generation->cancel);
    generator_make(*generator, slot, &budget, &result->puzzle, &result->error);
}

/* The seed is a string, since JSON's numbers cannot be trusted with 64 bits. */
static bool append_json(const Generation *generation, Result *result, GString *out) {
    const Format *format = generation->writer.format;
    g_autoptr(GString) text = g_string_new(NULL);
    if (!format_write(format, &result->puzzle, 1, text, &result->error)) {
        return false;
    }
    g_autoptr(GString) givens = g_string_new(NULL);
    g_autofree char *seed = g_strdup_printf("%" PRIu64, generation->recipe.seed);
    g_string_truncate(text, text->len - 1);
    puzzle_append_line(&result->puzzle, givens);
    json_line_append(json_pack("{s:s, s:s, s:s, s:s, s:s}", "puzzle", givens->str, "level",
                               level_names[generation->recipe.level], "seed", seed, "format",
                               format_name(format), "text", text->str),
                     out);
    return true;
}

static bool write_result(Generation *generation, Result *result, GString *out) {
    const bool is_written =
        result->puzzle.rules != NULL &&
        (generation->wants_json
             ? append_json(generation, result, out)
             : writer_add(&generation->writer, &result->puzzle, out, &result->error));
    puzzle_free(&result->puzzle);
    return is_written;
}

/* Writes the puzzles in order as they come. Returns the error that stopped it, if any did. */
static const Error *collect(Generation *generation, Pool *pool, Output *output) {
    const bool shares_terminal = isatty(output->descriptor) != 0;
    Progress progress = progress_start();
    const Error *error = NULL;
    for (uint64_t done = 0; done < generation->count && error == NULL && output->failure == 0;) {
        const bool is_ready = pool_collect(pool, done);
        if (is_ready) {
            Result *result = &generation->results[done++ % POOL_CAPACITY];
            error = write_result(generation, result, output->buffer) ? NULL : &result->error;
        }
        if (!is_ready || output->buffer->len >= FLUSH_BYTES) {
            if (shares_terminal && output->buffer->len > 0) {
                progress_clear(&progress);
            }
            output_flush(output);
            progress_update(&progress, done, generation->count);
        }
        if (!is_ready) {
            pool_offer(pool, MIN(done + POOL_CAPACITY, generation->count));
            pool_wait(pool, done);
        }
    }
    progress_clear(&progress);
    return error;
}

static bool generate(Generation *generation, Output *output, Error *error) {
    Pool *pool = pool_start(generation->thread_count, make_puzzle, generation);
    if (pool == NULL) {
        return error_set(error, "cannot start a thread");
    }
    generation->generators = memory_allocate(generation->thread_count, sizeof(Generator *));
    generation->results = memory_allocate(POOL_CAPACITY, sizeof(Result));
    const Error *failure = collect(generation, pool, output);
    const bool is_done = failure == NULL || error_set(error, "%s", failure->message);
    generation->cancel = true;
    pool_stop(pool);
    for (unsigned thread = 0; thread < generation->thread_count; thread++) {
        generator_free(generation->generators[thread]);
    }
    for (size_t slot = 0; slot < POOL_CAPACITY && slot < generation->count; slot++) {
        puzzle_free(&generation->results[slot].puzzle);
    }
    free(generation->generators);
    free(generation->results);
    return is_done;
}

static ExitStatus run(const Arguments *arguments) {
    Generation generation = {.count = 1, .wants_json = arguments_has(arguments, "json")};
    if (!read_recipe(arguments, &generation.recipe) ||
        !arguments_number(arguments, "count", 1, UINT32_MAX, &generation.count) ||
        !batch_thread_count(arguments, &generation.thread_count)) {
        return STATUS_ERROR;
    }
    const Format *format = choose_format(arguments, generation.recipe.variant);
    generation.writer.format = format;
    Error error;
    if (arguments->operand_count > 0) {
        return arguments_refuse(arguments, "it reads no file; to write one, use -o FILE");
    }
    if (!recipe_check(&generation.recipe, &error)) {
        return arguments_refuse(arguments, "%s", error.message);
    }
    if (generation.count > 1 && !generation.wants_json && !format_holds_many(format)) {
        return arguments_refuse(arguments, "the %s format holds one puzzle", format_name(format));
    }
    Output output;
    if (!output_open(&output, arguments_value(arguments, "output"))) {
        return STATUS_ERROR;
    }
    const bool is_done = generate(&generation, &output, &error);
    writer_finish(&generation.writer, output.buffer);
    output.is_discarded = !is_done;
    const ExitStatus status = output_close(&output, is_done ? STATUS_OK : STATUS_ERROR);
    if (!is_done) {
        output_report("sudoku-tui generate", &error);
    }
    return status;
}

const Subcommand subcommand_generate = {
    .name = "generate",
    .summary = "make new puzzles",
    .usage = "[OPTION]...",
    .details = "Each puzzle has one solution, and the level that `rate` gives it. With a seed,\n"
               "the puzzles are the same on any machine and any number of threads, and a larger\n"
               "count only adds to them. A size without boxes, such as 7, needs --variant jigsaw.",
    .options = options,
    .run = run,
};
