/* Finds positions for a lesson on the paths of generated puzzles, and lists their steps. */
#include "sudoku/compose/exercise.h"

#include "sudoku/solver/solver.h"

#include <string.h>

enum {
    FEWEST_EMPTY_CELLS = 8 /* with fewer there is nothing to look for */
};

static HintList find_steps(const Lesson *lesson, const Puzzle *position, HintScope scope,
                           Budget *budget) {
    const HintRequest request = {
        .scope = scope, .has_technique = true, .technique = lesson->technique};
    return hint_list_find(position, request, budget);
}

static bool has_step(const Lesson *lesson, const Puzzle *position, Budget *budget) {
    HintList found = find_steps(lesson, position, HINTS_NEXT, budget);
    const bool is_found = found.items[0].kind == HINT_STEP;
    hint_list_free(&found);
    return is_found;
}

static bool is_allowed(const Lesson *lesson, Technique easiest) {
    return easiest >= lesson_easiest_allowed(lesson) && easiest <= lesson->technique;
}

bool exercise_take_position(const Lesson *lesson, const Puzzle *puzzle, const PathPosition *found,
                            Budget *budget, Puzzle *position) {
    if (!is_allowed(lesson, found->easiest)) {
        return false;
    }
    const bool needs_marks = lesson->technique > TECHNIQUE_NAKED_SINGLE;
    unsigned empty_count = 0;
    *position = puzzle_copy_clues(puzzle);
    for (CellIndex cell = 0; cell < puzzle->rules->cell_count; cell++) {
        position->cells[cell].value = found->values[cell];
        position->cells[cell].centre = needs_marks ? found->candidates[cell] : 0;
        empty_count += found->values[cell] == 0;
    }
    if (empty_count >= FEWEST_EMPTY_CELLS &&
        (found->easiest == lesson->technique || has_step(lesson, position, budget))) {
        return true;
    }
    puzzle_free(position);
    return false;
}

typedef struct {
    const Lesson *lesson;
    Budget *budget;
    Puzzle puzzle;
    Puzzle *position;
    bool is_found;
} Hunt;

static bool look_for_position(void *context, const PathPosition *found) {
    Hunt *hunt = context;
    hunt->is_found =
        exercise_take_position(hunt->lesson, &hunt->puzzle, found, hunt->budget, hunt->position);
    return !hunt->is_found;
}

bool exercise_generate_position(const Lesson *lesson, uint64_t seed, atomic_uint *progress,
                                Budget *budget, Puzzle *position) {
    const Recipe recipe = {GRID_DEFAULT_SIZE, lesson->variant, lesson->level, .seed = seed};
    Generator *generator = generator_create(&recipe, progress, NULL);
    Hunt hunt = {.lesson = lesson, .budget = budget, .position = position};
    for (uint64_t index = 0;
         !hunt.is_found && generator_make(generator, index, budget, &hunt.puzzle, NULL); index++) {
        hint_follow_path(&hunt.puzzle, lesson->technique, budget, look_for_position, &hunt);
        puzzle_free(&hunt.puzzle);
    }
    generator_free(generator);
    return hunt.is_found;
}

static bool note_easiest(void *context, const PathPosition *found) {
    *(Technique *)context = found->easiest;
    return false;
}

static bool is_simpler(const Step *step, const Step *other) {
    if ((step->twins == NULL) != (other->twins == NULL)) {
        return step->twins == NULL;
    }
    return step->rating != other->rating ? step->rating < other->rating : step->cost < other->cost;
}

static size_t find_simplest(const HintList *steps) {
    size_t simplest = 0;
    for (size_t index = 1; index < steps->count; index++) {
        if (is_simpler(&steps->items[index].step, &steps->items[simplest].step)) {
            simplest = index;
        }
    }
    return simplest;
}

bool exercise_make(const Lesson *lesson, Puzzle *position, Budget *budget, Exercise *exercise) {
    *exercise = (Exercise){.lesson = lesson, .position = *position};
    *position = (Puzzle){0};
    Solutions solutions;
    Technique easiest = TECHNIQUE_COUNT;
    if (solver_count_puzzle(&exercise->position, 2, budget, &solutions) == VERDICT_ONE) {
        memcpy(exercise->solution, solutions.first, sizeof exercise->solution);
        hint_follow_path(&exercise->position, lesson->technique, budget, note_easiest, &easiest);
    }
    if (is_allowed(lesson, easiest)) {
        exercise->steps = find_steps(lesson, &exercise->position, HINTS_ALL, budget);
    }
    const HintList *steps = &exercise->steps;
    if (steps->count == 0 || steps->items[steps->count - 1].kind != HINT_STEP) {
        exercise_free(exercise);
        return false;
    }
    exercise->simplest = find_simplest(steps);
    return true;
}

void exercise_free(Exercise *exercise) {
    puzzle_free(&exercise->position);
    hint_list_free(&exercise->steps);
    *exercise = (Exercise){0};
}

bool exercise_asks_for_placement(const Exercise *exercise) {
    return exercise->steps.items[exercise->simplest].step.placements.count > 0;
}
