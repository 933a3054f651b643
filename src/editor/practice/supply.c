/* Generates an exercise, or loads and disguises a shipped one. */
#include "practice/supply.h"

#include "sudoku/formats/reader.h"
#include "sudoku/store/file.h"

enum {
    MOST_FILE_BYTES = 1 << 20
};

static void clear_position(void *position) {
    puzzle_free(position);
}

static bool load_positions(const char *path, GArray *positions, Error *error) {
    g_autoptr(GString) bytes = g_string_new(NULL);
    if (!file_load(path, MOST_FILE_BYTES, bytes, error)) {
        return false;
    }
    Reader *reader = reader_open_memory(bytes->str, bytes->len, format_native());
    Puzzle position;
    while (reader_next(reader, &position, error) == READ_PUZZLE) {
        g_array_append_val(positions, position);
    }
    reader_close(reader);
    return positions->len > 0;
}

static bool supply_shipped(const ExerciseOrder *order, Budget *budget, Exercise *exercise,
                           Error *error) {
    if (order->packs_folder == NULL) {
        return error_set(error, "the puzzles that come with the program are not installed");
    }
    g_autofree char *path = lesson_positions_path(order->lesson, order->packs_folder);
    g_autoptr(GArray) positions = g_array_new(FALSE, FALSE, sizeof(Puzzle));
    g_array_set_clear_func(positions, clear_position);
    Error cause = {.message = "it holds no position"};
    if (!load_positions(path, positions, &cause)) {
        return error_set(error, "%s: %s", path, cause.message);
    }
    Random random = random_make(order->seed, 0);
    for (guint tried = 0; tried < positions->len && !budget_is_over(budget); tried++) {
        const Puzzle *shipped =
            &g_array_index(positions, Puzzle, (order->turn + tried) % positions->len);
        Puzzle position = exercise_shuffle_position(shipped, &random);
        if (exercise_make(order->lesson, &position, budget, exercise)) {
            return true;
        }
    }
    return error_set(error, "%s: no position there needs this technique", path);
}

bool supply_exercise(const ExerciseOrder *order, Budget *budget, Exercise *exercise, Error *error) {
    if (order->lesson->source == SOURCE_SHIPPED) {
        return supply_shipped(order, budget, exercise, error);
    }
    Puzzle position;
    return (exercise_generate_position(order->lesson, order->seed, order->progress, budget,
                                       &position) &&
            exercise_make(order->lesson, &position, budget, exercise)) ||
           error_set(error, "no position was found for this technique");
}
