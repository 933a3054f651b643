/* Every kind of long call that the editor and the subcommands make, behind one signature. */
#ifndef TESTS_LONG_CALLS_H
#define TESTS_LONG_CALLS_H

#include "sudoku/base/budget.h"
#include "sudoku/core/puzzle.h"

typedef struct {
    const char *name;
    /* It includes setting up and freeing, and drops the result. */
    void (*run)(const Puzzle *puzzle, Budget *budget);
} LongCall;

/* Ends with a zeroed row. */
extern const LongCall long_calls[];

#endif
