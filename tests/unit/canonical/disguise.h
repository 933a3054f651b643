/* Random disguises of classic puzzles, for the tests and the benchmark of the canonical form. */
#ifndef TESTS_CANONICAL_DISGUISE_H
#define TESTS_CANONICAL_DISGUISE_H

#include "testing.h"

/* The puzzle with its digits relabelled, its lines reordered, and half the time transposed. */
Puzzle disguise(const Puzzle *puzzle, Random *random);
/* Its canonical form, for the caller to free. */
char *form_of(const Puzzle *puzzle);

#endif
