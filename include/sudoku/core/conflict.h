/* The validator's findings as a list, and in words. */
#ifndef SUDOKU_CORE_CONFLICT_H
#define SUDOKU_CORE_CONFLICT_H

#include "sudoku/core/validator.h"

typedef enum {
    CONFLICT_REPEAT,    /* `digit` repeats in house `index` */
    CONFLICT_CONDITION, /* the condition of constraint `index` is broken */
} ConflictKind;

typedef struct {
    ConflictKind kind;
    uint16_t index;
    Digit digit;
    uint16_t cell_count;
    CellIndex cells[GRID_MAX_SIZE];
} Conflict;

/* Walks the conflicts in the order of the houses, then the conditions. `*position` starts at 0.
 * Returns false after the last. */
bool conflict_next(const Validator *validator, const Cell *cells, uint32_t *position,
                   Conflict *conflict);
/* Whether the cell is among those of the conflict. */
bool conflict_involves(const Conflict *conflict, CellIndex cell);

/* "7 repeats in row 1 (r1c1, r1c7)". `symbol` is how the digit is shown. */
void conflict_describe(const Validator *validator, const Conflict *conflict, char symbol,
                       GString *out);
/* The end of a repeat's description: "row 1 (r1c1, r1c7)". */
void conflict_describe_place(const Validator *validator, const Conflict *conflict, GString *out);

#endif
