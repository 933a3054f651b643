/* What the solver's benchmarks share. They read the puzzle sets under $SUDOKU_CORPUS. */
#ifndef BENCH_SOLVER_COMMON_H
#define BENCH_SOLVER_COMMON_H

#include "testing.h"

typedef struct {
    Puzzle *items;
    size_t count, capacity;
} PuzzleList;

typedef struct {
    double *items;
    size_t count, capacity;
} Timings;

/* Seeded by $SUDOKU_SEED, or else by the clock; it prints the seed. */
Random bench_random(void);

/* Reads one puzzle from the start of each line, up to any tab. Exits if it cannot. */
PuzzleList bench_read_set(const char *name);
/* Frees the list and its puzzles. */
void bench_free_set(PuzzleList *list);
/* Relabels the digits of classic puzzles, and reorders their lines without changing their logic. */
void bench_shuffle_set(PuzzleList *list, Random *random);

/* The processor time of this thread so far. */
double bench_seconds(void);
/* Runs a command for sh, and returns the processor time that it took. */
double bench_run(const char *command, int *status);

/* Appends a measurement. The caller frees `items`. */
void timings_add(Timings *timings, double seconds);
/* Sorts the timings and picks one: 0.5 is the median, and 1 the worst. */
double timings_quantile(Timings *timings, double fraction);

#endif
