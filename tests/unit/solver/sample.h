/* Seeded puzzles for the tests and benchmarks of the solver and the analysis. */
#ifndef TESTS_SAMPLE_H
#define TESTS_SAMPLE_H

#include "sudoku/solver/solver.h"

typedef struct {
    const Rules *rules;
    Solver solver;
    Digit solution[GRID_MAX_CELLS]; /* of the rules; the clues may have been corrupted since */
    DigitSet allowed[GRID_MAX_CELLS];
} Sample;

/* No clues, and no solution yet. It frees the layout. */
Sample sample_blank(Layout *layout);

/* Each of these starts with every cell given. */
Sample sample_classic(Random *random, unsigned size);
/* Any mix of rules that has a solution. */
Sample sample_variant(Random *random, unsigned size);
/* Cages of up to `largest` cells all over the grid, on jigsaw regions or on boxes. */
Sample sample_killer(Random *random, unsigned size, unsigned largest, bool is_jigsaw);
/* Up to `count` clues, half of them of this kind and the rest of any. */
Sample sample_with_clues(Random *random, unsigned size, RuleKind kind, unsigned count);
/* Regions that need not be connected. */
Sample sample_jigsaw(Random *random, unsigned size);
/* Adds up to `count` clues that the solution keeps. For a rule of the whole grid it finds a new
 * solution, and adds nothing if it finds none soon. Every cell is given afterwards. */
void sample_add_clues(Sample *sample, Random *random, RuleKind kind, unsigned count);
/* Frees its solver and releases its rules. */
void sample_free(Sample *sample);

/* Opens each cell to every digit with this chance. */
void sample_open(Sample *sample, Random *random, unsigned percent);
/* Opens cells in random order while the solution stays unique. */
void sample_minimise(Sample *sample, Random *random);
/* Gives a random cell a random digit, or a random set of digits. */
void sample_corrupt(Sample *sample, Random *random);

#endif
