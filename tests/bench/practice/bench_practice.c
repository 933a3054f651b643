/* Measures the wait for an exercise of each lesson, in milliseconds of processor time.
 *
 *     bench_practice PACKS_FOLDER [EXERCISES]
 *
 * It takes in finding or loading the position, and listing and wording all its steps. "steps" is
 * how many there are in the median exercise. */
#include "practice/supply.h"
#include "sudoku/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    USUAL_EXERCISES = 40
};

static int compare_doubles(const void *left, const void *right) {
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

static void measure(const Lesson *lesson, const char *folder, unsigned count) {
    const char *name = technique_type(lesson->technique)->name;
    double *waits = memory_allocate(count, sizeof(double));
    double *steps = memory_allocate(count, sizeof(double));
    for (unsigned turn = 0; turn < count; turn++) {
        const ExerciseOrder order = {lesson, folder, turn, turn, NULL};
        Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
        Exercise exercise;
        Error error;
        const clock_t start = clock();
        if (!supply_exercise(&order, &budget, &exercise, &error)) {
            fprintf(stderr, "%s: %s\n", name, error.message);
            exit(EXIT_FAILURE);
        }
        waits[turn] = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
        steps[turn] = (double)exercise.steps.count;
        exercise_free(&exercise);
    }
    qsort(waits, count, sizeof *waits, compare_doubles);
    qsort(steps, count, sizeof *steps, compare_doubles);
    printf("%-28s %-9s %8.1f %8.1f %6.0f\n", name,
           lesson->source == SOURCE_SHIPPED ? "shipped" : "generated", waits[count / 2],
           waits[count - 1], steps[count / 2]);
    fflush(stdout);
    free(waits);
    free(steps);
}

int main(int argc, char **argv) {
    const unsigned count = argc > 2 ? (unsigned)strtoul(argv[2], NULL, 10) : USUAL_EXERCISES;
    if (argc < 2 || count == 0) {
        fputs("usage: bench_practice PACKS_FOLDER [EXERCISES]\n", stderr);
        return EXIT_FAILURE;
    }
    printf("%-28s %-9s %8s %8s %6s\n", "technique", "source", "median", "longest", "steps");
    for (size_t index = 0; index < lesson_count(); index++) {
        measure(lesson_at(index), argv[1], count);
    }
    return EXIT_SUCCESS;
}
