/* The deductions of the classic search, on the layout that classic.h describes. Cells tell triads
 * which digits they can hold, triads narrow each other along bands and stacks, and tell the cells
 * in turn. Each rule removes only digits that no solution has there, so none is lost. */
#ifndef SOLVER_CLASSIC_PROPAGATE_H
#define SOLVER_CLASSIC_PROPAGATE_H

typedef enum {
    ALONG_ROWS,
    ALONG_COLUMNS,
    DIRECTION_COUNT,
} Direction;

/* The candidates of the cells, and for each triad the digits that may be in it. */
typedef struct {
    Vector cells[SIDE][PARTS];
    Vector triads[DIRECTION_COUNT][PARTS];
} Board;

KERNEL Vector turn(Vector vector, unsigned slots) {
    return shift_stacks(vector, 0, slots);
}

/* The digits of the other two triads of each box. */
KERNEL Vector other_triads(Vector triads) {
    return turn(triads, 1) | turn(triads, 2);
}

/* Unites the three planes of cells into the triads of one direction. */
KERNEL Vector join(Direction direction, Vector first, Vector second, Vector third) {
    return direction == ALONG_COLUMNS ? first | second | third
                                      : first | turn(second, 1) | turn(third, 2);
}

/* A triad may hold what its cells may. A cell with one candidate holds it, so the box's other
 * triads do not. That clears the whole box, since any other cell of it is in a different triad in
 * at least one direction. */
KERNEL void cells_to_triads(Board *board, unsigned part) {
    const Vector first = board->cells[0][part];
    const Vector second = board->cells[1][part];
    const Vector third = board->cells[2][part];
    UNROLLED
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Vector singles =
            join(direction, keep_singles(first), keep_singles(second), keep_singles(third));
        board->triads[direction][part] =
            join(direction, first, second, third) & ~other_triads(singles);
    }
}

/* In a band, a digit pairs the three boxes with the three rows. So it can be in a triad only if the
 * other two boxes can take it in the other two rows, one each. That covers pointing and claiming,
 * and turns a hidden single of a line into one of a box. */
KERNEL Vector match_rows(Vector triads) {
    return triads & ((shift_stacks(triads, 1, 1) & shift_stacks(triads, 2, 2)) |
                     (shift_stacks(triads, 1, 2) & shift_stacks(triads, 2, 1)));
}

/* The same for the columns of a stack. */
KERNEL Vector match_columns(const Vector *triads, unsigned part) {
    return triads[part] & ((shift_bands(triads, part, 1, 1) & shift_bands(triads, part, 2, 2)) |
                           (shift_bands(triads, part, 1, 2) & shift_bands(triads, part, 2, 1)));
}

/* A cell keeps only the digits that both its triads allow. A digit left in just one triad of a box
 * is bound to it, as the box must hold it somewhere. So:
 *
 *   - a triad with three bound digits has no room for any other;
 *   - a digit that is bound in both directions is in the cell where the two triads cross.
 *
 * Returns bits in the lanes where a cell has no digit left, or a digit has no place in the box. */
KERNEL Vector triads_to_cells(Board *board, unsigned part, Vector rows, Vector columns) {
    const Vector row_bound = rows & ~other_triads(rows);
    const Vector column_bound = columns & ~other_triads(columns);
    const Vector row_room = narrow_if_three(rows, row_bound);
    const Vector column_room = narrow_if_three(columns, column_bound);
    UNROLLED
    for (unsigned plane = 0; plane < SIDE; plane++) {
        const unsigned back = (SIDE - plane) % SIDE;
        const Vector left = board->cells[plane][part] & column_room & turn(row_room, back);
        board->cells[plane][part] = narrow_if_any(left, column_bound & turn(row_bound, back));
    }
    return ~((rows | other_triads(rows)) & (columns | other_triads(columns))) |
           mark_empty(board->cells[0][part], board->cells[1][part], board->cells[2][part]);
}

/* Narrows the triads, and the cells by them. False at a dead end. */
KERNEL bool deduce(Board *board, Vector *rows, Vector *columns) {
    Vector dead = {0};
    UNROLLED
    for (unsigned part = 0; part < PARTS; part++) {
        rows[part] = match_rows(board->triads[ALONG_ROWS][part]);
        columns[part] = match_columns(board->triads[ALONG_COLUMNS], part);
        dead |= triads_to_cells(board, part, rows[part], columns[part]);
    }
    return !has_any(dead);
}

/* Applies the rules until the cells tell the triads nothing new. False at a dead end. It is kept
 * apart from its caller, whose calls would drive the planes out of their registers. */
static __attribute__((noinline)) TARGET bool propagate(Board *board) {
    Vector rows[PARTS];
    Vector columns[PARTS];
    while (deduce(board, rows, columns)) {
        Vector changed = {0};
        UNROLLED
        for (unsigned part = 0; part < PARTS; part++) {
            cells_to_triads(board, part);
            changed |= (rows[part] ^ board->triads[ALONG_ROWS][part]) |
                       (columns[part] ^ board->triads[ALONG_COLUMNS][part]);
        }
        if (!has_any(changed)) {
            return true;
        }
    }
    return false;
}

#endif
