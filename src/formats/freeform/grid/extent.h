/* Where a grid ends. It should have as many rows as columns, but one that has lost a row must not
 * borrow the first row of the next. */
#ifndef FORMATS_FREEFORM_GRID_EXTENT_H
#define FORMATS_FREEFORM_GRID_EXTENT_H

#include "freeform/grid/fit.h"

/* How many of the rows belong to the grid that starts with the first. */
unsigned extent_find(const Fit *fit, Rows rows);
/* Whether the rows are one whole grid, which no later row could change. */
bool extent_is_settled(const Fit *fit, Rows rows);
/* Says why the first `extent` rows are no grid, and where. */
void extent_describe_damage(const Fit *fit, Rows rows, unsigned extent, Error *error);

#endif
