/* Lists the slips that could have led to a typed grid, and undoes them. */
#include "slips.h"

#include <string.h>

/* Cells that were typed in one go, so that a slide runs to the last of them. */
typedef struct {
    CellIndex first;
    CellIndex last;
} Stretch;

static void add(GArray *slips, Slip slip) {
    g_array_append_val(slips, slip);
}

static void add_in_cell(GArray *slips, const TypedGrid *typed, CellIndex cell) {
    Slip slip = {.cell = cell, .other = cell, .ways = 1};
    if (typed->givens[cell] != 0) {
        slip.kind = REPAIR_EXTRA_GIVEN;
        add(slips, slip);
    }
    slip.kind = typed->givens[cell] != 0 ? REPAIR_WRONG_DIGIT : REPAIR_MISSING_GIVEN;
    slip.loses_digit = true;
    add(slips, slip);
}

/* A given that changed places with an empty cell is simply in the wrong one. */
static void add_exchange(GArray *slips, const TypedGrid *typed, CellIndex cell, unsigned later) {
    if (later >= typed->rules->cell_count || typed->givens[cell] == typed->givens[later]) {
        return;
    }
    Slip slip = {.kind = REPAIR_MISPLACED, .cell = cell, .other = (CellIndex)later, .ways = 1};
    if (typed->givens[cell] == 0) {
        slip.cell = slip.other;
        slip.other = cell;
    } else if (typed->givens[later] != 0) {
        slip.kind = REPAIR_SWAPPED;
    }
    add(slips, slip);
}

static uint16_t empty_cells_before(const TypedGrid *typed, Stretch stretch, CellIndex cell) {
    uint16_t count = 0;
    while (cell - count > stretch.first && typed->givens[cell - count - 1] == 0) {
        count++;
    }
    return count;
}

/* Skipping any one of a run of empty cells has the same result, so that is one slip, placed at the
 * first given that came early. A skip after the last given moves nothing and is not listed. */
static void add_skips(GArray *slips, const TypedGrid *typed, Stretch stretch) {
    if (typed->givens[stretch.last] != 0) {
        return; /* a key too few would have left this cell empty */
    }
    const unsigned end = stretch.last - empty_cells_before(typed, stretch, stretch.last);
    for (CellIndex cell = stretch.first; cell < end; cell++) {
        Slip slip = {.kind = REPAIR_SKIPPED_CELL, .cell = cell, .other = stretch.last, .ways = 1};
        slip.loses_digit = true;
        add(slips, slip);
        if (typed->givens[cell] != 0) {
            slip.loses_digit = false;
            slip.ways += empty_cells_before(typed, stretch, cell);
            add(slips, slip);
        }
    }
}

/* How many keys could have been one too many with `cell` as the result: the second of two equal
 * digits, or any of a run of empty cells, which is placed just before the given that came late. */
static uint16_t ways_to_double(const TypedGrid *typed, Stretch stretch, CellIndex cell) {
    const Digit *givens = typed->givens;
    if (givens[cell] != 0) {
        return cell > stretch.first && givens[cell - 1] == givens[cell];
    }
    if (cell == stretch.last || givens[cell + 1] == 0) {
        return 0;
    }
    return (uint16_t)(empty_cells_before(typed, stretch, cell) + 1);
}

/* The last key of the stretch had no cell left, and may have been a digit or not. */
static void add_doubles(GArray *slips, const TypedGrid *typed, Stretch stretch) {
    for (CellIndex cell = stretch.first; cell <= stretch.last; cell++) {
        Slip slip = {.kind = REPAIR_DOUBLED_KEY, .cell = cell, .other = stretch.last};
        slip.ways = ways_to_double(typed, stretch, cell);
        if (slip.ways > 0) {
            add(slips, slip);
            slip.loses_digit = true;
            add(slips, slip);
        }
    }
}

static void add_slides(GArray *slips, const TypedGrid *typed, unsigned length) {
    for (unsigned first = 0; first < typed->rules->cell_count; first += length) {
        const Stretch stretch = {(CellIndex)first, (CellIndex)(first + length - 1)};
        add_skips(slips, typed, stretch);
        add_doubles(slips, typed, stretch);
    }
}

GArray *slips_list(const TypedGrid *typed) {
    const Rules *rules = typed->rules;
    GArray *slips = g_array_new(FALSE, FALSE, sizeof(Slip));
    for (CellIndex cell = 0; cell < rules->cell_count; cell++) {
        add_in_cell(slips, typed, cell);
        add_exchange(slips, typed, cell, cell + 1U);
        add_exchange(slips, typed, cell, cell + rules->size);
    }
    add_slides(slips, typed, rules->size);
    add_slides(slips, typed, rules->cell_count);
    return slips;
}

CellIndex slip_lost_cell(const Slip *slip) {
    return slip->kind == REPAIR_DOUBLED_KEY ? slip->other : slip->cell;
}

void slip_undo(const Slip *slip, const TypedGrid *typed, Digit *givens) {
    const CellIndex cell = slip->cell;
    const CellIndex other = slip->other;
    memcpy(givens, typed->givens, typed->rules->cell_count);
    switch (slip->kind) {
    case REPAIR_WRONG_SUM:
        return;
    case REPAIR_MISPLACED:
    case REPAIR_SWAPPED:
        givens[cell] = typed->givens[other];
        givens[other] = typed->givens[cell];
        return;
    case REPAIR_SKIPPED_CELL:
        memcpy(&givens[cell + 1], &typed->givens[cell], (size_t)(other - cell));
        break;
    case REPAIR_DOUBLED_KEY:
        memcpy(&givens[cell], &typed->givens[cell + 1], (size_t)(other - cell));
        break;
    case REPAIR_WRONG_DIGIT:
    case REPAIR_EXTRA_GIVEN:
    case REPAIR_MISSING_GIVEN:
        break;
    }
    givens[slip_lost_cell(slip)] = slip->digit;
}
