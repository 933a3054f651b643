/* Makes the positions that are shipped for the lessons of rare techniques, from a fixed seed.
 *
 *     make_exercises PACKS_FOLDER [TECHNIQUE]...
 *
 * Run it again when a change to the techniques makes the test of those positions fail. Lessons that
 * draw on the same kind of puzzle share one pass over them. */
#include "sudoku/base/memory.h"
#include "sudoku/compose/exercise.h"
#include "sudoku/formats/format.h"
#include "sudoku/store/file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    POSITIONS_WANTED = 8,
    MOST_PUZZLES = 200000,
    SEED = 1,
};

typedef struct {
    const Lesson *lesson;
    Puzzle positions[POSITIONS_WANTED];
    size_t count;
    uint64_t next_puzzle; /* each gives one position at most */
} Harvest;

typedef struct {
    const char *folder;
    Harvest *harvests;
    size_t harvest_count;
    Puzzle puzzle;
    uint64_t index;
    Budget budget;
} Pass;

static void save(const Pass *pass, const Harvest *harvest) {
    g_autofree char *path = lesson_positions_path(harvest->lesson, pass->folder);
    g_autoptr(GString) bytes = g_string_new(NULL);
    Error error;
    if (!format_write(format_native(), harvest->positions, harvest->count, bytes, &error) ||
        !file_save(path, bytes->str, bytes->len, &error)) {
        fprintf(stderr, "%s: %s\n", path, error.message);
        exit(EXIT_FAILURE);
    }
}

static bool visit(void *context, const PathPosition *found) {
    Pass *pass = context;
    for (size_t index = 0; index < pass->harvest_count; index++) {
        Harvest *harvest = &pass->harvests[index];
        if (harvest->count < POSITIONS_WANTED && pass->index >= harvest->next_puzzle &&
            exercise_take_position(harvest->lesson, &pass->puzzle, found, &pass->budget,
                                   &harvest->positions[harvest->count])) {
            harvest->count++;
            harvest->next_puzzle = pass->index + 1;
            save(pass, harvest);
        }
    }
    return true;
}

/* Returns false if no lesson lacks positions. */
static bool find_hardest_wanted(const Pass *pass, Technique *hardest) {
    bool is_any = false;
    *hardest = 0;
    for (size_t index = 0; index < pass->harvest_count; index++) {
        if (pass->harvests[index].count < POSITIONS_WANTED) {
            *hardest = MAX(*hardest, pass->harvests[index].lesson->technique);
            is_any = true;
        }
    }
    return is_any;
}

static void gather(Pass *pass, Variant variant, Level level) {
    const Recipe recipe = {GRID_DEFAULT_SIZE, variant, level, .seed = SEED};
    Generator *generator = generator_create(&recipe, NULL, NULL);
    Technique hardest = 0;
    for (; pass->index < MOST_PUZZLES && find_hardest_wanted(pass, &hardest); pass->index++) {
        pass->budget = budget_make(BUDGET_UNLIMITED, NULL);
        if (generator_make(generator, pass->index, &pass->budget, &pass->puzzle, NULL)) {
            hint_follow_path(&pass->puzzle, hardest, &pass->budget, visit, pass);
            puzzle_free(&pass->puzzle);
        }
    }
    generator_free(generator);
}

static void make_kind(const char *folder, const char *const *names, Variant variant, Level level) {
    Harvest *harvests = memory_allocate(lesson_count(), sizeof(Harvest));
    Pass pass = {.folder = folder, .harvests = harvests};
    for (size_t index = 0; index < lesson_count(); index++) {
        const Lesson *lesson = lesson_at(index);
        if (lesson->source == SOURCE_SHIPPED && lesson->variant == variant &&
            lesson->level == level &&
            (names[0] == NULL || g_strv_contains(names, technique_type(lesson->technique)->name))) {
            harvests[pass.harvest_count++].lesson = lesson;
        }
    }
    gather(&pass, variant, level);
    for (Harvest *harvest = harvests; harvest < harvests + pass.harvest_count; harvest++) {
        printf("%-28s %zu in %" PRIu64 " puzzles\n",
               technique_type(harvest->lesson->technique)->name, harvest->count,
               harvest->next_puzzle);
        while (harvest->count > 0) {
            puzzle_free(&harvest->positions[--harvest->count]);
        }
    }
    free(harvests);
    fflush(stdout);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs("usage: make_exercises PACKS_FOLDER [TECHNIQUE]...\n", stderr);
        return EXIT_FAILURE;
    }
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        for (Level level = 0; level < LEVEL_COUNT; level++) {
            make_kind(argv[1], (const char *const *)argv + 2, variant, level);
        }
    }
    return EXIT_SUCCESS;
}
