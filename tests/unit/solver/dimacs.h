/* A puzzle as a formula for an independent SAT solver. Variable cell * size + digit is true where
 * the cell holds the digit. */
#ifndef TESTS_DIMACS_H
#define TESTS_DIMACS_H

#include "sudoku/core/rules.h"

/* Writes the formula to a file. `excluded` is NULL, or a solution that the formula forbids. */
void dimacs_write(const char *path, const Rules *rules, const DigitSet *allowed,
                  const Digit *excluded);

/* Asks PicoSAT or CaDiCaL about that formula, and skips the test if neither is installed. */
bool dimacs_is_satisfiable(const Rules *rules, const DigitSet *allowed, const Digit *excluded);

/* The exit codes of SAT solvers. */
enum {
    DIMACS_SATISFIABLE = 10,
    DIMACS_UNSATISFIABLE = 20,
};

#endif
