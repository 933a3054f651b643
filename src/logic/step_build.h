/* The calls with which finders fill in a Step, and compare two. */
#ifndef LOGIC_STEP_BUILD_H
#define LOGIC_STEP_BUILD_H

#include "sudoku/logic/step.h"

/* Empties the step, keeping the room in its lists. */
void step_clear(Step *step);
/* These two append, and the wording relies on the order. A step has at most STEP_MAX_HOUSES. */
void step_add_house(Step *step, unsigned house);
void step_add_mark(Step *step, CellIndex cell, DigitSet digits, Role role);
/* Appends to the chain, and marks the candidate: ROLE_BASE if true, ROLE_OTHER if false. The
 * statements of inner chains get no marks, as they would cover the grid. */
void step_add_inference(Step *step, Inference inference);
/* These two keep their list in reading order and without repeats. */
void step_add_placement(Step *step, CellIndex cell, Digit digit);
void step_add_elimination(Step *step, CellIndex cell, Digit digit);

/* One step with the marks and eliminations of both. The caller frees it. */
Step step_of_twins(const Step *first, const Step *second);

/* Whether they place and eliminate the same candidates. */
bool step_has_same_result(const Step *a, const Step *b);
/* Whether `a` has the lower rating, or the same rating and a lower cost. */
bool step_is_simpler(const Step *a, const Step *b);

#endif
